"""Random boards, over rules of every shape."""

from dataclasses import replace

from engine import Clue, get_variant
from engine.puzzles.space import space_of

VARIANTS = [
    *map(get_variant, ("pin", "master-number", "lock", "mastermind", "words", "5x3", "4x4-distinct", "2x5")),
    replace(get_variant("3x6"), name="exact-only with repeats", exact_only=True),
    replace(get_variant("lock"), name="no leading zero", guess_repeats=True, leading_zero=False),
]


def random_guess(variant, rng):
    if variant.guess_repeats and not variant.words and not variant.bans_leading_zero:
        return "".join(rng.choices(variant.symbols, k=variant.length))
    return variant.random_secret(rng)


def random_board(variant, rng, rows):
    secret = variant.random_secret(rng)
    guesses = (random_guess(variant, rng) for _ in range(rows))
    return secret, [Clue(guess, variant.score(secret, guess)) for guess in guesses]


def settled_board(variant, rng):
    """A secret, and guesses until it is the only code left."""
    space, (secret, clues) = space_of(variant), random_board(variant, rng, 200)
    rows = next(n for n in range(1, 200) if space.common(map(space.fitting, clues[:n])).bit_count() == 1)
    return secret, clues[:rows]
