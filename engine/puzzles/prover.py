"""Proving a puzzle's answer in steps that a person can follow."""

from collections.abc import Sequence

from engine.budget import Budget
from engine.feedback import Clue
from engine.puzzles.narration import narrate
from engine.puzzles.proof import Proof
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.search import Search
from engine.variant import Variant

MAX_READABLE_STEPS = 40


def prove(variant: Variant, clues: Sequence[Clue], answer: str, budget: Budget | None = None) -> Proof | None:
    """A proof that `answer`, which must fit the clues, is the only code that does.

    None if there is no readable one; `OutOfBudgetError` if time runs out first.
    """
    try:
        steps = Search(variant, clues, answer, budget).steps()
    except ExhaustedError:
        return None
    return Proof(narrate(variant, clues, steps)) if steps and len(steps) <= MAX_READABLE_STEPS else None
