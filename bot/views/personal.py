"""A member's own settings."""

from bot.views.menus import menu, notation_options
from bot.views.parts import Card, lines, small
from engine import Notation, score

_SECRET, _GUESSES = "2468", ("1357", "1248", "2468")


def settings_card(chosen: Notation | None) -> Card:
    sample = (f"`{guess}` {chosen.write(score(_SECRET, guess))}" for guess in _GUESSES) if chosen else ()
    return Card(
        lines("### Your settings", "How replies are written on your private boards here.", *sample),
        menu("notation", 0, None, {None: "Notation: each game's own", **notation_options()}, chosen),
        small("Saved as you choose. A shared board looks the same to everyone."),
    )
