"""A finished match with its reviews."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.models.match import Board, Match
from engine.solver import Review


@dataclass(frozen=True)
class Analysis:
    match: Match
    board: Board
    """The one that was asked for."""
    reviews: Mapping[int, Review]
    """By board number: the one asked for, and those of the others that are ready."""

    @property
    def review(self) -> Review:
        return self.reviews[self.board.number]


def reviewable(match: Match) -> list[Board]:
    """The boards that have something to analyse. None has while anybody may still be playing."""
    return [board for board in match.boards if match.over and board.moves and not board.conflict]
