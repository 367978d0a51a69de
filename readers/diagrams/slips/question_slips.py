"""Questions that are a further step away from the span that they stand on."""

from ....dsl.numbers import Number
from ....language import Message, is_ideographic
from ....model.diagram import Row, joined
from ...phrases import AmountPhrase, Phrase
from ...phrases.noun_phrases import further_steps
from ..board import Board, PlacedLabel
from ..unclear import doubt

_MOST_ROWS = 12


def further_step(board: Board, label: PlacedLabel) -> Message | None:
    """ "wheels?" over cars and bikes, or "with tax?" over two prices, where no other label accounts for that word."""
    subject = label.reading.subject
    if not (steps := [step for step in further_steps(subject) if _is_said(step, subject)]):
        return None
    others = [other.reading for other in board.labels if other is not label]
    is_sum = label.is_group or sum(brace.reading.has_numbers for brace in board.inside(label)) > 1
    if not is_sum or "before" in subject.tags or any(steps[0].keys <= reading.subject.keys for reading in others):
        return None
    figures = [figure for reading in (*others, label.reading) for figure in reading.figures]
    # A journey has legs too.
    is_plain = (
        isinstance(f, AmountPhrase) and not (f.per or f.calculated or f.direction or _is_way(f)) for f in figures
    )
    return doubt("further-step", name=steps[0].text) if all(is_plain) else None


def _is_said(step: Phrase, subject: Phrase) -> bool:
    """Chinese has no spaces to tell the 轮 of 几个轮 from that of 三轮车, so there it must come last."""
    return subject.text.endswith(step.text) if is_ideographic(step.text) else step.text in subject.text.lower()


def _is_way(q: AmountPhrase) -> bool:
    return q.unit is not None and q.unit.dimension in ("length", "time")


def ratio_of_other_spans(board: Board, label: PlacedLabel) -> Message | None:
    """ "ratio of boys to girls?" must stand on the boys, and "boys : girls = ?" asks for no span's length."""
    question = label.reading.question
    if not question or not question.compared:
        return None
    others = [other for other in board.labels if other is not label and other.reading.subject.keys]
    first, second = ([o for o in others if o.reading.subject.keys == side.keys] for side in question.compared)
    if question.form == "amount":
        return doubt("ratio-on-one") if first and second else None
    own, base = question.compared
    if not second and ("total" not in base.tags or "rest" in base.tags):
        return doubt("no-such-name", name=base.text)
    is_own = not own.keys or any(label.extent == other.extent for other in first)
    return None if is_own else doubt("not-on", name=own.text.removeprefix("of "))


def gift_not_drawn(board: Board, label: PlacedLabel) -> Message | None:
    """What evens two bars out is half of their difference."""
    if "give" not in label.reading.tags or any(row.dashed for row in board.names):
        return None
    row, diagram = label.rows[0], board.diagram
    start = diagram.x[label.extent[0].start]
    is_excess = any(diagram.drawn(other.whole) == start for other in board.names if other is not row)
    is_between = ("shift" in label.reading.tags and not label.direction) or board.rows_named(label.reading.subject.keys)
    evens = "same" in label.reading.tags or (is_excess and is_between)
    return doubt("gift-not-drawn") if evens else None


def gift_leaves_them_unequal(board: Board, label: PlacedLabel) -> Message | None:
    """ "how many to give to make them equal?", where the two bars then differ."""
    if not {"give", "same"} <= label.reading.tags or len(board.names) != 2 or label.direction:
        return None
    first, second = (board.diagram.drawn(*row.solid) for row in board.names)
    arrives = any(transfer.pairing and transfer.line == label.line for transfer in board.transfers)
    return doubt("left-unequal") if arrives and first != second else None


def each_over_several(board: Board, label: PlacedLabel) -> Message | None:
    """ "each friend?" over two of the three parts of a bar named "3 friends"."""
    question, row = label.reading.question, label.rows[0]
    if not question or not question.per or not 1 < len(board.equal_parts(label)) < len(row.segments):
        return None
    counts = (q for other in (board.names[row], *board.braces_on(row.whole)) for q in other.reading.quantities)
    is_counted = any(q.term.value == len(row.segments) and not q.per for q in counts)
    return doubt("one-on-several") if is_counted and not label.reading.has_numbers else None


def whole_with_its_parts(board: Board, label: PlacedLabel) -> Message | None:
    """A `VB` adds its rows, which makes no sense for a total and its parts, or for before and after."""
    drawn = board.diagram.drawn

    def rest(row: Row) -> Number:
        return drawn(*joined(span for other in label.rows if other is not row for span in other.solid))

    if label.direction or len(label.rows) > _MOST_ROWS:
        return None
    tags = [board.names[row].reading.tags for row in label.rows]
    has_total = any("total" in t and drawn(row.whole) == rest(row) for t, row in zip(tags, label.rows, strict=True))
    is_story = (
        "rest" in label.reading.tags and any("before" in t for t in tags) and any(t & {"loss", "after"} for t in tags)
    )
    return doubt("not-parts") if (has_total and len(tags) > 2) or is_story else None


def factors_of_a_product(board: Board, label: PlacedLabel) -> Message | None:
    """A `VB` would add a price to a quantity, or a speed to a time."""
    tags = [board.names[row].reading.tags for row in label.rows]
    counts = [own for own in tags if own & {"quantity", "about_time"}]
    rates = [own for own in tags if own not in counts and own & {"each", "per", "about_rate", "about_money"}]
    return doubt("factors") if len(tags) == 2 and rates and counts else None
