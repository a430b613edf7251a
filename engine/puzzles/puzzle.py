"""A puzzle with one answer and its proof, whole and ready to store."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.feedback import Clue, Feedback
from engine.puzzles.facts import broken_clues
from engine.puzzles.proof import Proof
from engine.puzzles.rating import estimate_rating
from engine.puzzles.space import space_of
from engine.variant import Variant


@dataclass(frozen=True)
class Puzzle:
    variant: Variant
    kind: str
    clues: tuple[Clue, ...]
    answer: str
    difficulty: str
    proof: Proof
    hints: tuple[str, ...] = ()
    """Up to three deductions, to be given in order. Together they still leave the answer open."""

    @property
    def key_clue(self) -> int:
        """The number, from 1, of the clue without which the most codes would fit."""
        space = space_of(self.variant)
        sets = [*map(space.fitting, self.clues)]
        leaving = space.breaking_one if self.false_clue else space.common
        counts = [leaving(sets[:i] + sets[i + 1 :]).bit_count() for i in range(len(sets))]
        return counts.index(max(counts)) + 1

    @property
    def false_clue(self) -> int | None:
        """The number, from 1, of the one clue that is false. None if all are true."""
        return next(iter(self.broken_by(self.answer)), None)

    def broken_by(self, code: str) -> tuple[int, ...]:
        """The numbers of the clues that `code` does not fit."""
        return broken_clues(self.variant, self.clues, code)

    @cached_property
    def rating(self) -> int:
        """An estimate, from the proof, of the rating of a solver who would solve it half the time."""
        return estimate_rating(self.variant, self.clues, self.proof)

    def to_dict(self) -> dict[str, Any]:
        """The puzzle in JSON's types, which `from_dict` restores."""
        return {
            "variant": self.variant.to_dict(),
            "kind": self.kind,
            "clues": [{"guess": guess, **feedback._asdict()} for guess, feedback in self.clues],
            "answer": self.answer,
            "difficulty": self.difficulty,
            "proof": self.proof.to_dict(),
            "hints": list(self.hints),
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Puzzle":
        return cls(
            Variant.from_dict(stored["variant"]),
            stored["kind"],
            tuple(
                Clue(clue["guess"], Feedback(clue["exact"], clue["misplaced"])) for clue in stored["clues"]
            ),
            stored["answer"],
            stored["difficulty"],
            Proof.from_dict(stored["proof"]),
            tuple(stored.get("hints", ())),
        )
