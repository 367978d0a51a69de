"""Gives each number its unit. A question is a figure too: a number left blank."""

from dataclasses import dataclass

from ...dsl.numbers import divide
from ...language import is_ideographic
from ...model.givens import UNITY, Given, Term, constant
from ...model.units import Unit
from .lexer import END, Token, stem
from .readings import NOTHING, Phrase
from .vocabulary import ANY, vocabulary

_ADJECTIVES_SKIPPED = 2
_NOUN_LENGTH = 4
_DECIMAL = ("length", "money", "things")
_IN_HUNDREDTHS = ("米", "元", "块")
_AFTER_DECIMALS = frozenset({"stop", "close", "possessive", "weak"})
_NOUN_TAGS = frozenset(
    {"classifier", "generic", "container", "plural", "name_prefix", "name_suffix", "plain", "weak", "proper", "month"}
    | {"comparative"}
)
# Beside a number, only these words can start a figure or an "each".
STARTS = frozenset({"currency", "question", "needs_mark", "command", "per", "each", "slash", "article"})
_ADJECTIVE_TAGS = frozenset({"more", "less", "same", "total", "rest", "after"})


@dataclass(slots=True, eq=False)
class NumberPhrase:
    term: Term | None
    form: str = "plain"
    unit: Unit | None = None
    per: Unit | None = None
    per_count: Term = UNITY
    direction: int = 0
    base: Phrase = NOTHING
    soft: bool = False
    calculated: bool = False
    unit_choices: tuple[Unit, ...] = ()
    tags: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False)
class Per:
    """ "per hour", "each", "每3天": still to be given to a figure."""

    unit: Unit
    count: Term
    leads: bool
    tags: frozenset[str] = frozenset({"each"})


Constituent = Token | NumberPhrase | Per


def find_figures(tokens: list[Token], line: int) -> list[Constituent]:
    return _Figures(tokens, line).items()


