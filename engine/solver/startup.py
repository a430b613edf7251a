"""Loading the kernels before they are needed."""

from engine.feedback import Clue, Feedback
from engine.presets import get_variant
from engine.solver.hints import hint
from engine.solver.kernels.compiler import mark_compiled


def warm_up() -> None:
    """Compile every kernel, or load it from the cache. This holds the GIL, so do it at start-up."""
    hint(get_variant("3x4"), [Clue("112", Feedback(1))])
    mark_compiled()
