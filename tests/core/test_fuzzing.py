import random

import pytest
from fuzzing import MAKERS, exercise


@pytest.mark.parametrize("target", MAKERS)
def test_every_input_ends_in_a_result_or_a_diagnostic(target):
    rng = random.Random(1)
    for _ in range(300):
        exercise(MAKERS[target](rng))
