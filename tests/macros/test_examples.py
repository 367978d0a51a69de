from fractions import Fraction

import pytest
from gallery import PAPER, ROOT, examples, files

import twd

OTHERS = {"clubs": "7", "languages": "4 17", "savings": "60", "choir": "9", "eggs": "8"}
ANSWERS = {name: answers for name, (_, answers) in PAPER.items()} | OTHERS


@pytest.mark.parametrize("name", ANSWERS)
def test_an_example_has_its_answer_from_only_the_numbers_of_its_text(name):
    draft = examples()[name]
    assert [answer.value for answer in twd.solve(draft).answers] == list(map(Fraction, ANSWERS[name].split()))
    assert draft.problem
    assert twd.check(draft).score == 1


def test_the_gallery_is_current():
    expected = files()
    assert set((ROOT / "docs" / "gallery").iterdir()) < set(expected)
    stale = [path.name for path, content in expected.items() if not path.exists() or path.read_bytes() != content]
    assert not stale, "run `python tests/macros/gallery.py`"
