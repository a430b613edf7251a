"""The base of every cog."""

from discord.ext import commands

from bot.services import Services


class Feature(commands.Cog):
    def __init__(self, bot: commands.Bot, services: Services) -> None:
        self.bot = bot
        self.services = services
