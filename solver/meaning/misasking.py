"""Questions whose words ask for something else than the span that they stand on. Each check gives the reason."""

from ...dsl.numbers import Number
from ..diagram import Row, joined
from ..labels import Phrase, Quantity
from ..labels.lexer import is_ideographic, lex
from ..labels.phrases import further_steps
from .board import Board, Label
from .states import is_gap
from .units import alike, is_known

_MOST_ROWS = 12


def _further_step(board: Board, label: Label) -> str | None:
    """ "wheels?" over cars and bikes, or "with tax?" over two prices, where no other label accounts for that word."""
    subject = label.reading.subject
    if not (steps := [step for step in further_steps() if step.keys <= subject.keys and _is_said(step, subject)]):
        return None
    others = [other.reading for other in board.labels if other is not label]
    is_sum = label.is_group or sum(brace.reading.has_numbers for brace in board.inside(label)) > 1
    if not is_sum or "before" in subject.tags or any(steps[0].keys <= reading.subject.keys for reading in others):
        return None
    figures = [figure for reading in (*others, label.reading) for figure in reading.figures]
    # A journey has legs too.
    is_plain = (isinstance(f, Quantity) and not (f.per or f.calculated or f.direction or _is_way(f)) for f in figures)
    return f"no label says how its span leads to {steps[0].text}" if all(is_plain) else None


def _is_said(step: Phrase, subject: Phrase) -> bool:
    """Chinese has no spaces to tell the 轮 of 几个轮 from that of 三轮车, so there it must come last."""
    return subject.text.endswith(step.text) if is_ideographic(step.text) else step.text in subject.text.lower()


def _is_way(q: Quantity) -> bool:
    return q.unit is not None and q.unit.dimension in ("length", "time")


def _one_kind_over_several(board: Board, label: Label) -> str | None:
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
    return f"it asks for {asked.text}, and its span holds other things too" if kinds == {True, False} else None


def _part_over_its_total(board: Board, label: Label) -> str | None:
    """ "girls?" over "total 12" and "8 boys"."""
    if "total" in label.reading.tags or not label.reading.subject.keys or label.direction:
        return None
    inner = [board.names[row] for row in label.rows] if label.is_group else board.inside(label)
    totals = (other.reading.subject for other in inner if "total" in other.reading.tags and not other.reading.factors)
    # What is paid may well be the total and the change.
    is_money = any(q.unit and q.unit.dimension == "money" for other in inner for q in other.reading.quantities)
    has_total = not is_money and any(len(lex(total.text)) == 1 for total in totals)
    return "it asks for a part, and its span is more than the total" if has_total and len(inner) == 2 else None


def _difference_on_a_whole(board: Board, label: Label) -> str | None:
    question, row = label.reading.question, label.rows[0]
    if not question or question.form != "amount" or label.extent != row.solid:
        return None
    if not question.direction and "difference" not in label.reading.tags:
        return None
    is_multiple = any(o is not label and o.extent == label.extent and not f.direction for o, f, _ in board.multiples)
    holds_base = any(b.reading.subject.keys & question.base.keys for b in board.inside(label))
    amounts = [b for b in board.inside(label) if b.reading.quantities and not b.direction]
    is_sum = len(board.names) == 1 and len(amounts) > 1 and not any(b.reading.subject.keys for b in amounts)
    is_whole = (is_multiple or holds_base or is_sum) and not board.rows_named(question.base.keys)
    return "it asks for a difference, and stands on a whole" if is_whole else None


def _own_name_over_a_gap(board: Board, label: Label) -> str | None:
    """ "Ben?" over Ben's bar and the dashed part by which it falls short."""
    is_own = label.reading.subject.keys == board.names[label.rows[0]].reading.subject.keys
    if is_own and any(is_gap(board, brace) and not brace.reading.factors for brace in board.inside(label)):
        return "its span includes what the bar falls short by"
    return None


def _gift_not_drawn(board: Board, label: Label) -> str | None:
    """What evens two bars out is half of their difference."""
    if "give" not in label.reading.tags or any(row.dashed for row in board.names):
        return None
    row, diagram = label.rows[0], board.diagram
    start = diagram.x[label.extent[0].start]
    is_excess = any(diagram.drawn(other.whole) == start for other in board.names if other is not row)
    is_between = ("shift" in label.reading.tags and not label.direction) or board.rows_named(label.reading.subject.keys)
    evens = "same" in label.reading.tags or (is_excess and is_between)
    return "what must be given is not drawn" if evens else None


def _one_bar_of_a_group(board: Board, label: Label) -> str | None:
    keys, tags = label.reading.subject.keys, label.reading.tags
    named = [row for row in board.rows_named(keys) if row in label.rows]
    if len(named) == 1 and not label.direction and not tags & {"total", "and", "plus"}:
        shared = any(keys & board.names[row].reading.subject.keys for row in label.rows if row is not named[0])
        proper = board.names[named[0]].reading.subject.proper
        return "it asks about one bar, and stands on several" if proper and not shared else None
    return None


def _whole_with_its_parts(board: Board, label: Label) -> str | None:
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
    return "its bars are not parts of one total" if (has_total and len(tags) > 2) or is_story else None


def _factors_of_a_product(board: Board, label: Label) -> str | None:
    """A `VB` would add a price to a quantity, or a speed to a time."""
    tags = [board.names[row].reading.tags for row in label.rows]
    counts = [own for own in tags if own & {"quantity", "about_time"}]
    rates = [own for own in tags if own not in counts and own & {"each", "per", "about_rate", "about_money"}]
    return "its bars are to be multiplied, not added" if len(tags) == 2 and rates and counts else None


BRACE_QUESTION_CHECKS = (
    _further_step,
    _one_kind_over_several,
    _part_over_its_total,
    _difference_on_a_whole,
    _own_name_over_a_gap,
    _gift_not_drawn,
)
GROUP_QUESTION_CHECKS = (
    _further_step,
    _one_bar_of_a_group,
    _part_over_its_total,
    _whole_with_its_parts,
    _factors_of_a_product,
)
