"""Labels that name other things than those that they stand on."""

from ....language import Message
from ...phrases.lexer import lex
from ...phrases.noun_phrases import phrase
from ...phrases.number_phrases import is_plural
from ..bar_units import alike, is_known
from ..board import Board, PlacedLabel
from ..states import is_gap
from ..unclear import doubt

# With one of these, a label may name another bar without being about it.
_RELATES = frozenset({"same", "as", "than", "equals", "of", "give", "get", "loss", "gain", "plus", "minus", "times"})
_MOMENTS = frozenset({"before", "after", "rest"})


def several_bars_on_one(board: Board, label: PlacedLabel) -> Message | None:
    """ "Ann and Ben together", on Ben's bar."""
    named = board.rows_named(label.reading.subject.keys)
    if len(named) > 1 and label.rows[0] in named and label.extent == label.rows[0].solid:
        return doubt("several-on-one")
    return None


def another_bars_name(board: Board, label: PlacedLabel) -> Message | None:
    """ "30 girls" on all of the bar named "Boys"."""
    row, reading, drawn = label.rows[0], label.reading, board.diagram.drawn
    if label.extent != row.solid or reading.tags & _RELATES:
        return None
    if not reading.question and not reading.quantities:
        return None
    own, keys = board.names[row].reading.subject.keys, reading.subject.keys
    if not own or own >= keys or not board.rows_named(keys) or _words(own) & keys:
        return None
    words, own_words = lex(reading.subject.text), lex(board.names[row].reading.subject.text)
    # "18 stamps" and "price?" may be of any bar, but girls are no boys.
    are_kinds = all(any(map(is_plural, some)) for some in (words, own_words))
    if reading.subject.proper and not words[0].tags and not is_plural(words[0]):
        keys = phrase([word for word in words if word.tags.isdisjoint(_MOMENTS)]).keys
    elif not are_kinds and not all(word.ideographic for word in words):
        return None
    named = [other for other, name in board.names.items() if keys and name.reading.subject.keys == keys]
    is_other = len(named) == 1 and drawn(*label.extent) not in (drawn(*named[0].solid), drawn(named[0].whole))
    return doubt("other-bar", name=named[0].bar.name) if is_other else None


def _words(keys: frozenset[str]) -> set[str]:
    """Without lone Chinese characters, since 男生 and 女生 share one and are different things."""
    return {key for key in keys if len(key) > 1 or key.isascii()}


def another_parts_name(board: Board, label: PlacedLabel) -> Message | None:
    """ "sand 18 t" on the part that is "cement, 2 parts", where "sand, 3 parts" is another."""
    span, keys, drawn = label.extent[0], label.reading.subject.keys, board.diagram.drawn
    if len(board.braces_on(span)) < 2 or label.reading.tags & _RELATES:
        return None
    if not _words(keys) or label.reading.per or any(q.per for q in label.reading.quantities):
        return None
    beside = [b.reading.subject.keys for b in board.braces_on(span) if b is not label and b.reading.has_numbers]
    namesakes = [b for b in board.braces[label.rows[0]] if b is not label and b.reading.subject.keys == keys]
    if not any(beside) or any(keys & its for its in beside) or len(namesakes) != 1:
        return None
    (other,) = namesakes
    # Two amounts with one noun, as "5 apples" and "8 apples", name nothing.
    amounts = [q for b in (label, other) for q in b.reading.quantities if not q.unit or q.unit.dimension != "parts"]
    is_other = len(amounts) < 2 and not other.extent[0].overlaps(span) and drawn(*other.extent) != drawn(span)
    return doubt("other-part", name=other.text) if is_other else None


def more_bars_than_it_lists(board: Board, label: PlacedLabel) -> Message | None:
    """ "59 men and women" over men, women and children."""
    listed = [part.keys for part in label.reading.subject.parts if part.keys]
    if len(listed) < 2 or label.direction or label.reading.factors:
        return None
    names = {row.bar.name: board.names[row].reading.subject.keys for row in label.rows}
    unlisted = [name for name, keys in names.items() if keys and not keys & label.reading.subject.keys]
    is_list = sum(keys in listed for keys in names.values()) == len(listed)
    return doubt("also-on", name=unlisted[0]) if is_list and unlisted else None


def more_than_it_lists(board: Board, label: PlacedLabel) -> Message | None:
    """ "Ann and Bo: 64" over the parts of Ann, Bo and Cy."""
    if len(listed := [part.keys for part in label.reading.subject.parts if part.keys]) < 2:
        return None
    inner = [brace for brace in board.inside(label) if brace.reading.subject.keys]
    found = [brace for brace in inner if brace.reading.subject.keys in listed]
    others = (b for b in inner if not any(b.extent[0].overlaps(part.extent[0]) for part in found))
    unlisted = [b for b in others if not b.direction and not b.reading.subject.keys & label.reading.subject.keys]
    # "pen and book" may well include their tax.
    is_list = len(found) == len(listed) and all(brace.reading.subject.proper for brace in (*found, *unlisted))
    return doubt("also-holds", name=unlisted[0].text) if is_list and unlisted else None


def one_kind_over_several(board: Board, label: PlacedLabel) -> Message | None:
    """ "how many boys?" over "12 boys" and "8 girls"."""
    asked = label.reading.question.unit if label.reading.question else None
    if not asked or not asked.noun.isascii() or not is_known(asked) or "total" in label.reading.tags:
        return None
    inner = [q for brace in board.inside(label) for q in brace.reading.quantities]
    if any(q.per or q.direction for q in inner) or asked.noun in board.names[label.rows[0]].reading.subject.keys:
        return None
    kinds = {
        alike(q.unit, asked) for q in inner if q.unit and q.unit.noun and is_known(q.unit) and not q.unit.container
    }
    return doubt("other-things-too", asked=asked.text) if kinds == {True, False} else None


def part_over_its_total(board: Board, label: PlacedLabel) -> Message | None:
    """ "girls?" over "total 12" and "8 boys"."""
    if "total" in label.reading.tags or not label.reading.subject.keys or label.direction:
        return None
    inner = [board.names[row] for row in label.rows] if label.is_group else board.inside(label)
    totals = (other.reading.subject for other in inner if "total" in other.reading.tags and not other.reading.factors)
    # What is paid may well be the total and the change.
    is_money = any(q.unit and q.unit.dimension == "money" for other in inner for q in other.reading.quantities)
    has_total = not is_money and any(len(lex(total.text)) == 1 for total in totals)
    return doubt("more-than-total") if has_total and len(inner) == 2 else None


def own_name_over_a_gap(board: Board, label: PlacedLabel) -> Message | None:
    """ "Ben?" over Ben's bar and the dashed part by which it falls short."""
    is_own = label.reading.subject.keys == board.names[label.rows[0]].reading.subject.keys
    if is_own and any(is_gap(board, brace) and not brace.reading.factors for brace in board.inside(label)):
        return doubt("with-the-gap")
    return None


def one_bar_of_a_group(board: Board, label: PlacedLabel) -> Message | None:
    keys, tags = label.reading.subject.keys, label.reading.tags
    named = [row for row in board.rows_named(keys) if row in label.rows]
    if len(named) != 1 or label.direction or tags & {"total", "and", "plus"}:
        return None
    name = board.names[named[0]].reading.subject
    if not name.proper and not _words(name.keys):
        return None
    shared = any(_words(keys) & board.names[row].reading.subject.keys for row in label.rows if row is not named[0])
    return None if shared else doubt("one-of-several")
