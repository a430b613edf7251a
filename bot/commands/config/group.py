"""`/config`, the one top-level command under which each feature hangs its settings."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands
from discord.ext import commands

from bot.models.errors import RefusalError
from bot.plumbing.errors import report


def config_group(bot: commands.Bot) -> app_commands.Group:
    """This bot's `/config`. Discord hides it from ordinary members, but every handler checks again."""
    group = bot.tree.get_command("config")
    if not isinstance(group, app_commands.Group):
        group = app_commands.Group(
            name="config",
            description="Set Codebreaker up for this server",
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            default_permissions=discord.Permissions(manage_guild=True),
        )
        bot.tree.add_command(group)
    return group


def add_command(
    bot: commands.Bot, name: str, description: str, handler: Callable[[discord.Interaction], Awaitable[None]]
) -> None:
    """Give a button's handler a command of its own, directly under `/config`."""

    @config_group(bot).command(name=name, description=description)
    async def run(interaction: discord.Interaction) -> None:
        try:
            await handler(interaction)
        except RefusalError as refusal:
            await report(interaction, refusal)