class _Figures:
    def __init__(self, tokens: list[Token], line: int) -> None:
        self.tokens = [*tokens, END, END, END]
        self.line = line
        self.found: list[Constituent] = []

    def items(self) -> list[Constituent]:
        at = 0
        while (token := self.tokens[at]) is not END:
            following = self.tokens[at + 1]
            if token.value is None and token.tags.isdisjoint(STARTS):
                self.found.append(token)
                at += 1
            elif "currency" in token.tags and (following.value is not None or "question" in following.tags):
                at = self._figure(at + 1, (token.entry.unit or ANY)._replace(text=token.text))
            elif token.value is not None or self._asks(at):
                at = self._figure(at, None)
            elif self._starts_per(at):
                at = self._per(at)
            elif "article" in token.tags and (following.entry.scale or following.entry.unit):
                unit, at = self._unit(at + 1)
                self.found.append(figure := NumberPhrase(UNITY, unit=unit, soft=not following.entry.scale))
                at = self._smaller_units(figure, at)
            else:
                self.found.append(token)
                at += 1
        return self.found

    def _asks(self, at: int) -> bool:
        tags = self.tokens[at].tags
        if "command" in tags:
            return at == 0 and (self.tokens[1].value is None or self.tokens[1].spelled)
        if "needs_mark" not in tags:
            return "question" in tags
        return any(token.word == "?" for token in self.tokens)

    def _given(self, at: int) -> Term:
        token = self.tokens[at]
        return Given(token.value or 0, token.text, self.line, at)

    def _figure(self, at: int, currency: Unit | None) -> int:
        token, end = self.tokens[at], at + 1
        if token.value is None:
            figure = NumberPhrase(None, tags=token.tags | ({"mark"} if token.word == "?" else set()))
        else:
            figure = NumberPhrase(self._given(at), token.form, soft=token.spelled and token.value == 1)
        if "fold" in self.tokens[end].tags:
            figure.form, end = "multiple", end + 1
        elif figure.form in ("plain", "fraction") and (figure.term or "place_too" not in self.tokens[end].tags):
            if figure.form == "fraction":
                end = self._skip_of_a(end)
            # "1/4 apples" is a share of them, but "1/4 kg", "1/4个" and "1 1/2 cups" are amounts.
            counts = figure.form == "plain" or token.text.count(" ") == token.text.count("/") == 1
            nouns = not currency and counts and (figure.term is not None or _takes_noun(figure))
            figure.unit, end = self._unit(end, currency, nouns, singular=token.value == 1)
            if figure.unit and figure.unit.doubtful and token.spelled and token.value in (2, 3):
                figure.soft = True
        self.found.append(figure)
        return self._smaller_units(figure, end)

    def _skip_of_a(self, at: int) -> int:
        """ "half an hour", "2/3 of a mile"."""
        article = at + ("of" in self.tokens[at].tags)
        entry = self.tokens[article + 1].entry
        return article + 1 if "article" in self.tokens[article].tags and (entry.unit or entry.scale) else at

    def _smaller_units(self, figure: NumberPhrase, at: int) -> int:
        """ "2 h 30 min" and 3元5角 are one amount, in the smallest unit. 两个半小时 ends in its unit."""
        if figure.term and figure.unit and "and" in self.tokens[at].tags and self.tokens[at + 1].word == "a half":
            figure.term, figure.soft = figure.term + self._given(at + 1), False
            return at + 2
        while figure.term and figure.unit and (value := self.tokens[at].value) is not None:
            unit, end = self._unit(at + 1, nouns=False)
            tenths = figure.unit.dimension != "things" or figure.unit.scale != 1 or figure.unit.noun == "块"
            places = len(str(value)) + self.tokens[at].word.startswith(("0", "零"))
            is_last = not self.tokens[at + 1].tags.isdisjoint(_AFTER_DECIMALS) and not unit
            decimals = is_last and value in range(1, 100 if figure.unit.text in _IN_HUNDREDTHS else 10) and places < 3
            if self.tokens[at].word == "半" and (not unit or figure.unit.noun):
                figure.term, figure.unit = figure.term + self._given(at), unit or figure.unit
            elif unit and figure.unit.size > unit.size and _continues(figure.unit, unit):
                figure.term = figure.term * constant(divide(figure.unit.size, unit.size)) + self._given(at)
                figure.unit = unit
            elif tenths and decimals and is_ideographic(figure.unit.text) and figure.unit.dimension in _DECIMAL:
                # 1米2, 1米85, 3块5, 1万2
                figure.term, figure.soft = figure.term + self._given(at) / constant(10**places), False
            else:
                break
            at = end
        return at

    def _unit(
        self, at: int, unit: Unit | None = None, nouns: bool = True, singular: bool = False
    ) -> tuple[Unit | None, int]:
        scale_word = self.tokens[at]
        scale = scale_word.entry.scale
        at += bool(scale)
        if not unit:
            unit, at = self._measure(at) or self._classifier(at) or (nouns and self._noun(at, singular)) or (None, at)
        if not scale:
            return unit, at
        unit = unit or ANY._replace(doubtful=True)
        text = scale_word.text + unit.text if scale_word.entry.leads else f"{scale_word.text} {unit.text}".strip()
        return unit._replace(size=unit.size * scale, scale=scale, text=text), at

    def _measure(self, at: int) -> tuple[Unit, int] | None:
        token, following = self.tokens[at], self.tokens[at + 1]
        unit = token.entry.unit
        if not unit or ("currency" in token.tags and following.value is not None):
            return None
        # "4 in" may be inches, and "4 in the box" is not.
        last = self.tokens[at + 2] if "each" in following.tags else following
        if "context" in token.tags and not last.tags & {"stop", "more", "less", "close"}:
            return None
        return Unit(unit.dimension, unit.size, token.text, doubtful="context" in token.tags), at + 1

    def _classifier(self, at: int) -> tuple[Unit, int] | None:
        token = self.tokens[at]
        if "classifier" not in token.tags:
            return None
        noun = ""
        if "generic" in token.tags:
            for word in self.tokens[at + 1 : at + 1 + _NOUN_LENGTH]:
                if not word.ideographic or word.value is not None or word.tags - _NOUN_TAGS - {"more", "less"}:
                    break
                if "weak" not in word.tags and word.tags & {"more", "less"}:
                    break
                noun += word.word
        container = "container" in token.tags or _is_container(noun[:1])
        return Unit("things", 1, token.text, f"{token.word}{noun}", container=container), at + 1

    def _noun(self, at: int, singular: bool) -> tuple[Unit, int] | None:
        """The unit or plural within the next few words, which stay in the label: "3 more candy bars"."""
        first = None
        for offset, word in enumerate(self.tokens[at : at + 1 + _ADJECTIVES_SKIPPED]):
            if offset and len(word.word) > 2 and (measure := self._measure(at + offset)):
                return measure[0], at
            if word.tags & _ADJECTIVE_TAGS:
                continue
            if word.value is not None or word.tags - _NOUN_TAGS or not word.word[0].isalpha() or word.ideographic:
                break
            if is_plural(word):
                return thing(word, doubtful=False), at
            first = first or word
        return (thing(first, doubtful=not singular or first.word.endswith("ed")), at) if first else None

    def _starts_per(self, at: int) -> bool:
        token, following = self.tokens[at], self.tokens[at + 1]
        if "per" in token.tags or "each" in token.tags:
            return True
        if "slash" not in token.tags and "article" not in token.tags:
            return False
        last = next((item for item in self.found[-3:] if isinstance(item, NumberPhrase)), None)
        if last and "slash" in token.tags:
            return following.value is not None or following.word[:1].isalpha()
        if not last or following.value is not None or not following.word[:1].isalpha():
            return False
        if last.form == "fraction" and not last.unit:
            return False
        # "4 h a day", "20 pages a day" and "3 cups a loaf", but not "for a week".
        previous = self.tokens[at - 1]
        adjacent = not previous.tags - _NOUN_TAGS - _ADJECTIVE_TAGS - {"times"} or previous.entry.unit is not None
        is_clause = self.found[0] is last and is_plural(previous) and "stop" in self.tokens[at + 2].tags
        is_item = self.found[-1] is last or is_clause
        return adjacent and "context" not in previous.tags and bool(following.entry.unit or is_item)

    def _per(self, at: int) -> int:
        token, end, count = self.tokens[at], at + 1, UNITY
        # In "every 3 days" the number belongs to the "every"; in "each 5 kg" it does not.
        counted = token.word in ("每", "every", "per", "/")
        if self.tokens[end].value == 1 and self.tokens[end].spelled:
            end += 1
        elif counted and self.tokens[end].value and self.tokens[end].form == "plain":
            count, end = self._given(end), end + 1
        unit, end = self._unit(end, singular=True)
        if not unit and token.word == "每":
            noun = self.tokens[end].word if not self.tokens[end].tags - _NOUN_TAGS else ""
            unit = Unit("things", noun=noun)
        self.found.append(Per(unit or ANY, count, leads=token.entry.leads and "slash" not in token.tags))
        if "each" in token.tags and not token.entry.leads:
            self.found[-1].tags = frozenset({"each", "either_side"})
        return end


def _takes_noun(blank: NumberPhrase) -> bool:
    return "counting" in blank.tags or "mark" in blank.tags


def _continues(larger: Unit, smaller: Unit) -> bool:
    return larger.dimension == smaller.dimension != "things"


def is_plural(word: Token) -> bool:
    return "plural" in word.tags or (word.word.endswith("s") and not word.word.endswith(("ss", "'s", "us")))


def _is_container(word: str) -> bool:
    entry = vocabulary().entries.get((word,))
    return entry is not None and "container" in entry.tags


def thing(word: Token, doubtful: bool) -> Unit:
    noun = stem(word.word)
    container = _is_container(noun) or _is_container(f"{noun}e")
    return Unit("things", 1, word.text, noun, doubtful=doubtful, container=container)
