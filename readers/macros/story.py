"""Reads macros in order, as a story: `AFTER` means after the changes above."""

from networkx.utils import UnionFind

from ...dsl import Diagnostic, Draft, DraftError, Macro, Name, Numeral, error_at, format_numeral
from ...dsl.numbers import magnitude
from ...language import Message
from ...model.diagram import Diagram
from ...model.equations import Size, as_sum
from ...model.givens import MOST_LISTED, Given, Role
from ...model.graph import Model
from ...model.quantities import Quantity
from ...model.questions import Question
from ...model.relations import Amount, Change, Compare, Groups, Ratio, Regions, Relation, Same, Scale, Total
from ...model.units import Unit
from .idle_questions import idle_questions
from .misspelled_names import did_you_mean, idle_names
from .regions import SET_KEYWORDS, declared_sets, double_counts, memberships, selected_regions, set_error
from .unit_names import names_another_unit, unit_named

_CHANGES = ("GAIN", "LOSE", "GIVE")
_QUOTIENTS = {"ASK TIMES": "multiple", "ASK FRACTION": "fraction", "ASK PERCENT": "percent", "ASK RATIO": "ratio"}
_NO_DIAGRAM = Diagram(Draft(()))


def read_macros(draft: Draft) -> Model:
    """Returns the model of a macro draft. Raises `DraftError` for macros that make no sense."""
    if errors := list(idle_names(draft)):
        raise DraftError(errors, draft.source)
    story = _Story(draft)
    model = story.model()
    if errors := story.errors or list(idle_questions(model)):
        raise DraftError(errors, draft.source)
    if not model.relations:
        raise DraftError([error_at(draft.macros[0], "empty.relations")], draft.source)
    return model


