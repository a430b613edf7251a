"""Code spaces, strategies and exact search. Importing this package loads the compiler.

Every function may be called from several threads at once.
"""

from engine.solver.hints import Hint, hint
from engine.solver.kernels.compiler import is_compiled
from engine.solver.position import candidates, partition, remaining
from engine.solver.startup import warm_up
from engine.solver.strategies import STRATEGIES

__all__ = ["STRATEGIES", "Hint", "candidates", "hint", "is_compiled", "partition", "remaining", "warm_up"]
