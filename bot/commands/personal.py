"""`/settings`: what a member chooses for themselves."""

import discord
from discord import app_commands

from bot.commands.options import chosen
from bot.plumbing import reply
from bot.plumbing.caller import caller_of
from bot.plumbing.errors import answered
from bot.plumbing.feature import Feature
from bot.plumbing.router import Press, action
from bot.views.personal import settings_card
from engine import Notation


class Personal(Feature):
    @app_commands.command(description="Choose how replies are written on your private boards")
    @answered
    async def settings(self, interaction: discord.Interaction) -> None:
        await reply.send(
            interaction, settings_card(await self.services.houses.notation(caller_of(interaction)))
        )

    @action("notation")
    async def choose_notation(self, interaction: discord.Interaction, press: Press) -> None:
        notation = chosen(press, [None, *Notation])
        await self.services.houses.choose_notation(caller_of(interaction), notation)
        await reply.update(interaction, settings_card(notation))
