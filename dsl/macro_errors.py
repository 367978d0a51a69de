"""What is wrong with macros and `PROBLEM` lines that the grammar accepts."""

from collections.abc import Iterator

from .diagnostics import Diagnostic
from .limits import MAX_MACROS, MAX_NAMES, MAX_PROBLEM_CHARACTERS
from .statements import Draft, Located, Macro

# A region may be empty, and a quantity may be used up.
_MAY_BE_ZERO = ("AMOUNT", "BOTH", "ONLY", "NEITHER", "EXACTLY")
_NOT_REPEATED = ("SAME", "MORE", "LESS", "TIMES", "RATIO", "TOTAL", "SETS", "BOTH", "ONLY")


def error_at(place: Located, code: str, message: str, help: str = "", related: tuple[int, ...] = ()) -> Diagnostic:
    return Diagnostic(code, message, place.line, place.column, related=related, help=help)


def macro_errors(draft: Draft) -> Iterator[Diagnostic]:
    if len(draft.problem or "") > MAX_PROBLEM_CHARACTERS:
        yield error_at(
            draft.problems[-1], "too-large", f"a problem may have at most {MAX_PROBLEM_CHARACTERS:,} characters"
        )
    if not (macros := draft.macros):
        return
    if draft.statements:
        first, second = sorted((macros[0], draft.statements[0]), key=lambda s: s.line)
        message = "a draft is written in macros or in plain statements, not in both"
        yield error_at(second, "mixed-draft", message, "`twd expand` turns macros into plain statements", (first.line,))
    if len(macros) > MAX_MACROS or len({name.text for macro in macros for name in macro.names}) > MAX_NAMES:
        yield error_at(macros[-1], "too-large", f"a draft may have at most {MAX_MACROS} macros and {MAX_NAMES} names")
        return
    for keyword in ("UNIT", "SETS"):
        same = [macro for macro in macros if macro.keyword == keyword]
        for macro in same[1:]:
            yield error_at(macro, "repeated-macro", f"a draft has only one {keyword}", related=(same[0].line,))
    for macro in macros:
        yield from _argument_errors(macro)


def _argument_errors(macro: Macro) -> Iterator[Diagnostic]:
    names, numerals = macro.names, macro.numerals
    if macro.keyword not in _MAY_BE_ZERO:
        yield from (error_at(n, "bad-number", f"{macro.keyword} cannot take 0") for n in numerals if not n.value)
    if macro.keyword == "RATIO" and len(numerals) != len(names):
        yield error_at(macro, "bad-ratio", f"the ratio has {len(numerals)} terms for {len(names)} names")
    if macro.keyword == "GROUPS" and not names:
        yield error_at(macro, "bad-groups", 'one of the total, the count and the size of a group must be a "name"')
    if macro.keyword in _NOT_REPEATED or macro.keyword.startswith("ASK") or macro.keyword == "GROUPS":
        for at, name in enumerate(names):
            # The count of a square's rows is also their size.
            if name in (names[: min(at, 1)] if macro.keyword == "GROUPS" else names[:at]):
                yield error_at(name, "repeated-name", f'"{name.text}" stands twice in this macro')
    if macro.keyword in ("GAIN", "LOSE", "GIVE"):
        for name in names[1:]:
            if name.text == names[0].text:
                yield error_at(name, "repeated-name", f'"{name.text}" stands twice in this macro')
