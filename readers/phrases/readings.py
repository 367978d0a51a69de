"""What the grammar finds in a label."""

from dataclasses import dataclass

from ...language import Message
from ...model.givens import UNITY, Term
from ...model.units import Unit


@dataclass(slots=True, eq=False)
class Phrase:
    """Words that name a thing. `keys` are what two phrases are matched on; `parts` split at "and" or "+"."""

    text: str = ""
    keys: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    parts: tuple["Phrase", ...] = ()
    literal: "AmountPhrase | None" = None
    # Whether it holds a proper name, which can only mean a thing of that name.
    proper: bool = False


NOTHING = Phrase()


@dataclass(slots=True, eq=False)
class AmountPhrase:
    """ "18 left", "$5 each", "多15人". `direction` is 1 for more and -1 for less than `base`.

    A `soft` quantity may be a mere turn of phrase, as "一桶油". `context` marks "in 2 years", and `bound` "over $100".
    A calculation such as "3 toppings × $2" has each of its operands' units in `unit_choices`.
    """

    term: Term
    unit: Unit | None = None
    per: Unit | None = None
    direction: int = 0
    base: Phrase = NOTHING
    soft: bool = False
    context: bool = False
    bound: bool = False
    calculated: bool = False
    unit_choices: tuple[Unit, ...] = ()
    # The 30 of "6 turns every 30 seconds".
    per_count: Term = UNITY


@dataclass(slots=True, eq=False)
class FactorPhrase:
    """ "twice Ann", "25% off", "女生的4/5". `form` is multiple, fraction, percent or discount."""

    term: Term
    form: str
    per: Unit | None = None
    direction: int = 0
    base: Phrase = NOTHING
    may_be_amount: bool = False


@dataclass(slots=True, eq=False)
class RatioPhrase:
    """ "boys : girls = 3 : 2". `names` is empty, or has one phrase for each term."""

    terms: tuple[Term, ...]
    names: tuple[Phrase, ...] = ()


@dataclass(slots=True, eq=False)
class QuestionPhrase:
    """`form` is amount, or the form of the factor that is asked for. `counting` marks "how many".

    `compared` are the two sides of "ratio of boys to girls?" or "boys : girls = ?".
    """

    form: str = "amount"
    unit: Unit | None = None
    per: Unit | None = None
    direction: int = 0
    base: Phrase = NOTHING
    counting: bool = False
    compared: tuple[Phrase, ...] = ()


@dataclass(slots=True, eq=False)
class Reading:
    """One label. `subject` holds the words that are left, and `unread` whatever no rule accounts for.

    `per` is an "each" with no number, as in 计划每天: the span is one of those.
    """

    quantities: list[AmountPhrase]
    factors: list[FactorPhrase]
    ratios: list[RatioPhrase]
    question: QuestionPhrase | None
    per: Unit | None
    subject: Phrase
    tags: frozenset[str]
    unread: list[Message | str]

    @property
    def figures(self) -> list[AmountPhrase | FactorPhrase]:
        return [*self.quantities, *self.factors]

    @property
    def has_numbers(self) -> bool:
        return bool(self.quantities or self.factors or self.ratios)
