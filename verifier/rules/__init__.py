"""One rule a file, holding its check and its documentation."""

from importlib import import_module
from pkgutil import iter_modules

from ..rule import CodedRule
from ..verdict import CRITICAL, MINOR

_found: list[CodedRule] = [import_module(f".{module.name}", __name__).RULE for module in iter_modules(__path__)]
RULES = {rule.code: rule for rule in sorted(_found, key=lambda r: ((CRITICAL + MINOR).index(r.criterion), r.code))}
