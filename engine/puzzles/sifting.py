"""Checking stated conditions against every code, and saying so at the end of a proof."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from engine.puzzles.conditions import Condition, Excluded, Remainder
from engine.puzzles.facts import Fact
from engine.puzzles.proof import Step
from engine.puzzles.space import Space, as_bits
from engine.text import listed

MAX_CHECKED = 12
"""The most codes that a proof may end by checking one at a time."""
TECHNIQUE = "conditions"


def passing(space: Space, condition: Condition) -> int:
    """The codes that meet `condition`."""
    length, count = space.variant.length, space.everything.bit_length()
    if isinstance(condition, Excluded):
        banned = (space.at[place][s] for place in condition.places(length) for s in condition.symbols)
        return space.everything ^ reduce(or_, banned)
    totals = np.zeros(count, np.int32)
    for place, weight in zip(space.at, condition.weights(length), strict=True):
        for symbol, codes in place.items():
            packed = np.frombuffer(codes.to_bytes((count + 7) // 8, "little"), np.uint8)
            totals[np.unpackbits(packed, count=count, bitorder="little").view(bool)] += weight * int(symbol)
    if isinstance(condition, Remainder):
        passes = totals % condition.divisor == condition.remainder
    else:
        passes = totals == condition.total
    return as_bits(passes)


def checking_step(codes: Sequence[str], conditions: Sequence[Condition], answer: str) -> Step:
    """The last step of a proof: of the `codes` that the clues leave, only `answer` meets the conditions."""
    objections = [
        next(filter(None, (condition.objection(code) for condition in conditions)))
        for code in codes
        if code != answer
    ]
    text = (
        f"Trying what is left against the clues gives {listed(codes)}. "
        f"We are told that {listed(conditions)}. But {listed(objections)}. So the code is {answer}."
    )
    placings = tuple(Fact(symbol, place) for place, symbol in enumerate(answer))
    return Step(text, technique=TECHNIQUE, conclusions=placings)
