"""The base of every cog."""

from typing import Self

from discord.ext import commands

from bot.services import Services


class Feature(commands.Cog):
    def __init__(self, bot: commands.Bot, services: Services) -> None:
        self.bot = bot
        self.services = services

    @classmethod
    def of(cls, bot: commands.Bot) -> Self:
        """This bot's instance."""
        cog = bot.get_cog(cls.__cog_name__)
        assert isinstance(cog, cls)
        return cog
