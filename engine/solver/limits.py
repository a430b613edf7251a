"""Refusing work that is too large or has taken too long, with the limit named."""

from engine.budget import Budget
from engine.errors import OutOfBudgetError


def check_size(work: str, size: int, limit: int, things: str) -> None:
    if size > limit:
        raise OutOfBudgetError(f"{work} takes at most {limit:,} {things}, and here there are {size:,}.")


def check_time(work: str, budget: Budget | None) -> None:
    if budget is not None and budget.expired:
        raise OutOfBudgetError(f"{work} did not finish within its limit of {round(budget.seconds, 2):g} s.")
