"""twd proves, solves, draws and exports bar models of word problems."""

import os
from importlib import import_module
from threading import RLock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api.comparison import equivalent as equivalent
    from .api.expansions import expand as expand
    from .api.exports import export as export
    from .api.fixes import fix as fix
    from .api.images import draw as draw
    from .api.solutions import solve as solve
    from .api.variations import Variant as Variant
    from .api.variations import vary as vary
    from .api.verdicts import check as check
    from .api.verdicts import prove as prove
    from .api.worked_steps import steps as steps
    from .api.worksheets import worksheet as worksheet
    from .drafting.loop import ask as ask
    from .dsl import Diagnostic as Diagnostic
    from .dsl import Draft as Draft
    from .dsl import DraftError as DraftError
    from .dsl import TwdError as TwdError
    from .dsl import format_draft as format_draft
    from .dsl import parse as parse
    from .solver.solution import Answer as Answer
    from .solver.solution import Solution as Solution
    from .verifier.verdict import Repair as Repair
    from .verifier.verdict import Verdict as Verdict
    from .visalg.rewards import Unscored as Unscored
    from .visalg.rewards import reward as reward
    from .visalg.rewards import trl_reward as trl_reward
    from .visalg.rewards import verl_reward as verl_reward
    from .working.steps import Steps as Steps

# Held for whatever is set up on first use. Two threads that import parts of one library at once can each meet the
# other's half-made module, and textX builds every grammar with one shared parser.
first_use = RLock()
if hasattr(os, "register_at_fork"):
    # A child that was forked while another thread held the lock would wait for it for ever.
    os.register_at_fork(before=first_use.acquire, after_in_parent=first_use.release, after_in_child=first_use.release)

# Each name loads its module on first use, so that `import twd` does not wait for z3, SymPy or matplotlib.
_MODULES = {
    "api.verdicts": ("check", "prove"),
    "api.images": ("draw",),
    "api.expansions": ("expand",),
    "api.comparison": ("equivalent",),
    "api.exports": ("export",),
    "api.fixes": ("fix",),
    "api.solutions": ("solve",),
    "api.worked_steps": ("steps",),
    "api.variations": ("Variant", "vary"),
    "api.worksheets": ("worksheet",),
    "drafting.loop": ("ask",),
    "dsl": ("Diagnostic", "Draft", "DraftError", "TwdError", "format_draft", "parse"),
    "solver.solution": ("Answer", "Solution"),
    "verifier.verdict": ("Repair", "Verdict"),
    "visalg.rewards": ("Unscored", "reward", "trl_reward", "verl_reward"),
    "working.steps": ("Steps",),
}
_MODULE_OF = {name: module for module, names in _MODULES.items() for name in names}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with first_use:
        globals()[name] = getattr(import_module(f".{_MODULE_OF[name]}", __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
