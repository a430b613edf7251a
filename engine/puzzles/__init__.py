"""Clue puzzles: reading, solving, proving and generating them."""

from engine.puzzles.generator import generate
from engine.puzzles.proof import DIFFICULTIES, Proof, Step
from engine.puzzles.puzzle import KINDS, Puzzle
from engine.puzzles.reading import MAX_BYTES, MAX_CLUES, Reading, UnreadableError, read_clues, read_puzzle
from engine.puzzles.replies import check_feedback

__all__ = [
    "DIFFICULTIES",
    "KINDS",
    "MAX_BYTES",
    "MAX_CLUES",
    "Proof",
    "Puzzle",
    "Reading",
    "Step",
    "UnreadableError",
    "check_feedback",
    "generate",
    "read_clues",
    "read_puzzle",
]
