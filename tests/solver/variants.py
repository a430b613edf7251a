"""Small variants that between them use every rule."""

import string
from random import Random

from engine import Budget, Clue, Feedback, Game, Style, Variant
from engine.words import WordList


def sized(name, length, symbol_count, **rules):
    return Variant(name=name, length=length, symbol_count=symbol_count, max_guesses=30, **rules)


def worded(name, secrets, others, **rules):
    words = WordList(name, tuple(sorted(set(secrets))), tuple(sorted({*secrets, *others})))
    return sized(name, len(secrets[0]), 26, style=Style.LETTERS, words=words, **rules)


def long_words(count):
    rng = Random(8)
    return ["".join(rng.choices(string.ascii_uppercase, k=4) * 2) for _ in range(count)]


DISTINCT = {"repeats": False, "guess_repeats": False}
_SECRETS = "BAT CAT HAT MAT RAT SAT TAB ACT ART TAR ZOO TOO TOT BOB COB ROB HOT".split()  # noqa: SIM905
_OTHERS = "HMM BRR CHM AAH ZZZ ORB ARC".split()  # noqa: SIM905

SMALL = [
    sized("repeats", 3, 3),
    sized("short", 2, 6),
    sized("long", 5, 2),
    sized("distinct", 3, 5, **DISTINCT),
    sized("orderings", 4, 4, **DISTINCT),
    sized("free guesses", 3, 4, repeats=False),
    sized("exact only", 3, 3, exact_only=True),
    sized("pin", 2, 5, repeats=False, exact_only=True),
    sized("hard", 3, 4, hard=True),
    sized("hard free guesses", 3, 5, repeats=False, hard=True),
    sized("hard pin", 3, 4, repeats=False, hard=True, exact_only=True),
    worded("words", _SECRETS, _OTHERS),
    worded("hard words", _SECRETS, _OTHERS, hard=True),
]
"""Small enough for a naive exact search."""

WIDE = [
    sized("no leading zero", 2, 10, leading_zero=False),
    sized("no leading zero, distinct", 3, 10, leading_zero=False, **DISTINCT),
    sized("eight places", 8, 2),
    worded("long words", long_words(40), long_words(90)),
]


def named(variant):
    return variant.name


def clues_of(text):
    """Clues written as `1122 1,0; 3456 0,2`."""
    rows = [row.split() for row in text.split(";")]
    return [Clue(guess, Feedback(*map(int, reply.split(",")))) for guess, reply in rows]


def spent():
    return Budget(0, lambda: 0)


def legal_guesses(variant, clues):
    game = Game(variant, None, tuple(clues))
    return [guess for guess in variant.guesses() if not (variant.hard and game.broken_clue(guess))]


def random_clues(variant, turns, rng):
    """The clues of a game played at random, which stops short of winning."""
    secret, clues = variant.random_secret(rng), []
    for _ in range(turns):
        if guesses := [guess for guess in legal_guesses(variant, clues) if guess != secret]:
            guess = rng.choice(guesses)
            clues.append(Clue(guess, variant.score(secret, guess)))
    return clues
