"""Loading the kernels before they are needed."""

from engine.feedback import Clue, Feedback
from engine.presets import get_variant
from engine.solver.hints import hint
from engine.solver.kernels.compiler import mark_compiled
from engine.solver.static import find_static_set


def warm_up() -> None:
    """Compile every kernel, or load it from the cache. This holds the GIL, so do it at start-up."""
    variant = get_variant("2x5")
    for strategy in ("simple", "knuth", "optimal-capped"):
        hint(variant, [Clue("11", Feedback(1))], strategy=strategy)
    find_static_set(variant, effort=0)
    mark_compiled()
