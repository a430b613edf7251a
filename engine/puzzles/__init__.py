"""Clue puzzles: reading, solving, proving and generating them."""

from engine.puzzles.conflicts import smallest_conflict
from engine.puzzles.generator import generate
from engine.puzzles.hints import Deduction, next_deduction
from engine.puzzles.odds import odds
from engine.puzzles.proof import DIFFICULTIES, Proof, Step
from engine.puzzles.puzzle import KINDS, Puzzle
from engine.puzzles.reading import (
    MAX_BYTES,
    MAX_CLUES,
    Reading,
    UnreadableError,
    read_clues,
    read_feedback,
    read_puzzle,
)
from engine.puzzles.replies import check_feedback
from engine.puzzles.solving import Solution, UnfitPuzzleError, puzzle_from_text, solve

__all__ = [
    "DIFFICULTIES",
    "KINDS",
    "MAX_BYTES",
    "MAX_CLUES",
    "Deduction",
    "Proof",
    "Puzzle",
    "Reading",
    "Solution",
    "Step",
    "UnfitPuzzleError",
    "UnreadableError",
    "check_feedback",
    "generate",
    "next_deduction",
    "odds",
    "puzzle_from_text",
    "read_clues",
    "read_feedback",
    "read_puzzle",
    "smallest_conflict",
    "solve",
]
