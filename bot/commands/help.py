"""`/help`."""

import discord
from discord import app_commands

from bot.models.errors import UnknownError
from bot.plumbing import reply
from bot.plumbing.caller import caller_of
from bot.plumbing.errors import answered
from bot.plumbing.feature import Feature
from bot.plumbing.router import Press, action
from bot.views.help import PAGES, help_card


class Help(Feature):
    @app_commands.command(description="How to play, and what Codebreaker can do")
    @answered
    async def help(self, interaction: discord.Interaction) -> None:
        await reply.send(interaction, help_card("basics", moderator=caller_of(interaction).moderator))

    @action("help")
    async def turn_page(self, interaction: discord.Interaction, press: Press) -> None:
        if press.arg not in PAGES:
            raise UnknownError
        await reply.update(interaction, help_card(press.arg, moderator=caller_of(interaction).moderator))
