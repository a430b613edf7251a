"""The bot: start-up, wiring and shutdown."""

import asyncio
import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import FEATURES
from bot.plumbing.autocomplete import resolve_labels
from bot.plumbing.caller import now
from bot.plumbing.errors import report
from bot.plumbing.intake import Intake
from bot.plumbing.permissions import invite_url
from bot.plumbing.router import Router
from bot.plumbing.tracing import date_trace
from bot.services import Services
from bot.settings import Settings
from bot.views.boards import load_cards
from engine.solver import warm_up

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 6


class _Tree(app_commands.CommandTree["CodebreakerBot"]):
    async def interaction_check(self, interaction: discord.Interaction["CodebreakerBot"], /) -> bool:
        if not await self.client.intake.admit(interaction):
            return False
        if interaction.type is discord.InteractionType.application_command:
            try:
                await resolve_labels(interaction)
            except Exception as error:
                await report(interaction, error)
                return False
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await report(interaction, error)


class CodebreakerBot(commands.Bot, discord.AutoShardedClient):
    """The whole bot. Building it connects to nothing; `setup_hook` opens the database."""

    features = FEATURES

    def __init__(self, settings: Settings) -> None:
        services = Services(settings)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, expressions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=date_trace(services.clock),
            shard_count=settings.shard_count or 1,
        )
        self.shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        self.settings = settings
        self.services = services
        self.router = Router()
        self.intake = Intake()

    @property
    def is_first_process(self) -> bool:
        """Of several processes, the one with shard 0 does the work that belongs to no server."""
        return self.settings.owns(0)

    async def setup_hook(self) -> None:
        load_cards()
        await self.services.open()
        await self.services.installation.finish_restore(self.services.clock.correct(now()))
        warm_up()
        for feature in self.features:
            cog = feature(self, self.services)
            await self.add_cog(cog)
            self.router.add(cog)
        if self.is_first_process:
            await self._sync_if_changed()
        log.info("Invite the bot with %s", invite_url(self))

    async def _sync_if_changed(self) -> None:
        """Discord limits how often commands are created, and a restart loop would use that up."""
        payload = [self.application_id, *(command.to_dict(self.tree) for command in self.tree.get_commands())]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        # The database may be older or newer than Discord's list, so ask what is really there too.
        if digest == await self.services.installation.synced_commands():
            registered = {command.name for command in await self.tree.fetch_commands()}
            if registered == {command.name for command in self.tree.get_commands()}:
                return
        await self.tree.sync()
        await self.services.installation.record_sync(digest)
        log.info("Slash commands synced")

    async def launch_shards(self) -> None:
        """Connect, with as many shards as Discord recommends unless the settings give a count."""
        recommended, _, logins = await self.http.get_bot_gateway()
        self.shard_count = self.settings.shard_count or recommended
        # Discord resets the token when a day's logins run out, and not every supervisor backs off.
        if logins["remaining"] < logins["total"] / 2:
            pause = logins["reset_after"] / 1000 / max(logins["remaining"] // self.shard_count, 1)
            log.warning("Only %d logins are left for today, so waiting %.0f s", logins["remaining"], pause)
            await asyncio.sleep(pause)
        await super().launch_shards()

    async def on_ready(self) -> None:
        shards = ", ".join(map(str, self.shards))
        log.info("Ready in %d servers, on shard %s of %s", len(self.guilds), shards, self.shard_count)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        routed = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in routed and await self.intake.admit(interaction):
            await self.router.dispatch(interaction)

    async def drain(self) -> None:
        """Take nothing new, and answer what is in hand."""
        for lane in self.services.workers.lanes:
            lane.hurry()
        await self.intake.drain(_DRAIN_SECONDS)

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.services.close()
