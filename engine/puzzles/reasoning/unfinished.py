"""Short arguments from a board that may still leave many codes."""

from collections.abc import Iterator, Sequence

from engine.budget import Budget
from engine.feedback import Clue
from engine.puzzles.proof import Step
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.grid import Move
from engine.puzzles.reasoning.reasoner import Line, Reasoner
from engine.puzzles.reasoning.splits import Fork
from engine.puzzles.reasoning.trimming import claims, effort, to_steps, trim
from engine.variant import Variant

_MAX_PLAIN_STEPS, _MAX_SPLIT_STEPS = 4, 7
_FRESH = 1.6
"""How much more an argument is worth if it uses the latest guess."""


def arguments(variant: Variant, clues: Sequence[Clue], budget: Budget | None) -> Iterator[list[list[Step]]]:
    """The plain arguments, then those with one case split; in each batch the most rewarding come first."""
    board = Board(variant, clues)
    reasoner = Reasoner(board, budget)
    line = reasoner.follow(Line(0, board.given))
    if line.fails:
        return
    yield _ranked(board, [line.moves[:end] for end in range(1, len(line.moves) + 1)], _MAX_PLAIN_STEPS)
    fork = Fork(reasoner, line)
    # A limit on how often a symbol appears is not worth a case split.
    splits = fork.splits(
        claims(fork.undecided & ~board.grid.beyond[2], fork.undecided & ~board.grid.beyond[1])
    )
    yield _ranked(board, [(*line.moves, split) for split in splits], _MAX_SPLIT_STEPS)


def _ranked(board: Board, lines: Sequence[Sequence[Move]], longest: int) -> list[list[Step]]:
    scored = []
    for moves in lines:
        kept = trim(board, moves, claims(moves[-1].yes, moves[-1].no))
        steps = to_steps(board, kept)
        placed = sum(step.move.yes for step in kept) & ~board.grid.presences
        if len(steps) <= longest and placed.bit_count() < board.variant.length:
            news = _FRESH if any(len(board.clues) in step.clues + step.asides for step in steps) else 1
            scored.append((effort(kept) / _worth(board, moves[-1]) / news, steps))
    return [steps for _, steps in sorted(scored, key=lambda pair: pair[0])]


def _worth(board: Board, move: Move) -> float:
    """A player would rather learn what is right than what is wrong, and has seen a clue of nothing right."""
    presences = board.grid.presences
    if move.yes:
        return 4 if move.yes & ~presences else 3
    if not move.no & presences & ~board.grid.beyond[1]:
        return 0.5
    return 2 if move.given_yes or move.given_no or move.case or len(move.clues) > 1 else 0.6
