"""What `vary` may change in a macro draft, and the draft with other numbers."""

from dataclasses import replace

from ..dsl import Draft, Name, Numeral
from ..dsl.numbers import magnitude
from ..model.equations import as_sum
from ..model.givens import Given, Role
from ..solver.analysis import Analysis, force_empty
from .chooser import Choice, Structure
from .digits import renumbered
from .freedom import movable_givens


class MacroTemplate:
    def __init__(self, analysis: Analysis) -> None:
        model, search = analysis.model, analysis.search.restarted()
        force_empty(search)
        self._draft = model.draft
        sizes = [(as_sum(q), value) for q in model.variables if (value := search.value(q)) is not None]
        free = [given for given in movable_givens(analysis) if self._is_free(given, model.roles[given])]
        # A text writes a percentage or a ratio apart from its other numbers.
        plain = (given for given, role in model.roles.items() if role.kind != "ratio" and role.form != "percent")
        held = {given.value for given in plain if given not in free}
        equations = list(map(analysis.formulas.in_givens, analysis.search.equations))
        self.structure = Structure(model, equations, analysis.findings, sizes, [g for g in free if g.value not in held])

    def _is_free(self, given: Given, role: Role) -> bool:
        """Amounts and counts, and whole multiples that a text states. Any other may be the 60 of an hour."""
        return not role.form or (role.form == "multiple" and given.value.denominator == 1 and bool(self._draft.problem))

    def filled(self, structure: Structure, choice: Choice) -> Draft:
        places = {(given.line, given.place) for given in structure.varied}

        def changed(argument: Name | Numeral) -> Name | Numeral:
            if isinstance(argument, Name) or (argument.line, argument.column) not in places:
                return argument
            value = choice.givens[magnitude(argument.value)] * (1 if argument.value > 0 else -1)
            return replace(argument, value=value, digits=renumbered(argument.digits, choice.givens))

        macros = (replace(macro, arguments=tuple(map(changed, macro.arguments))) for macro in self._draft.macros)
        return replace(self._draft, macros=tuple(macros))
