import pytest
from drafting_aids import draft

import twd

STAMPS = 'TIMES "Ben" 3 "Ann" | TOTAL 48 "Ann" "Ben" | ASK "Ben"'
LEFT = 'TOTAL 60 "read" "left" | AMOUNT "left" 18 | ASK "read"'

SAME = {
    "other names and order": (STAMPS, 'TOTAL 48 "乙" "甲" | TIMES "甲" 3 "乙" | ASK "甲"'),
    "a total and a loss": (LEFT, 'AMOUNT "books" 60 | LOSE "books" 18 | ASK AFTER "books"'),
    "macros and a plain draft": (LEFT, 'HL "a" 0 42 18 | HB "60" N 0 0 60 | HB "18" S 0 42 60 | HB "?" S 0 0 42'),
    "a multiple and drawn units": (
        STAMPS,
        'HL "Ann" 0 12 | HL "Ben" 1 12 12 12 | VL 12 0 1 | VB "48" 40 0 1 | HB "?" S 1 0 36',
    ),
    "more and less": ('AMOUNT "a" 9 | MORE "b" 4 "a" | ASK "b"', 'AMOUNT "a" 9 | LESS "a" 4 "b" | ASK "b"'),
    "an idle number": (LEFT, f'AMOUNT "pens" 7 | {LEFT}'),
    "equal givens in swapped places": (
        'AMOUNT "a" 4 | TIMES "b" 4 "a" | MORE "c" 4 "b" | ASK "c"',
        'MORE "c" 4 "b" | TIMES "b" 4 "a" | AMOUNT "a" 4 | ASK "c"',
    ),
    "questions in another order": (f'{STAMPS} | ASK "Ann"', f'ASK "Ann" | {STAMPS}'),
    "a zero that is left unsaid": (
        'SETS 7 "a" "b" | AMOUNT "a" 5 | AMOUNT "b" 4 | NEITHER 0 | BOTH "x" "a" "b" | ASK "x"',
        'AMOUNT "a" 5 | MORE "sum" 4 "a" | LESS "x" 7 "sum" | ASK "x"',
    ),
}
OTHER = {
    "a sum that equals a product": (
        'AMOUNT "a" 2 | MORE "b" 2 "a" | ASK "b"',
        'AMOUNT "a" 2 | TIMES "b" 2 "a" | ASK "b"',
    ),
    "a difference that equals a quotient": (
        'AMOUNT "a" 4 | LESS "b" 2 "a" | ASK "b"',
        'AMOUNT "a" 4 | TIMES "a" 2 "b" | ASK "b"',
    ),
    "other givens": (LEFT, 'TOTAL 50 "read" "left" | AMOUNT "left" 8 | ASK "read"'),
    "another question": (STAMPS, STAMPS.replace('ASK "Ben"', 'ASK "Ann"')),
    "a further question": (STAMPS, f'{STAMPS} | ASK "Ann"'),
    "a relation that only a coincidence hides": (
        'TIMES "B" 3 "A" | MORE "B" 20 "C" | TOTAL 50 "A" "B" "C" | ASK "A"',
        'TIMES "B" 3 "A" | SAME "A" "C" | TOTAL 50 "A" "B" "C" | ASK "A"',
    ),
    "no answer": ('MORE "b" 2 "a" | ASK "b"',) * 2,
}


@pytest.mark.parametrize("name", SAME | OTHER)
def test_drafts_are_equivalent_as_functions_of_their_givens(name):
    a, b = map(draft, (SAME | OTHER)[name])
    assert twd.equivalent(a, b) is twd.equivalent(b, a) is (name in SAME)


def test_an_invalid_draft_is_refused():
    with pytest.raises(twd.DraftError, match="syntax"):
        twd.equivalent(draft(LEFT), "HL")


def test_formulas_that_have_lost_their_factors_are_not_compared():
    chain = [f'TIMES "a{n + 1}" {n + 2} "a{n}"' for n in range(10)]
    text = "\n".join([*chain, "TOTAL 5000 " + " ".join(f'"a{n}"' for n in range(11)), 'ASK "a0"'])
    assert twd.solve(text).status == "solved"
    with pytest.raises(twd.DraftError, match="too many factors"):
        twd.equivalent(text, text)
