"""Proving a puzzle's answer in steps that a person can follow."""

import logging
from collections.abc import Sequence

from engine.budget import Budget
from engine.feedback import Clue
from engine.puzzles.checking import FlawedProofError, check_proof, check_reasoning
from engine.puzzles.facts import Fact
from engine.puzzles.proof import DIFFICULTIES, Proof, Step
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.liar import search_for
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.unfinished import plain_findings
from engine.puzzles.wording.narration import narrate
from engine.variant import Variant

MAX_READABLE_STEPS = 40
MAX_STEP_WORDS = 45
_WORDS_PER_STEP = 5
"""What one more step costs a reader, beyond its own words."""

log = logging.getLogger(__name__)


def prove(variant: Variant, clues: Sequence[Clue], answer: str, budget: Budget | None = None) -> Proof | None:
    """A checked proof that `answer`, which must fit the clues, is the only code that does.

    If it breaks one clue, the proof is that no other code breaks exactly one.
    None if there is no readable one; `OutOfBudgetError` if time runs out first.
    """
    try:
        found = search_for(variant, clues, answer, budget).candidates()
    except ExhaustedError:
        return None
    readable = [Proof(narrate(variant, clues, steps)) for steps in found if len(steps) <= MAX_READABLE_STEPS]
    proof = min(readable, key=_reading_cost, default=None)
    return proof if proof and is_sound(variant, clues, answer, proof) else None


def _reading_cost(proof: Proof) -> tuple[bool, int]:
    too_long = any(step.words > MAX_STEP_WORDS for step in proof.steps)
    return too_long, proof.words + _WORDS_PER_STEP * len(proof.steps)


def narrow(variant: Variant, clues: Sequence[Clue], budget: Budget | None = None) -> tuple[Step, ...]:
    """Checked steps, with no case split, to what is in, out or placed in every code that fits."""
    try:
        steps = plain_findings(Board(variant, clues), budget)
    except ExhaustedError:
        return ()
    return narrate(variant, clues, steps) if passes_check(variant, clues, steps) else ()


def grade(variant: Variant, clues: Sequence[Clue], answer: str) -> str:
    """The weakest reasoning that solves a puzzle for which `prove` has found a proof."""
    return DIFFICULTIES[search_for(variant, clues, answer, None).splits_needed()]


def is_sound(variant: Variant, clues: Sequence[Clue], answer: str, proof: Proof) -> bool:
    """Whether a whole proof passes its check. A failure is logged as an error."""
    try:
        check_proof(variant, clues, answer, proof)
    except FlawedProofError as flaw:
        _report(variant, flaw)
        return False
    return True


def passes_check(
    variant: Variant,
    clues: Sequence[Clue],
    steps: Sequence[Step],
    known: Sequence[Fact] = (),
    suspects: Sequence[int] = (),
) -> bool:
    """Whether steps follow from the clues and what is `known`. A failure is logged as an error."""
    try:
        check_reasoning(variant, clues, steps, known, suspects)
    except FlawedProofError as flaw:
        _report(variant, flaw)
        return False
    return True


def _report(variant: Variant, flaw: FlawedProofError) -> None:
    # The clues stay out of the log, since they may give away an open game or tomorrow's puzzle.
    log.error("A proof failed its check and was withheld (rules %s). %s", variant.fingerprint, flaw)
