"""Guards the accuracy figures. One test notices any change, and the others keep a new recording from being worse."""

from fractions import Fraction

import pytest
from corpus import FILES, records, result_of


def is_right(record):
    found = set(map(Fraction, record["result"]["values"]))
    return record["result"]["status"] == "solved" and set(map(Fraction, record["answers"])) <= found


def of_kind(kind):
    return [record for record in records("altered") if record["kind"] == kind]


@pytest.mark.parametrize("name", FILES)
def test_each_draft_has_its_recorded_result(name):
    recorded = {record["id"]: record["result"] for record in records(name)}
    assert {record["id"]: result_of(record["draft"]) for record in records(name)} == recorded


@pytest.mark.parametrize(
    ("name", "least_right", "most_wrong"),
    [
        ("paper", 13, 0),
        ("plain", 287, 0),
        ("hard", 152, 7),
        ("macros", 291, 0),
        ("curriculum", 58, 2),
        ("altered", 307, 0),
    ],
)
def test_answers(name, least_right, most_wrong):
    solved = [record for record in records(name) if "answers" in record and record["result"]["status"] == "solved"]
    right = sum(map(is_right, solved))
    assert right >= least_right and len(solved) - right <= most_wrong


@pytest.mark.parametrize(
    ("kind", "most_missed"),
    [
        ("misaligned", 0),
        ("misused", 0),
        ("scaled", 0),
        ("freehand", 0),
        ("unpaired", 0),
        ("leak", 1),
        ("wrong-amount", 2),
        ("wrong-factor", 1),
    ],
)
def test_each_fault_fails_its_criterion(kind, most_missed):
    missed = [record["id"] for record in of_kind(kind) if record["fails"] not in record["result"]["failed"]]
    assert of_kind(kind) and len(missed) <= most_missed


def test_no_answer_is_proved_without_a_given():
    assert {record["result"]["status"] for record in of_kind("missing-given")} <= {"underdetermined", "unclear"}
