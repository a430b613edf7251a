"""A variant's codes as arrays, and the scoring of them in bulk."""

import itertools
import math
from bisect import bisect_left
from functools import cached_property, lru_cache

import numpy as np

from engine.errors import IllegalCodeError
from engine.feedback import Feedback
from engine.solver.kernels import scoring
from engine.solver.kernels.compiler import Array
from engine.solver.kernels.lanes import LANES
from engine.variant import Variant


class Space:
    """Every legal guess, numbered from the lowest. Secrets go by their numbers as guesses."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.codes = self.encode(*variant.words.guesses) if variant.words else _all_codes(variant)
        self.numbers = np.arange(len(self.codes), dtype=np.int32)
        self.marks = self.marks_of(self.codes)
        self.mark_count = variant.length * (variant.length + 1) // 2 * variant.symbol_count
        self.secrets = (
            self.numbers if variant.secret_count == len(self.codes) else self.numbers[self._secret_flags()]
        )
        self.win = self.reply(Feedback(variant.length))
        self.feedbacks = {self.reply(feedback): feedback for feedback in _feedbacks(variant)}
        self.replies = np.array(list(self.feedbacks), np.int64)

    def _secret_flags(self) -> Array:
        if words := self.variant.words:
            return np.array([word in words.secret_set for word in words.guesses])
        flags = np.ones(len(self.codes), bool)
        for place, other in itertools.combinations(self.codes.T, 2):
            flags &= place != other
        return flags

    def encode(self, *codes: str) -> Array:
        """Codes as rows of symbol numbers. They must be well formed, but need not be legal."""
        variant = self.variant
        if any(len(code) != variant.length or code.strip(variant.symbols) for code in codes):
            raise IllegalCodeError(f"A code is {variant.length} of the symbols {variant.symbols}.")
        letters = np.frombuffer("".join(codes).encode(), np.uint8)
        return (letters - np.uint8(ord(variant.symbols[0]))).reshape(-1, variant.length)

    def texts(self, numbers: Array) -> list[str]:
        letters = self.codes[numbers] + np.uint8(ord(self.variant.symbols[0]))
        texts: list[str] = letters.view(f"S{self.variant.length}").ravel().astype(str).tolist()
        return texts

    @cached_property
    def all_texts(self) -> list[str]:
        return self.texts(self.numbers)

    @cached_property
    def full_table(self) -> Array:
        return self.table(self.codes)

    def text(self, number: int) -> str:
        return "".join([self.variant.symbols[symbol] for symbol in self.codes[number].tolist()])

    def number(self, code: str) -> int:
        number = bisect_left(range(len(self.codes)), code, key=self.text)
        if number == len(self.codes) or self.text(number) != code:
            raise IllegalCodeError(f"{code} is not a legal guess under these rules.")
        return number

    def reply(self, feedback: Feedback) -> int:
        return feedback[0] * (self.variant.length + 1) + feedback[1]

    def marks_of(self, codes: Array) -> Array:
        marks = np.empty(codes.shape, np.uint16)
        scoring.write_marks(codes, self.variant.symbol_count, marks)
        return marks

    def table(self, guesses: Array) -> Array:
        """The table that scores these rows of symbols as guesses."""
        table = lane_rows(-(-len(guesses) // LANES), self.mark_count)
        scoring.write_table(guesses, self.variant.symbol_count, self.variant.exact_only, table)
        return table

    def score(self, guess: str, secrets: Array) -> Array:
        """Each secret's reply to the guess."""
        replies = np.empty(len(secrets), np.uint8)
        scoring.write_replies(self.table(self.encode(guess)), 0, self.marks, secrets, replies)
        return replies


def lane_rows(*shape: int) -> Array:
    """Zeroed rows of 64 bytes, each within one cache line."""
    size = math.prod(shape) * LANES
    memory = np.zeros(size + LANES, np.uint8)
    start = -memory.ctypes.data % LANES
    return memory[start : start + size].reshape(*shape, LANES)


def in_fives(replies: Array) -> Array:
    """The replies as `count_five` takes them: padded with one that never occurs."""
    return np.concatenate((replies, np.full(-len(replies) % 5, scoring.REPLIES)))


def space_of(variant: Variant) -> Space:
    """The variant's space. The largest take 60 MB, so few of those are kept."""
    return (_large_space if variant.guess_count > 40_000 else _small_space)(variant)


_large_space = lru_cache(maxsize=2)(Space)
_small_space = lru_cache(maxsize=12)(Space)


def _all_codes(variant: Variant) -> Array:
    symbols = np.arange(variant.symbol_count, dtype=np.uint8)
    codes = symbols[int(variant.bans_leading_zero) :, None]
    for place in range(1, variant.length):
        allowed = np.ones((len(codes), len(symbols)), bool)
        if not variant.guess_repeats:
            np.put_along_axis(allowed, codes, False, axis=1)
        longer = np.empty((int(allowed.sum()), place + 1), np.uint8)
        longer[:, :place] = codes.repeat(len(longer) // len(codes), axis=0)
        longer[:, place] = np.broadcast_to(symbols, allowed.shape)[allowed]
        codes = longer
    return codes


def _feedbacks(variant: Variant) -> list[Feedback]:
    length = variant.length
    if variant.exact_only:
        return [Feedback(exact) for exact in range(length + 1)]
    return [
        Feedback(exact, misplaced)
        for exact in range(length + 1)
        for misplaced in range(length + 1 - exact)
        if (exact, misplaced) != (length - 1, 1)
    ]
