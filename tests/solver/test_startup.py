"""Starting in a new process, from the cache that an earlier start left."""

import subprocess
import sys
from pathlib import Path

from engine.solver import is_compiled, warm_up

EVERYTHING = """
import gc
from dataclasses import replace
from numba.core.dispatcher import Dispatcher
from engine import Clue, get_variant, solver

assert solver.is_compiled()
solver.warm_up()
kernels = [thing for thing in gc.get_objects() if isinstance(thing, Dispatcher) and thing.signatures]
loaded = sum(len(kernel.signatures) for kernel in kernels)
for variant in (get_variant("3x5"), replace(get_variant("lock"), hard=True), get_variant("4x4-distinct")):
    guess = next(variant.guesses())
    clues = [Clue(guess, variant.score(max(variant.secrets()), guess))]
    solver.appraise(variant, [], guess)
    for name in solver.STRATEGIES.keys() - {"static", "random"}:
        solver.hint(variant, clues, strategy=name)
        solver.evaluate(variant, name)
solver.hint(get_variant("5x8"), [])
kernels = [thing for thing in gc.get_objects() if isinstance(thing, Dispatcher) and thing.signatures]
print(sum(len(kernel.signatures) for kernel in kernels) - loaded)
print(sum(kernel.stats.cache_misses.total() for kernel in kernels))
"""


def python(code):
    root = Path(__file__).parents[2]
    return subprocess.run(
        [sys.executable, "-c", code], cwd=root, capture_output=True, text=True, check=True
    ).stdout


def test_a_second_start_compiles_nothing_then_or_later():
    warm_up()
    assert is_compiled()
    assert python(EVERYTHING).split() == ["0", "0"]


def test_score_loads_no_compiler():
    code = "import sys, bot.cli; bot.cli.app(['score', '2468', '1248'], standalone_mode=False)"
    assert python(code + "; print('numba' in sys.modules)").split() == ["XOO", "False"]
