"""The solver's whole account of a draft: its facts, what they prove, and why they prove no more."""

from dataclasses import dataclass, field
from itertools import chain

from ..dsl import Draft, settle, unround
from .conflicts import minimal_conflict
from .conventions import Assumption
from .facts import Ask, Fact
from .leaks import Suspect, bare_numbers_on_questions, suspects
from .meaning import Board, Doubt, Interpretation, interpret
from .prover import Prover, RefutedError
from .results import Status
from .search import Finding, Search
from .withdrawal import withdraw_doubtful


@dataclass(eq=False)
class Analysis:
    """`findings` are proved. `open_asks` have more than one answer, and `blocking` keeps the others from having any.

    `leaks` state an answer. `restated` are those among them that nothing else proves.
    """

    interpretation: Interpretation
    search: Search
    findings: list[Finding] = field(default_factory=list)
    open_asks: list[Ask] = field(default_factory=list)
    blocking: list[Doubt] = field(default_factory=list)
    conflict: tuple[int, ...] = ()
    leaks: list[Suspect] = field(default_factory=list)
    restated: list[Suspect] = field(default_factory=list)

    @property
    def board(self) -> Board:
        return self.interpretation.board

    @property
    def draft(self) -> Draft:
        """The draft as it was read, with rounded literals made exact."""
        return self.board.diagram.draft

    @property
    def assumptions(self) -> list[Assumption]:
        return list(dict.fromkeys(chain.from_iterable(finding.assumptions for finding in self.findings)))

    @property
    def premises(self) -> list[Fact]:
        """The labels' facts, and the assumptions that some answer needs."""
        return [*self.board.facts, *chain.from_iterable(self.assumptions)]

    @property
    def status(self) -> Status:
        if self.conflict:
            return "inconsistent"
        if not any(label.reading.question for label in self.board.labels):
            return "no_question"
        if self.blocking:
            return "unclear"
        return "underdetermined" if self.open_asks else "solved"


def analyse(draft: Draft) -> Analysis:
    """Raises `DraftError` for a draft past the solver's limits."""
    interpretation = _interpret_rounded(settle(draft))
    analysis = _prove(interpretation)
    stating = _stating_answers(suspects(interpretation, interpretation.board.asks), analysis)
    muted = {suspect.given for suspect in stating}
    if analysis.status != "solved":
        # A leak may be misread as an amount, and so spoil the proof: "how many boxes? (3)".
        muted |= bare_numbers_on_questions(interpretation.board)
    if not muted:
        return analysis
    without = _prove(interpret(analysis.draft, muted))
    confirmed = _stating_answers(suspects(interpretation, without.board.asks), without)
    # "the car takes 5 h", on the span of "how many hours by bicycle?", is no answer to that.
    leaks = [s for s in confirmed if s.given in muted and (s.is_bare or s.ask.kind != "count")]
    leaked = {leak.given for leak in leaks}
    if leaked == muted:
        analysis = without
    for suspect in stating:
        if suspect.given not in leaked:
            _refuse_restated(analysis, suspect)
    analysis.leaks = leaks + analysis.restated
    return analysis


def _interpret_rounded(draft: Draft) -> Interpretation:
    """Reads 33.33 as 100/3 where that makes the labels meet the drawing."""
    interpretation = interpret(draft)
    if not _fits(interpretation) and (exact := unround(draft)) is not draft:
        retried = interpret(exact)
        if _fits(retried) and not retried.board.diagram.floating:
            return retried
    return interpretation


def _fits(interpretation: Interpretation) -> bool:
    return interpretation.is_drawn_true and not any(doubt.misfit for doubt in interpretation.board.doubts)


def _stating_answers(suspected: list[Suspect], analysis: Analysis) -> list[Suspect]:
    answers = {finding.ask.line: finding.value for finding in analysis.findings}
    return [suspect for suspect in suspected if answers.get(suspect.ask.line) in suspect.values]


def _refuse_restated(analysis: Analysis, suspect: Suspect) -> None:
    """A question whose answer is only copied from its own span is not proved, and likely asks something else."""
    for finding in analysis.findings:
        givens = {given for fact in finding.facts for given in fact.givens()}
        if finding.ask.line == suspect.ask.line and (suspect.given in givens or not suspect.is_bare):
            analysis.findings.remove(finding)
            analysis.restated.append(suspect)
            reason = f"it gives {suspect.given.text} for the very span that line {suspect.ask.line} asks about"
            analysis.blocking.append(Doubt(suspect.label, reason))
            return


def _prove(interpretation: Interpretation) -> Analysis:
    board = interpretation.board
    prover = Prover(board)
    analysis = _searched(interpretation, Search(board))
    example = interpretation.drawn_values()
    if not analysis.search.consistent or not prover.proves(analysis.premises, analysis.findings, example):
        if not prover.is_satisfiable(board.facts):
            return Analysis(interpretation, analysis.search, conflict=minimal_conflict(prover))
        # Some assumption leaves a segment no length.
        search = Search(board, lambda adopted: prover.is_satisfiable(chain(board.facts, *adopted)))
        analysis = _searched(interpretation, search)
        if not prover.proves(analysis.premises, analysis.findings):
            raise RefutedError("z3 allows other answers than those found")
    withdraw_doubtful(analysis)
    return analysis


def _searched(interpretation: Interpretation, search: Search) -> Analysis:
    analysis = Analysis(interpretation, search)
    for ask in interpretation.board.asks if search.consistent else ():
        if finding := search.find(ask):
            analysis.findings.append(finding)
        else:
            analysis.open_asks.append(ask)
    return analysis
