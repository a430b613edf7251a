"""Keeping track of which of a server's own emoji the bot can still use."""

from contextlib import suppress

import discord

from bot.plumbing.feature import Feature
from bot.services import Services
from bot.services.emoji import Stock


async def take_stock(services: Services, guild: discord.Guild | None) -> Stock:
    """Ask Discord, and note which emoji are gone. Those reserved for a role are left out."""
    if guild is None:
        return {}
    stock = {e.id: str(e) for e in await guild.fetch_emojis() if e.available and not e.roles}
    await services.houses.note_emoji(guild.id, stock)
    return stock


async def recheck_emoji(services: Services, guild: discord.Guild | None) -> None:
    """If the server's variants use its emoji. When Discord does not answer, the last answer stands."""
    if guild and await services.houses.uses_emoji(guild.id):
        with suppress(discord.HTTPException):
            await take_stock(services, guild)


class EmojiWatch(Feature):
    """The `guilds` intent brings no news of emoji, so games also ask when they start or are shown."""

    @Feature.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """One may have been deleted while the bot was away."""
        await recheck_emoji(self.services, guild)
