"""Sorts a draft into the paper's five schemas, by the relation that sets it apart."""

from ..solver.meaning import Board

SCHEMAS = ("proportional_distribution", "rate_percentage", "change_revert", "difference_analysis", "sum_split")


def schema_of(board: Board) -> str:
    readings = [label.reading for label in board.labels]
    questions = [r.question for r in readings if r.question]
    forms = {factor.form for r in readings for factor in r.factors} | {q.form for q in questions}
    quantities = [q for r in readings for q in r.quantities]
    changes = any(r.tags & {"give", "get", "loss", "gain"} for r in readings) or any(row.dashed for row in board.names)
    reverts = changes and any(r.question and "before" in r.tags for r in readings)
    if board.transfers or reverts:
        return "change_revert"
    in_parts = any(r.ratios for r in readings) or any(q.unit and q.unit.dimension == "parts" for q in quantities)
    if "multiple" in forms or in_parts:
        return "proportional_distribution"
    has_rate = any(q.per for q in quantities) or any(q.per for q in questions) or bool(board.measures)
    if forms - {"amount"} or has_rate:
        return "rate_percentage"
    compares = any(label.direction or "difference" in label.reading.tags for label in board.labels)
    return "difference_analysis" if compares and len(board.names) > 1 else "sum_split"
