"""Making puzzles that have one answer."""

from random import Random

from engine.feedback import Clue
from engine.notation import counted
from engine.presets import get_variant
from engine.puzzles.proof import Proof, Step
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.space import space_of


def generate(kind: str, difficulty: str, rng: Random) -> Puzzle:
    """A puzzle with one answer, and the count of codes that each clue leaves."""
    variant = get_variant(kind)
    space = space_of(variant)
    while True:
        answer = variant.random_secret(rng)
        left, clues, steps = space.everything, list[Clue](), list[Step]()
        while left.bit_count() > 1:
            guess = variant.random_secret(rng)
            clue = Clue(guess, variant.score(answer, guess))
            if (
                guess != answer
                and (kind != "pin" or clue.feedback.exact == 1)
                and left & ~space.fitting(clue)
            ):
                left &= space.fitting(clue)
                clues.append(clue)
                steps.append(Step(f"Clue {len(clues)} leaves {counted(left.bit_count(), 'code')}."))
        if len(clues) <= 8:
            proof = Proof((*steps, Step(f"It is {answer}.")))
            return Puzzle(variant, kind, tuple(clues), answer, difficulty, proof, (steps[0].text,))
