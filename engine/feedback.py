"""Scoring a guess against a secret."""

from typing import NamedTuple


class Feedback(NamedTuple):
    """Symbols that are right and in place, and symbols that are right but elsewhere."""

    exact: int
    misplaced: int = 0


class Clue(NamedTuple):
    """A guess and the feedback that it got: one row of a board or of a puzzle."""

    guess: str
    feedback: Feedback


def score(secret: str, guess: str) -> Feedback:
    """Compare two codes of one length. Each symbol is matched at most once, in place first."""
    if len(secret) != len(guess):
        raise ValueError(f"{secret} and {guess} differ in length.")
    exact = sum(map(str.__eq__, secret, guess))
    common = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Feedback(exact, common - exact)
