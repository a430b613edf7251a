"""Proving a puzzle's answer in steps that a person can follow."""

from collections.abc import Sequence

from engine.budget import Budget
from engine.feedback import Clue
from engine.puzzles.checking import FlawedProofError, check_proof
from engine.puzzles.proof import DIFFICULTIES, Proof
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.search import Search
from engine.puzzles.wording.narration import narrate
from engine.variant import Variant

MAX_READABLE_STEPS = 40


def prove(variant: Variant, clues: Sequence[Clue], answer: str, budget: Budget | None = None) -> Proof | None:
    """A checked proof that `answer`, which must fit the clues, is the only code that does.

    None if there is no readable one; `OutOfBudgetError` if time runs out first.
    """
    try:
        steps = Search(variant, clues, answer, budget).easiest_steps()
        if not steps or len(steps) > MAX_READABLE_STEPS:
            return None
        proof = Proof(narrate(variant, clues, steps))
        check_proof(variant, clues, answer, proof)
    except (ExhaustedError, FlawedProofError):
        return None
    return proof


def grade(variant: Variant, clues: Sequence[Clue], answer: str) -> str:
    """The weakest reasoning that solves a puzzle for which `prove` has found a proof."""
    return DIFFICULTIES[Search(variant, clues, answer, None).splits_needed()]
