"""What is wrong with macros and `PROBLEM` lines that the grammar accepts."""

from collections.abc import Iterator

from .diagnostics import Diagnostic, error_at
from .limits import MAX_MACROS, MAX_NAMES, MAX_PROBLEM_CHARACTERS
from .statements import Draft, Macro

# A region may be empty, and a quantity may be used up.
_MAY_BE_ZERO = ("AMOUNT", "BOTH", "ONLY", "NEITHER", "EXACTLY")
_NOT_REPEATED = ("SAME", "MORE", "LESS", "TIMES", "RATIO", "TOTAL", "SETS", "BOTH", "ONLY")


def macro_errors(draft: Draft) -> Iterator[Diagnostic]:
    if len(draft.problem or "") > MAX_PROBLEM_CHARACTERS:
        yield error_at(draft.problems[-1], "too-large.problem", most=MAX_PROBLEM_CHARACTERS)
    if not (macros := draft.macros):
        return
    if draft.statements:
        first, second = sorted((macros[0], draft.statements[0]), key=lambda s: s.line)
        yield error_at(second, "mixed-draft", first.line)
    if len(macros) > MAX_MACROS or len({name.text for macro in macros for name in macro.names}) > MAX_NAMES:
        yield error_at(macros[-1], "too-large.macros", macros=MAX_MACROS, names=MAX_NAMES)
        return
    for keyword in ("UNIT", "SETS"):
        same = [macro for macro in macros if macro.keyword == keyword]
        yield from (error_at(macro, "repeated-macro", same[0].line, keyword=keyword) for macro in same[1:])
    for macro in macros:
        yield from _argument_errors(macro)


def _argument_errors(macro: Macro) -> Iterator[Diagnostic]:
    keyword, names, numerals = macro.keyword, macro.names, macro.numerals
    if keyword not in _MAY_BE_ZERO:
        yield from (error_at(n, "bad-number.zero", keyword=keyword) for n in numerals if not n.value)
    if keyword == "RATIO" and len(numerals) != len(names):
        yield error_at(macro, "bad-ratio", terms=len(numerals), names=len(names))
    if keyword == "GROUPS" and not names:
        yield error_at(macro, "bad-groups")
    if keyword in _NOT_REPEATED or keyword.startswith("ASK") or keyword == "GROUPS":
        for at, name in enumerate(names):
            # The count of a square's rows is also their size.
            if name in (names[: min(at, 1)] if keyword == "GROUPS" else names[:at]):
                yield error_at(name, "repeated-name", name=name.text)
    if keyword in ("GAIN", "LOSE", "GIVE"):
        yield from (error_at(name, "repeated-name", name=name.text) for name in names[1:] if name.text == names[0].text)
