"""How many guesses a variant takes when it is played well."""

from typing import NamedTuple


class Par(NamedTuple):
    average: float
    proved: bool
    """Whether no play has a lower average. Otherwise it is an estimate."""
    enough: int | None = None
    """So many guesses always suffice for minimax play; `None` if that was not worked out."""
