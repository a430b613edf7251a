"""The pages of `/help`."""

from collections.abc import Callable
from typing import NamedTuple

from discord import ButtonStyle

from bot.modes import MODES
from bot.views.boards.rows import shape
from bot.views.parts import Card, button, lines, row, rows, small
from engine import presets


class Page(NamedTuple):
    label: str
    text: Callable[[], str]
    moderators_only: bool = False


def _basics() -> str:
    return lines(
        "### Codebreaker",
        "I hide a code and you guess it. I say how close each guess is, but not which part was right.",
        "\nSay the code is `2468` and you guess `1248`. You get **XOO**:",
        "- **X**: one digit is right and in its place (the 8)",
        "- **OO**: two are right but in the wrong place (2 and 4)",
        "\n`/play` starts a game, and its buttons do the rest.",
        small("Or type: `/guess`, `/hint`, `/board` to see the game again, `/giveup`."),
    )


def _games() -> str:
    return lines(
        "### Games",
        "Choose with `/play variant:`",
        *(f"- **{variant.name}**: {shape(variant)}" for variant in presets().values()),
        small("Or type a size: `5x8` is 5 positions of 8 symbols, and `4x10-distinct` has no repeats."),
        "\nChoose with `/play mode:`",
        *(f"- **{mode.title}**: {mode.summary}" for mode in MODES.values()),
    )


def _puzzles() -> str:
    return lines(
        "### Puzzles and tools",
        "- `/daily`: today's puzzle, the same for the whole server",
        "- `/score`: the reply to any guess, for a game on paper",
    )


def _setup() -> str:
    return lines(
        "### Setting up",
        "Games work at once. For a daily puzzle, run `/config daily set`.",
    )


PAGES = {
    "basics": Page("How to play", _basics),
    "games": Page("Games", _games),
    "puzzles": Page("Puzzles", _puzzles),
    "setup": Page("Set-up", _setup, moderators_only=True),
}


def help_card(name: str, *, moderator: bool) -> Card:
    others = [
        button(page.label, "help", 0, key)
        for key, page in PAGES.items()
        if key != name and (moderator or not page.moderators_only)
    ]
    play = row(button("Play now", "play", style=ButtonStyle.primary)) if name == "basics" else None
    return Card(PAGES[name].text(), play, *rows(others, width=3))