class _Story:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.errors: list[Diagnostic] = []
        self._quantities: dict[tuple[str, int] | tuple[str, ...], Quantity] = {}
        self._stages: dict[str, int] = {}
        self._relations: list[Relation] = []
        self._roles: dict[Given, Role] = {}
        self._sets = declared_sets(draft)

    def model(self) -> Model:
        unit, asked = None, []
        for macro in self._draft.macros:
            if macro.keyword == "UNIT":
                unit = unit_named(macro.names[0].text)
            elif macro.keyword.startswith("ASK"):
                asked.append((macro, [self._quantity(name) for name in macro.names]))
            elif macro.keyword in SET_KEYWORDS:
                self._read_sets(macro)
            elif macro.keyword in _CHANGES:
                self._read_change(macro)
            else:
                self._relations.append(self._relation(macro))
        variables = tuple(self._quantities.values())
        for quantity in variables:
            quantity.last_stage = self._stages.get(quantity.name, 0)
        self._note_counts()
        if unit:
            self._measure_in(unit)
        questions = tuple(_question(macro, operands) for macro, operands in asked)
        warnings = tuple(double_counts(self._draft, self._sets))
        return Model(
            self._draft, _NO_DIAGRAM, variables, tuple(self._relations), questions, self._roles, unit, warnings=warnings
        )

    def _relation(self, macro: Macro) -> Relation:
        line, sizes = macro.line, list(map(self._size, macro.arguments))
        named = [size for size in sizes if isinstance(size, Quantity)]
        givens = [size for size in sizes if isinstance(size, Given)]
        match macro.keyword:
            case "AMOUNT":
                named[0].may_be_empty |= not givens[0].value
                return Amount(line, named[0], givens[0])
            case "SAME":
                return Same(line, *named)
            case "MORE" | "LESS":
                sign = 1 if macro.keyword == "MORE" else -1
                return Compare(line, named[0], sign, sizes[1], named[-1], self._is_share(macro, sizes[1]))
            case "TIMES" if len(givens) == 1 and givens[0].value == 1:
                return Same(line, *named)
            case "TIMES":
                factor, *offset = macro.numerals
                form = "multiple" if factor.form == "decimal" else factor.form
                self._roles[givens[0]] = Role("factor", form)
                sign = -1 if offset and offset[0].value < 0 else 1
                return Scale(line, named[0], givens[0], named[1], form, givens[1] if offset else None, sign)
            case "RATIO":
                self._roles |= dict.fromkeys(givens, Role("ratio"))
                return Ratio(line, tuple(givens), tuple(named))
            case "TOTAL":
                return Total(line, sizes[0], tuple(named[-(len(sizes) - 1) :]))
        return Groups(line, *sizes)

    def _note_counts(self) -> None:
        """A given number of groups is a factor. It may count a few listed things, or an average's parts."""
        parts = {r.whole: len(r.parts) for r in self._relations if isinstance(r, Total)}
        for r in self._relations:
            if isinstance(r, Groups) and isinstance(r.count, Given):
                is_listed = r.count.value in (*range(2, MOST_LISTED + 1), parts.get(r.total))
                self._roles[r.count] = Role("factor", counts_listed=is_listed)

    def _is_share(self, macro: Macro, step: Size) -> bool:
        """`1/4 more` and `25% more` are shares of the base, while `0.25 more` is an amount."""
        if not isinstance(step, Given) or (form := macro.numerals[0].form) == "decimal":
            return False
        self._roles[step] = Role("factor", form)
        return True

    def _read_change(self, macro: Macro) -> None:
        owner = macro.names[0]
        base = self._at(owner.text, self._stages.get(owner.text, 0) if owner.after else 0)
        step = self._size(macro.arguments[1])
        is_share = self._is_share(macro, step)
        if macro.keyword == "GIVE":
            receiver = macro.names[-1].text
            moves = [(owner.text, -1, receiver), (receiver, 1, owner.text)]
        else:
            moves = [(owner.text, 1 if macro.keyword == "GAIN" else -1, "")]
        for name, sign, partner in moves:
            stage = self._stages.get(name, 0)
            before, after = self._at(name, stage), self._at(name, stage + 1)
            after.may_be_empty, self._stages[name] = sign < 0, stage + 1
            self._relations.append(Change(macro.line, before, sign, step, base, after, is_share, partner))

    def _read_sets(self, macro: Macro) -> None:
        size = self._size(macro.arguments[0])
        if error := set_error(macro, self._sets):
            self.errors.append(error)
            return
        regions = list(map(self._region, memberships(self._sets)))
        self._relations.append(selected_regions(macro, size, regions))
        if macro.keyword == "SETS":
            for name in self._sets:
                members = tuple(region for region in regions if name in region.inside)
                self._relations.append(Regions(macro.line, self._at(name, 0), members, "member"))
        elif isinstance(size, Quantity):
            size.may_be_empty = True

    def _size(self, argument: Name | Numeral) -> Size:
        if isinstance(argument, Name):
            return self._quantity(argument)
        given = Given(magnitude(argument.value), format_numeral(argument), argument.line, argument.column)
        self._roles[given] = _AMOUNT
        return given

    def _quantity(self, name: Name) -> Quantity:
        stage = self._stages.get(name.text, 0)
        if name.after and not stage:
            advice = did_you_mean(name.text, self._stages)
            self.errors.append(Diagnostic.of(Message("no-change", name=name.text), name, advice=advice))
        return self._at(name.text, stage if name.after else 0)

    def _at(self, name: str, stage: int) -> Quantity:
        if (name, stage) not in self._quantities:
            self._quantities[name, stage] = Quantity(self._new_unknown(), name, stage=stage)
        return self._quantities[name, stage]

    def _region(self, inside: tuple[str, ...]) -> Quantity:
        return self._quantities.setdefault(
            inside, Quantity(self._new_unknown(), inside=inside, sets=self._sets, may_be_empty=True)
        )

    def _new_unknown(self) -> tuple[tuple[int, int], ...]:
        return ((len(_NO_DIAGRAM.x) + len(self._quantities), 1),)

    def _measure_in(self, unit: Unit) -> None:
        """Gives the unit to every amount. A number of groups has none, and nor has whatever is compared with one."""
        alike: UnionFind[Size] = UnionFind()
        for relation in self._relations:
            alike.union(*(size for size in _in_one_unit(relation, unit) if isinstance(size, Quantity)))
        groups = [r for r in self._relations if isinstance(r, Groups)]
        unknown = {alike[size] for r in groups for size in r.sizes if size not in _in_one_unit(r, unit)}
        unknown.update(alike[r.count] for r in groups)
        for quantity in self._quantities.values():
            quantity.unit = None if alike[quantity] in unknown else unit
        for relation in self._relations:
            if all(size.unit for size in _in_one_unit(relation, unit) if isinstance(size, Quantity)):
                amounts = [given for given in relation.givens() if self._roles[given] is _AMOUNT]
                self._roles |= dict.fromkeys(amounts, Role("amount", unit=unit))


_AMOUNT = Role("amount")


def _in_one_unit(relation: Relation, unit: Unit) -> tuple[Size, ...]:
    if not isinstance(relation, Groups):
        return relation.sizes
    # In `GROUPS "Car" 80 "Hours"` the count and the size have changed places, and the hours are no kilometres.
    is_swapped = isinstance(relation.each, Quantity) and names_another_unit(relation.each.name, unit)
    return (relation.total,) if is_swapped else (relation.total, relation.each)


def _question(macro: Macro, operands: list[Quantity]) -> Question:
    first, *others = operands
    if macro.keyword in _QUOTIENTS:
        return Question(macro.line, _QUOTIENTS[macro.keyword], (first,), base=as_sum(others[0]))
    unit = first.unit if all(other.unit for other in others) else None
    if macro.keyword == "ASK DIFF":
        return Question(macro.line, "amount", (first,), others[0], unit=unit, either_way=True)
    return Question(macro.line, "amount", tuple(operands), unit=unit)
