"""The bot: start-up, wiring and shutdown."""

import hashlib
import json
import logging
from collections import OrderedDict

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import FEATURES
from bot.plumbing.errors import report
from bot.plumbing.router import Router
from bot.services import Services
from bot.settings import Settings
from engine.solver import warm_up

log = logging.getLogger(__name__)

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

# A resumed gateway session replays its last few events; this is minutes of them at full load.
_REMEMBERED_INTERACTIONS = 50_000


class _Tree(app_commands.CommandTree["CodebreakerBot"]):
    async def interaction_check(self, interaction: discord.Interaction["CodebreakerBot"], /) -> bool:
        return self.client.first_delivery(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await report(interaction, error)


class CodebreakerBot(commands.Bot):
    """The whole bot. Building it connects to nothing; `setup_hook` opens the database."""

    features = FEATURES

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.settings = settings
        self.services = Services(settings)
        self.router = Router()
        self._seen: OrderedDict[int, None] = OrderedDict()

    async def setup_hook(self) -> None:
        await self.services.open()
        warm_up()
        for feature in self.features:
            cog = feature(self, self.services)
            await self.add_cog(cog)
            self.router.add(cog)
        await self._sync_if_changed()
        log.info(
            "Invite the bot with %s", discord.utils.oauth_url(self.application_id or 0, permissions=INVITE)
        )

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

    def first_delivery(self, interaction: discord.Interaction) -> bool:
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        return True

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        routed = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in routed and self.first_delivery(interaction):
            await self.router.dispatch(interaction)

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.services.close()
