"""The evil codemaker, and what else a game needs to know about the codes that still fit."""

from collections.abc import Sequence
from random import Random

from engine.feedback import Clue, Feedback
from engine.solver import candidates, partition, remaining
from engine.solver.position import Position
from engine.variant import Variant


def evil_reply(variant: Variant, clues: Sequence[Clue], guess: str) -> Feedback:
    """The truthful reply that leaves the most codes; among equals, the one that flatters least.

    It therefore concedes a win only when the guess is the one code left.
    """
    parts = partition(variant, clues, guess)
    return max(parts, key=lambda reply: (parts[reply], -reply.exact, -reply.misplaced))


def some_secret(variant: Variant, clues: Sequence[Clue]) -> str:
    """A code that fits every clue."""
    return candidates(variant, clues, limit=1)[0]


def random_secret_left(variant: Variant, clues: Sequence[Clue], rng: Random) -> str:
    """A code that fits every clue, each one equally likely."""
    position = Position.playable(variant, clues)
    return position.space.text(position.secrets[rng.randrange(len(position))])


def codes_left(variant: Variant, clues: Sequence[Clue]) -> list[int]:
    """How many codes fit after each clue in turn."""
    return [remaining(variant, clues[:played]) for played in range(1, len(clues) + 1)]
