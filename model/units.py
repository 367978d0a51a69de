"""What numbers count."""

from typing import NamedTuple

from ..dsl.numbers import Number


class Unit(NamedTuple):
    """Things such as apples have the dimension "things", and are told apart by `noun`.

    `size` includes `scale`, the 万 of 万元. A `doubtful` noun may be no noun at all, as in "5 spent".
    """

    dimension: str
    size: Number = 1
    text: str = ""
    noun: str = ""
    scale: Number = 1
    doubtful: bool = False
    container: bool = False
