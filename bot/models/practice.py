"""A practice puzzle and how its member is getting on."""

from dataclasses import dataclass

from engine.puzzles import Puzzle


@dataclass(frozen=True)
class Exercise:
    id: int
    puzzle: Puzzle
    answers: tuple[str, ...] = ()
    hints: int = 0
    gave_up: bool = False

    @property
    def solved(self) -> bool:
        return self.puzzle.answer in self.answers

    @property
    def over(self) -> bool:
        return self.solved or self.gave_up
