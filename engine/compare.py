"""Scoring two typed codes when no game says what the rules are."""

import string
from typing import NamedTuple

from engine.code import read_guess, read_secret, spell
from engine.errors import MalformedCodeError
from engine.feedback import Feedback, score
from engine.notation import Notation
from engine.variant import MAX_LENGTH, MIN_LENGTH, Variant

_DIGITS = Variant(name="digits", length=MIN_LENGTH, symbol_count=10)


class Comparison(NamedTuple):
    secret: str
    guess: str
    feedback: Feedback
    text: str


def compare(
    secret: str, guess: str, variant: Variant | None = None, notation: Notation | None = None
) -> Comparison:
    """Score `guess` against `secret`. With no variant, any two codes or words of one length will do."""
    if variant is not None:
        secret, guess = read_secret(variant.with_any_word(), secret), read_guess(variant, guess)
        feedback = variant.score(secret, guess)
        text = (notation or variant.notation).write(feedback, exact_only=variant.exact_only)
        return Comparison(secret, guess, feedback, text)
    secret, guess = _read_pair(secret, guess)
    if len(secret) != len(guess):
        raise MalformedCodeError(
            f"The secret has {len(secret)} symbols and the guess has {len(guess)}. "
            "They must be the same length."
        )
    if not MIN_LENGTH <= len(secret) <= MAX_LENGTH:
        raise MalformedCodeError(f"A code has {MIN_LENGTH} to {MAX_LENGTH} symbols, not {len(secret)}.")
    feedback = score(secret, guess)
    return Comparison(secret, guess, feedback, (notation or Notation.XO).write(feedback))


def _read_pair(*texts: str) -> list[str]:
    words = [text.strip().upper() for text in texts]
    all_words = all(word and not word.strip(string.ascii_uppercase) for word in words)
    # BLUE and PINK are two words to compare; as colours they would be codes of one symbol.
    if all_words and all(len(word) <= MAX_LENGTH for word in words):
        return words
    try:
        return [spell(_DIGITS, text, "Use two codes of digits or colours, or two words.") for text in texts]
    except MalformedCodeError:
        if all_words:
            return words
        raise
