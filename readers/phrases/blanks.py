"""What a question asks for, as far as its own words say."""

from ...language import Message
from ...model.units import Unit
from .lexer import END, Token
from .number_phrases import NumberPhrase, is_plural, thing
from .ratio_phrases import parts_a_ratio, ratio_names
from .readings import NOTHING, QuestionPhrase, Reading


def read_question(blanks: list[NumberPhrase], words: list[Token], reading: Reading) -> QuestionPhrase:
    """ "how many hours?" has two blanks, the word and the mark, and asks one thing."""
    marks = sum(not blank.tags.isdisjoint(("mark", "command")) for blank in blanks)
    if len(blanks) - marks > 1 or len({blank.unit.text for blank in blanks if blank.unit}) > 1:
        reading.unread.append(Message("doubt.two-questions"))
    # A question that calculates or leaves something out does not ask for its span.
    asks_factor = any(blank.form == "multiple" for blank in blanks)
    calculates = set() if reading.has_numbers or asks_factor else {"times", "divide"}
    if stray := reading.tags & {"indirect", *calculates}:
        reading.unread += [word.text for word in words if word.tags & stray and word.word != "x"]
    form = next((blank.form for blank in blanks if blank.form != "plain"), "amount")
    # In "税率3%，税款?元" the rate is another clause's.
    is_share = not reading.tags.isdisjoint(("percent", "fraction"))
    if form == "amount" and is_share and not (reading.factors and any(blank.unit for blank in blanks)):
        form = next((tag for tag in ("percent", "fraction") if any(tag in word.tags for word in words)), form)
    base = next((blank.base for blank in blanks if blank.base.text or blank.base.literal), NOTHING)
    if any("of" in blank.base.tags and blank.form == "share" for blank in blanks) and "total" not in base.tags:
        reading.unread.append(Message("doubt.number-or-share"))
    if form == "amount" and "fold" in reading.tags:
        reading.unread += [word.text for word in words if "fold" in word.tags and not reading.factors]
    question = QuestionPhrase(
        form,
        next((blank.unit for blank in blanks if blank.unit), None) or _unit_named(words, reading, blanks),
        next((blank.per for blank in blanks if blank.per), None),
        next((blank.direction for blank in blanks if blank.direction), 0),
        base,
        "counting" in reading.tags,
    )
    if form == "fraction" and not base.text and "ratio" in reading.subject.tags:
        _read_ratio(question, words, reading)
    elif form == "amount" and {"colon", "equals"} <= reading.tags:
        question.compared = ratio_names(words, 2)
    if reading.per and not question.per and not reading.quantities:
        question.per, reading.per = reading.per, None
    return question


def _read_ratio(question: QuestionPhrase, words: list[Token], reading: Reading) -> None:
    """A ratio has no conventional base, so its second side must be named."""
    is_of_two = sum(map(parts_a_ratio, words)) == 1
    question.compared = (ratio_names(words, 2) or (NOTHING, *ratio_names(words, 1))) if is_of_two else ()
    if len(question.compared) == 2:
        question.base = question.compared[1]
    else:
        question.compared = ()
        reading.unread.append(Message("doubt.unnamed-ratio"))


def _unit_named(words: list[Token], reading: Reading, blanks: list[NumberPhrase]) -> Unit | None:
    """The unit of "total minutes?", "length in cm?" or 天数?. In "first day?" and "cost of pens?" there is none."""
    taken = [*(quantity.unit for quantity in reading.quantities), *(blank.per for blank in blanks), reading.per]
    used = {unit.text for unit in taken if unit}
    about = any(tag.startswith("about_") for tag in reading.tags)
    nouns = []
    for before, word, after in zip([END, *words], words, [*words[1:], END], strict=False):
        if word is END or word.text in used or "context" in word.tags or "name" in after.tags:
            continue
        governed = before.tags & {"of", "total", "context"} and before.word not in ("total", "in")
        plural = len(word.word) > 2 and is_plural(word) and (not governed or "counting" in before.tags)
        # "cm: ?" names a unit, and "Day: ?" a thing.
        set_apart = (before is END and after is END and len(word.word) < 3) or before.word == "in"
        if (unit := word.entry.unit) and (set_apart or plural or "number_of" in after.tags):
            return Unit(unit.dimension, unit.size, word.text)
        if (plural and not word.tags - {"plural"} and not about) or (
            "classifier" in word.tags and "number_of" in after.tags
        ):
            nouns.append(thing(word, doubtful="counting" not in before.tags))
    return nouns[0] if nouns else None
