"""The source keeps to docs/architecture.md."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import networkx as nx

import twd

ROOT = Path(twd.__file__).parent
PACKAGES = [
    *("language", "dsl", "model", "readers", "solver", "verifier", "layout", "variants", "render", "working"),
    *("geogebra_export", "api", "grading", "drafting", "visalg", "web", "cli"),
]


def imports():
    """Each module with those that it imports, also inside a function or only for its types."""
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    names = {path: ".".join(("twd", *path.relative_to(ROOT).with_suffix("").parts)) for path in paths}
    modules = {name.removesuffix(".__init__") for name in names.values()}
    for path, name in names.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                source = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                for alias in node.names:
                    imported = f"{source}.{alias.name}" if f"{source}.{alias.name}" in modules else source
                    if imported != "twd":
                        yield name.removesuffix(".__init__"), imported


IMPORTS = sorted(set(imports()))


def package(module):
    return module.split(".")[1]


def test_a_package_imports_only_from_earlier_ones():
    assert [(a, b) for a, b in IMPORTS if PACKAGES.index(package(a)) < PACKAGES.index(package(b))] == []


def test_no_modules_import_each_other():
    assert [circle for circle in nx.strongly_connected_components(nx.DiGraph(IMPORTS)) if len(circle) > 1] == []


def test_the_reading_of_a_label_stays_with_the_readers():
    """One module starts the reader, and one rewrites a label that it found to leak."""
    outside = {a for a, b in IMPORTS if b.startswith("twd.readers.diagrams") and package(a) != "readers"}
    assert outside == {"twd.solver.analysis", "twd.verifier.repairs.unleak"}
