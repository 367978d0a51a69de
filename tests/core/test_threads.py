"""Whatever twd sets up on first use must be safe when threads reach it together, so each test starts a new process."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import twd

PRELUDE = """
import os, sys, threading, time
from concurrent.futures import ThreadPoolExecutor
import twd

PLAIN = 'HL "Books" 0 42 18\\nHB "60" N 0 0 60\\nHB "18 left" S 0 42 60\\nHB "read?" S 0 0 42'
DOUBTFUL = PLAIN + '\\nHB "twelve squared, 三十三本" N 0 42 60'
MACROS = 'UNIT "kg"\\nGROUPS 24 "boxes" 4\\nASK "boxes"'

def together(*calls):
    '''Threads that start the calls at one moment give the results that one thread then gives.'''
    start = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as threads:
        results = list(threads.map(lambda call: (start.wait(), call())[1], calls))
    assert results == [call() for call in calls]

sys.setswitchinterval(1e-5)
"""
SCRIPTS = {
    "the grammar": "reward = twd.reward; together(*[lambda: reward(PLAIN, None, 42)] * 8)",
    "libraries that load late": """
twd.solve(PLAIN), twd.solve('AMOUNT "a" 3\\nTIMES "b" 2 "a"\\nASK "b"'), twd.draw(PLAIN)
together(lambda: twd.solve(MACROS), lambda: twd.solve(DOUBTFUL), lambda: twd.check(MACROS),
         lambda: twd.draw(PLAIN, "png"), lambda: twd.draw(PLAIN, "pdf"), lambda: twd.worksheet([MACROS]))
""",
    "every function": """
names = ["solve", "check", "prove", "fix", "draw", "export", "steps", "expand", "vary", "reward"]
together(*[lambda name=name, draft=draft: getattr(twd, name)(draft) for name in names for draft in (PLAIN, MACROS)])
""",
    "a fork during a first use": """
held = threading.Event()
def hold():
    with twd.first_use:
        held.set()
        time.sleep(0.3)
threading.Thread(target=hold).start()
assert held.wait(10)
if not (child := os.fork()):
    import signal
    signal.alarm(60)
    os._exit(twd.solve(PLAIN).status != "solved")
assert os.waitpid(child, 0)[1] == 0
""",
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_cold_process_is_safe_in_threads(name, tmp_path):
    done = subprocess.run([sys.executable, "-c", PRELUDE + SCRIPTS[name]], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def unguarded_imports(node, in_function=False):
    if isinstance(node, ast.With) and ast.unparse(node.items[0]).startswith(("first_use", "needs_extra")):
        return
    if in_function and isinstance(node, ast.Import | ast.ImportFrom):
        yield node.lineno
    for child in ast.iter_child_nodes(node):
        yield from unguarded_imports(child, in_function or isinstance(node, ast.FunctionDef))


def test_every_late_import_of_the_library_holds_the_lock():
    """A race between imports shows in few runs, so the source is checked too. `cli` and `visalg` run in one thread."""
    root = Path(twd.__file__).parent
    packages = {path.parent for path in root.glob("*/__init__.py")} - {root / "cli", root / "visalg"}
    sources = [path for package in packages for path in package.rglob("*.py")]
    found = [f"{path}:{line}" for path in sources for line in unguarded_imports(ast.parse(path.read_bytes()))]
    assert sources and not found
