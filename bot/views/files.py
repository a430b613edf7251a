"""A message that hands over a file."""

import io

import discord
from discord import ui

from bot.views.parts import Card


def file_card(text: str, data: bytes, filename: str) -> Card:
    card = Card(text, ui.File(f"attachment://{filename}"))
    card.files.append(discord.File(io.BytesIO(data), filename))
    return card
