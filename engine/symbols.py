"""What the symbols of a code look like. Whatever the look, a code is a string of digits or capitals."""

from enum import StrEnum
from typing import NamedTuple


class Style(StrEnum):
    DIGITS = "digits"
    COLOURS = "colours"
    LETTERS = "letters"
    EMOJI = "emoji"

    @property
    def noun(self) -> str:
        return "symbol" if self is Style.EMOJI else self.removesuffix("s")


class Colour(NamedTuple):
    name: str
    emoji: str
    lookalikes: str
    """Other emoji of this colour, which players reach for just as often."""


COLOURS = {
    "1": Colour("red", "🔴", "🟥❤♥"),
    "2": Colour("orange", "🟠", "🟧🧡"),
    "3": Colour("yellow", "🟡", "🟨💛"),
    "4": Colour("green", "🟢", "🟩💚"),
    "5": Colour("blue", "🔵", "🟦💙"),
    "6": Colour("purple", "🟣", "🟪💜"),
    "7": Colour("brown", "🟤", "🟫🤎"),
    # Hearts, because a white or black circle would be taken for a peg.
    "8": Colour("white", "🤍", "⚪⬜"),
    "9": Colour("black", "🖤", "⚫⬛"),
    "0": Colour("pink", "🩷", "💗"),
}
DIGIT_OF_EMOJI = {
    emoji: digit for digit, colour in COLOURS.items() for emoji in colour.emoji + colour.lookalikes
}

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
