"""`/strategies`: how the ways of playing a variant compare."""

import discord
from discord import app_commands

from bot.commands.options import complete_variant
from bot.plumbing import reply
from bot.plumbing.caller import caller_of
from bot.plumbing.errors import answered
from bot.plumbing.feature import Feature
from bot.views.strategies import strategies_card


class CompareStrategies(Feature):
    @app_commands.command(description="Compare the ways to crack a code: opening, average and worst case")
    @app_commands.describe(variant="Which game, or a size such as 5x8")
    @app_commands.autocomplete(variant=complete_variant)
    @answered
    async def strategies(self, interaction: discord.Interaction, variant: str | None = None) -> None:
        rules = await self.services.houses.variant(caller_of(interaction), variant)
        await reply.wait(interaction)
        comparison = await self.services.strategies.compare(caller_of(interaction), rules)
        await reply.send(interaction, strategies_card(comparison))
