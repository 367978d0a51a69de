"""The solver's whole account of a model: what it proves, and why it proves no more."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from .. import first_use
from ..dsl import Draft
from ..language import Message
from ..model.doubts import Doubt
from ..model.echelon import Values
from ..model.graph import Model
from ..model.quantities import CONSTANT
from ..model.questions import Question
from ..model.relations import Convention
from ..readers.diagrams.compiler import DiagramReader
from ..readers.diagrams.leaks import Suspect
from ..readers.macros.story import read_macros
from .conflicts import minimal_conflict
from .prover import Prover, RefutedError
from .search import Equation, Finding, Search, equations_of
from .solution import Status
from .withdrawal import withdraw_doubtful

if TYPE_CHECKING:
    from .derivation import Derivation


@dataclass(eq=False)
class Analysis:
    """`findings` are proved. `open_questions` have more than one answer, and `blocking` leaves the others with none.

    `leaks` state an answer. `restated` are those among them that nothing else proves.
    """

    model: Model
    search: Search
    findings: list[Finding] = field(default_factory=list)
    open_questions: list[Question] = field(default_factory=list)
    blocking: list[Doubt] = field(default_factory=list)
    conflict: tuple[int, ...] = ()
    leaks: list[Suspect] = field(default_factory=list)
    restated: list[Suspect] = field(default_factory=list)

    @property
    def draft(self) -> Draft:
        """The draft as it was read, with rounded literals made exact."""
        return self.model.draft

    @property
    def doubts(self) -> list[Doubt]:
        """The reader's doubts that are reported whatever is asked."""
        return [doubt for doubt in self.model.doubts if doubt.kind != "shaky"]

    @property
    def conventions(self) -> list[Convention]:
        """Those that some answer needs."""
        return list(dict.fromkeys(chain.from_iterable(finding.conventions for finding in self.findings)))

    @property
    def premises(self) -> list[Equation]:
        """The stated equations, and those of the conventions that some answer needs."""
        return [*self.search.equations, *equations_of(chain.from_iterable(self.conventions))]

    @property
    def status(self) -> Status:
        if self.conflict:
            return "inconsistent"
        if self.search.unsettled:
            return "underdetermined"
        if not self.model.asks:
            return "no_question"
        if self.blocking:
            return "unclear"
        return "underdetermined" if self.open_questions else "solved"

    @cached_property
    def formulas(self) -> "Derivation":
        """Derives nothing until it is asked for a formula. SymPy is slow to import, and a verdict needs none."""
        with first_use:
            from .derivation import Derivation

        return Derivation(self.search)


def analyse(draft: Draft) -> Analysis:
    """Returns what a draft of either dialect proves. Raises `DraftError` for senseless macros, or past a limit."""
    if draft.macros:
        return prove_model(read_macros(draft))
    reader = DiagramReader(draft)
    analysis = prove_model(reader.model)
    stating = _stating_answers(reader.suspects(reader.model.questions), analysis)
    muted = {suspect.given for suspect in stating}
    if analysis.status != "solved":
        # A leak may be misread as an amount, and so spoil the proof: "how many boxes? (3)".
        muted |= reader.bare_numbers_on_questions()
    if not muted:
        return analysis
    without = prove_model(DiagramReader(analysis.draft, muted).model)
    confirmed = _stating_answers(reader.suspects(without.model.questions), without)
    # "the car takes 5 h", on the span of "how many hours by bicycle?", is no answer to that.
    leaks = [s for s in confirmed if s.given in muted and (s.is_bare or s.question.kind != "count")]
    leaked = {leak.given for leak in leaks}
    if leaked == muted:
        analysis = without
    for suspect in stating:
        if suspect.given not in leaked:
            _refuse_restated(analysis, suspect)
    analysis.leaks = leaks + analysis.restated
    return analysis


def prove_model(model: Model) -> Analysis:
    """Returns the answers that the search finds and z3 confirms, without those that a doubt could change."""
    prover, search = Prover(model), Search(model)
    analysis = _searched(search)
    if (analysis.open_questions or search.unsettled) and force_empty(search):
        analysis = _searched(search)
    if not search.consistent or not prover.proves(analysis.premises, analysis.findings, _example(search)):
        stated = [equation for equation in search.equations if equation.relation.source != "forced"]
        if not prover.is_satisfiable(stated):
            return Analysis(model, search, conflict=minimal_conflict(prover, stated))
        # Some convention leaves a segment no length.
        search = Search(model, lambda adopted: prover.is_satisfiable([*stated, *equations_of(chain(*adopted))]))
        analysis = _searched(search)
        if not prover.proves(analysis.premises, analysis.findings):
            raise RefutedError("z3 allows other answers than those found")
    if search.unsettled:
        # Nothing shows that those groups can hold at all.
        analysis.findings = []
    elif model.drawing:
        analysis.findings, analysis.blocking = withdraw_doubtful(
            search, analysis.findings, bool(analysis.open_questions)
        )
    return analysis


def force_empty(search: Search) -> bool:
    """Sets to zero what can only be zero, as regions that add up to nothing. Returns whether there was any."""
    prover, count = Prover(search.model), len(search.equations)
    optional = [quantity for quantity in search.model.variables if quantity.may_be_empty]
    if optional and search.consistent and prover.is_satisfiable(search.equations):
        for quantity in optional:
            is_open = search.value(quantity) is None
            if is_open and not prover.is_satisfiable(search.equations, f"(> x{quantity.unknown} 0.0)"):
                search.force(quantity, 0)
    return len(search.equations) > count


def _example(search: Search) -> Values | None:
    """Returns a value for every unknown that may well fit the equations, if there are such at hand."""
    if drawing := search.model.drawing:
        return drawing.drawn_values
    if search.rank < len(search.model.variables):
        return None
    return {unknown: form.get(CONSTANT, 0) for unknown, form in search.system.solved().items()}


def _searched(search: Search) -> Analysis:
    analysis = Analysis(search.model, search)
    for question in search.model.questions if search.consistent else ():
        if finding := search.find(question):
            analysis.findings.append(finding)
        else:
            analysis.open_questions.append(question)
    return analysis


def _stating_answers(suspected: list[Suspect], analysis: Analysis) -> list[Suspect]:
    answers = {finding.question.line: finding.value for finding in analysis.findings}
    return [suspect for suspect in suspected if answers.get(suspect.question.line) in suspect.values]


def _refuse_restated(analysis: Analysis, suspect: Suspect) -> None:
    """A question whose answer is only copied from its own span is not proved, and likely asks something else."""
    given, line = suspect.given, suspect.question.line
    for finding in analysis.findings:
        is_used = any(given in relation.givens() for relation in finding.relations)
        if finding.question.line == line and (is_used or not suspect.is_bare):
            analysis.findings.remove(finding)
            analysis.restated.append(suspect)
            analysis.blocking.append(Doubt(given.line, Message("doubt.restated", number=given.text, line=line)))
            return
