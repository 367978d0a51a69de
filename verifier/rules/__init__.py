"""One rule a file, holding its check and its documentation."""

from importlib import import_module
from pkgutil import iter_modules

from ..results import CRITICAL, MINOR
from ..rule import Rule

_found: list[Rule] = [import_module(f".{module.name}", __name__).RULE for module in iter_modules(__path__)]
RULES = {rule.code: rule for rule in sorted(_found, key=lambda r: ((CRITICAL + MINOR).index(r.criterion), r.code))}
