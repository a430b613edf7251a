"""A finished match with its reviews."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.models.match import Board, Match
from engine.solver import Review


@dataclass(frozen=True)
class Analysis:
    match: Match
    board: Board
    """The one that was asked for."""
    reviews: Mapping[int, Review]
    """By board number: the one asked for, and those of the others that are ready."""
    rounds: Mapping[int, int] = field(default_factory=dict)
    """With several rounds, `match` has only this one's boards, and here is a board to open for each."""

    @property
    def review(self) -> Review:
        return self.reviews[self.board.number]

    def rows_to_teach(self, user_id: int) -> list[int]:
        """The member's own guesses, or everybody's if they made none here, less those that a hint named."""
        seat, rows = self.match.seat_of(user_id), dict(enumerate(self.board.moves, 1))
        own = [row for row, move in rows.items() if seat and move.seat == seat.number]
        told = {(hint.position + 1, hint.told) for hint in self.match.hints_on(self.board)}
        return [row for row in own or rows if (row, rows[row].guess) not in told]


def reviewable(match: Match) -> list[Board]:
    """The boards to analyse, best result first. There are none while anybody may still be playing."""
    boards = [board for board in match.boards if match.over and board.moves and not board.conflict]
    return sorted(boards, key=lambda board: _place(match, board))


def _place(match: Match, board: Board) -> tuple[bool, int, float]:
    return not match.game(board).won, len(board.moves), board.seconds_taken
