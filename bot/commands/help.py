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
        await self._show(interaction, "basics")

    @action("help")
    async def turn_page(self, interaction: discord.Interaction, press: Press) -> None:
        if press.arg not in PAGES:
            raise UnknownError
        await self._show(interaction, press.arg)

    async def _show(self, interaction: discord.Interaction, page: str) -> None:
        caller = caller_of(interaction)
        house = await self.services.houses.of(caller)
        await reply.update(interaction, help_card(page, house, moderator=caller.moderator))
