"""The buttons that the daily's cards share."""

from typing import Any

from discord import ButtonStyle, ui

from bot.models.daily import Edition
from bot.views.parts import button


def answer_button(edition: Edition, style: ButtonStyle = ButtonStyle.primary) -> ui.Button[Any]:
    return button("Answer", "daily-answer", edition.id, style=style)


def notes_button(edition: Edition) -> ui.Button[Any]:
    return button("Notes", "daily-notes", edition.id)


def proof_button(edition: Edition) -> ui.Button[Any]:
    return button("Show the proof", "daily-proof", edition.id)


def game_button(
    game: Edition, label: str = "Play", style: ButtonStyle = ButtonStyle.primary
) -> ui.Button[Any]:
    return button(label, "daily-game", game.id, style=style)
