"""`/config`, the one top-level command under which each feature hangs its settings."""

import discord
from discord import app_commands
from discord.ext import commands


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
