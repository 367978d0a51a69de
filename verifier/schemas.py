"""Sorts a model into the paper's five schemas, by the relation that sets it apart."""

from ..model.drawing import Drawing
from ..model.graph import Model
from ..model.relations import Change, Compare, Groups

SCHEMAS = ("proportional_distribution", "rate_percentage", "change_revert", "difference_analysis", "sum_split")


def schema_of(model: Model) -> str:
    roles = model.roles.values()
    forms = {role.form for role in roles if role.form} | {question.kind for question in model.questions}
    reverts, has_rate, compares = _drawn_traits(model, model.drawing) if model.drawing else _stated_traits(model)
    if reverts:
        return "change_revert"
    if "multiple" in forms or any(role.kind in ("ratio", "units") for role in roles):
        return "proportional_distribution"
    if forms - {"amount"} or has_rate:
        return "rate_percentage"
    return "difference_analysis" if compares else "sum_split"


def _stated_traits(model: Model) -> tuple[bool, bool, bool]:
    """Returns whether there is a transfer or a question for the start of a change, a rate, and a comparison."""
    asks_start = any(q.last_stage and not q.stage for question in model.questions for q in question.quantities)
    return (
        asks_start or any(isinstance(r, Change) and r.partner for r in model.relations),
        any(isinstance(r, Groups) for r in model.relations),
        any(isinstance(r, Compare) for r in model.relations) or any(question.less for question in model.questions),
    )


def _drawn_traits(model: Model, drawing: Drawing) -> tuple[bool, bool, bool]:
    """Returns the same of a plain draft, which shows a change or a comparison by its spans and their words."""
    captions, rows = drawing.captions.values(), model.diagram.rows.values()
    changes = any("moved" in c.says for c in captions) or any(row.dashed for row in rows)
    return (
        bool(drawing.transfers) or (changes and any(c.asks and "at first" in c.says for c in captions)),
        bool(model.variables) or any(c.asks and "each" in c.says for c in captions),
        len(rows) > 1 and any(c.direction or "difference" in c.says for c in captions),
    )
