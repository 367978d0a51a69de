"""Results as text for a terminal."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from ..dsl import Diagnostic, format_number
from ..dsl.diagnostics import printable
from ..language import Message

if TYPE_CHECKING:
    from ..solver.solution import Explanation, Solution
    from ..verifier.verdict import Verdict

_CAVEAT = "The proof covers the diagram. Whether the diagram matches the problem is for you to judge."


def exit_status(status: str) -> int:
    return 0 if status in ("solved", "ok") else 2 if status == "invalid" else 1


def show_diagnostics(diagnostics: Iterable[Diagnostic], source: str, name: str, stream: TextIO | None = None) -> None:
    for diagnostic in diagnostics:
        print(diagnostic.show(source, "<stdin>" if name == "-" else name), end="\n\n", file=stream)


def show_explanations(labels: "Iterable[Explanation]", language: str) -> None:
    for label in labels:
        print(printable(Message("explanation.line", line=label.line, label=label.label).text(language)))
        notes = [*label.read, *(Message("explanation.unread", reason=reason).text(language) for reason in label.unread)]
        for note in notes or [Message("explanation.name").text(language)]:
            print(f"    {printable(note)}")


def show_solution(solution: "Solution") -> None:
    for number, witness in enumerate(solution.witnesses, start=1):
        rows = "; ".join(f"row {row}: {' '.join(map(format_number, xs))}" for row, xs in witness.lengths)
        print(f"solution {number}, with the answer {format_number(witness.answer)}: {rows}")
    for answer in solution.answers:
        print(printable(f"{answer.label}  {answer.text}"))
        print(f"    formula: {answer.formula}")
        for assumption in answer.assumptions:
            print(f"    assuming: {printable(assumption)}")
    print(f"solved. {_CAVEAT}" if solution.status == "solved" else solution.status.replace("_", " "))


def solution_summary(solution: "Solution") -> str:
    errors = [d.message for d in solution.diagnostics if d.severity == "error"]
    return " ".join([solution.status, ", ".join(answer.text for answer in solution.answers), *errors[:1]]).strip()


def verdict_summary(verdict: "Verdict") -> str:
    if verdict.status == "invalid":
        return f"invalid: {verdict.diagnostics[0].message}"
    parts = [verdict.status if verdict.score is None else f"{verdict.status}, score {verdict.score:.1f}"]
    for word, outcome in (("fails", False), ("open", None)):
        if names := [name for name, holds in verdict.criteria.items() if holds is outcome]:
            parts.append(f"{word}: {', '.join(names)}")
    return "; ".join(parts)


def show_verdict(verdict: "Verdict") -> None:
    for link in verdict.links:
        print(f"line {link.line}: the {link.kind} is {link.standing}")
    print("invalid" if verdict.status == "invalid" else verdict_summary(verdict))
