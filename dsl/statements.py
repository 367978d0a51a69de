"""The four plain statements, the macros, and the draft that holds them."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal, Self

from .numbers import Number, exact, magnitude


@dataclass(frozen=True)
class Located:
    """Where a statement starts in the text, counted from 1. Equality ignores it."""

    line: int = field(default=0, compare=False, kw_only=True)
    column: int = field(default=1, compare=False, kw_only=True)


@dataclass(frozen=True)
class Bar(Located):
    """`HL`: a named row of segments from x = 0. A negative length is dashed."""

    name: str
    row: int
    lengths: tuple[Number, ...]

    @property
    def text(self) -> str:
        return self.name

    def with_text(self, text: str) -> Self:
        return replace(self, name=text)

    @cached_property
    def boundaries(self) -> tuple[Number, ...]:
        return tuple(map(exact, accumulate(map(magnitude, self.lengths), initial=0)))

    @cached_property
    def boundary_at(self) -> dict[Number, int]:
        return {x: index for index, x in enumerate(self.boundaries)}


@dataclass(frozen=True)
class _Labelled(Located):
    label: str

    @property
    def text(self) -> str:
        return self.label

    def with_text(self, text: str) -> Self:
        return replace(self, label=text)


@dataclass(frozen=True)
class Brace(_Labelled):
    """`HB`: a label over (N) or under (S) part of one bar."""

    side: Literal["N", "S"]
    row: int
    start: Number
    end: Number


@dataclass(frozen=True)
class Link(Located):
    """`VL`: the boundaries at x coincide on these rows."""

    x: Number
    first_row: int
    last_row: int


@dataclass(frozen=True)
class Group(_Labelled):
    """`VB`: a label for the solid parts of several rows together. `place` is the language's column."""

    place: Number
    first_row: int
    last_row: int


Statement = Bar | Brace | Link | Group


@dataclass(frozen=True)
class Problem(Located):
    """`PROBLEM`: one paragraph of the word problem."""

    text: str


@dataclass(frozen=True)
class Name(Located):
    """A quantity in a macro. `after` means what it holds after the changes above."""

    text: str
    after: bool = False


@dataclass(frozen=True)
class Numeral(Located):
    """A number in a macro. `form` tells a share from an amount, and `digits` keep the last 0 of `22.50`."""

    value: Number
    form: Literal["decimal", "fraction", "percent"] = "decimal"
    digits: str = field(default="", compare=False)


@dataclass(frozen=True)
class Macro(Located):
    """A relation or a question. `keyword` is in capitals, and has two words in `ASK TOTAL` and its like."""

    keyword: str
    arguments: tuple[Name | Numeral, ...]

    @property
    def names(self) -> list[Name]:
        return [argument for argument in self.arguments if isinstance(argument, Name)]

    @property
    def numerals(self) -> list[Numeral]:
        return [argument for argument in self.arguments if isinstance(argument, Numeral)]


@dataclass(frozen=True)
class Draft:
    """Plain statements or else macros, in the order written. `source` is the whole text that they came from."""

    statements: tuple[Statement, ...]
    source: str = field(default="", compare=False, repr=False)
    macros: tuple[Macro, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def problem(self) -> str | None:
        """The word problem, if the draft carries one."""
        return "\n".join(paragraph.text for paragraph in self.problems) or None

    @property
    def texts(self) -> list[str]:
        """The names of the macros, or else the labels."""
        names = (name.text for macro in self.macros for name in macro.names)
        return [*names, *(statement.text for statement in self.statements if not isinstance(statement, Link))]

    @cached_property
    def bars(self) -> dict[int, Bar]:
        """The bars by row, top row first."""
        return {s.row: s for s in sorted((s for s in self.statements if isinstance(s, Bar)), key=lambda s: s.row)}

    @cached_property
    def _rows(self) -> list[int]:
        return list(self.bars)

    @cached_property
    def braces(self) -> tuple[Brace, ...]:
        return tuple(s for s in self.statements if isinstance(s, Brace))

    @cached_property
    def links(self) -> tuple[Link, ...]:
        return tuple(s for s in self.statements if isinstance(s, Link))

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        return tuple(s for s in self.statements if isinstance(s, Group))

    def bars_under(self, mark: Link | Group) -> list[Bar]:
        rows = self._rows[bisect_left(self._rows, mark.first_row) : bisect_right(self._rows, mark.last_row)]
        return [self.bars[row] for row in rows]

    def off_boundary(self, mark: Brace | Link) -> list[tuple[Bar, Number]]:
        """Each place where the mark needs a boundary and finds none. A `VL` may pass beyond a shorter bar."""
        if isinstance(mark, Brace):
            needed = [(self.bars[mark.row], x) for x in (mark.start, mark.end)]
        else:
            ends = (mark.first_row, mark.last_row)
            needed = [(b, mark.x) for b in self.bars_under(mark) if b.row in ends or mark.x < b.boundaries[-1]]
        return [(bar, x) for bar, x in needed if x not in bar.boundary_at]
