"""Choices and completions that several commands offer."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.views.boards.rows import shape
from engine import InvalidVariantError, get_variant, presets
from engine.presets import name_key
from engine.solver import STRATEGIES

MAX_CHOICES = 25

STRATEGY_CHOICES = [
    app_commands.Choice(name=f"{name}: {strategy.summary}"[:100], value=name)
    for name, strategy in STRATEGIES.items()
]


async def complete_variant(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = {key: variant for key, variant in presets().items() if name_key(typed) in key}
    if not found:
        with suppress(InvalidVariantError):
            found[typed] = get_variant(typed)
    choices = (app_commands.Choice(name=f"{v.name}: {shape(v)}"[:100], value=key) for key, v in found.items())
    return list(choices)[:MAX_CHOICES]
