"""What a position and a guess are worth: proved if the budget allows, and otherwise estimated."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.feedback import Clue
from engine.solver import greedy
from engine.solver.estimates import Estimator
from engine.solver.limits import counted_budget
from engine.solver.optimal import Prover
from engine.solver.position import Position
from engine.solver.strategies import ENTROPY
from engine.variant import Variant

_KEPT_BACK = 0.3
"""Seconds of the budget that a search leaves for the estimate, should it fail."""


@dataclass(frozen=True)
class Value:
    """A guess, and what it costs with best play afterwards."""

    guess: str
    total: float
    """Further guesses, this one included, summed over the secrets that fit. Whole if `proved`."""
    proved: bool


@dataclass(frozen=True)
class Appraisal:
    remaining: int
    """How many secrets fit the clues. A total divided by this is an average."""
    best: Value
    played: Value
    """Never below `best`, and proved only if that is."""


def appraise(
    variant: Variant, clues: Sequence[Clue], guess: str, *, budget: Budget | None = None
) -> Appraisal:
    """Weigh any legal guess against the best one. When the time runs out it estimates, and never fails."""
    position = Position.playable(variant, clues)
    position.number(guess)
    prover = hopeful_prover(position, budget)
    try:
        solution = prover.solve(position)
    except OutOfBudgetError:
        return _estimated(position, guess, budget)
    best = Value(position.space.text(solution.guess), solution.total, proved=True)
    with suppress(OutOfBudgetError):
        return Appraisal(len(position), best, Value(guess, prover.total_with(guess), proved=True))
    estimator = Estimator(position)
    loss = max(0.0, estimator.total(guess) - estimator.total(best.guess))
    return Appraisal(len(position), best, Value(guess, best.total + loss, proved=False))


def hopeful_prover(position: Position, budget: Budget | None) -> Prover:
    """A prover that gives up in time for an estimate, and at once if it has no chance."""
    if budget is None:
        return Prover(position, counted_budget(200))
    seconds = budget.remaining
    return Prover(position, budget.at_most(max(seconds - _KEPT_BACK, seconds * 0.7)))


def _estimated(position: Position, guess: str, budget: Budget | None) -> Appraisal:
    estimator = Estimator(position)
    favourite = position.space.text(greedy.choose(position, ENTROPY, budget).guess)
    rival, played = (Value(code, estimator.total(code), proved=False) for code in (favourite, guess))
    return Appraisal(len(position), played if played.total <= rival.total else rival, played)
