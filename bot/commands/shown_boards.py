"""Where each member's own board was last shown, so that a card that takes its place can remove it."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import discord
from discord.ext import commands

from bot.models.match import Match
from bot.plumbing import reply
from bot.plumbing.caller import now
from bot.plumbing.errors import UNDELIVERED
from bot.plumbing.feature import Feature
from bot.services import Services

_TOKEN_SECONDS = 14 * 60
_REMEMBERED = 2000


class _Shown(NamedTuple):
    message_id: int
    delete: Callable[[], Awaitable[None]]
    expires_at: float


class ShownBoards(Feature):
    """Only an interaction's token can delete a private message. It lasts 15 minutes, and is never stored."""

    def __init__(self, bot: commands.Bot, services: Services) -> None:
        super().__init__(bot, services)
        self._shown: OrderedDict[tuple[int, int], _Shown] = OrderedDict()

    async def keep_only(self, match: Match, interaction: discord.Interaction, message_id: int) -> None:
        """This private answer now shows the caller's board, so the message that did before is deleted."""
        if match.shared and not match.private_boards:
            return
        key = match.id, interaction.user.id
        before = self._shown.pop(key, None)
        if _is_original_response(interaction, message_id):
            self._shown[key] = _Shown(message_id, reply.deletion(interaction), now() + _TOKEN_SECONDS)
        self._drop_old()
        if before and before.message_id != message_id and before.expires_at > now():
            with suppress(*UNDELIVERED):
                await before.delete()

    def _drop_old(self) -> None:
        shown = self._shown
        while shown and (len(shown) > _REMEMBERED or next(iter(shown.values())).expires_at < now()):
            shown.popitem(last=False)


def _is_original_response(interaction: discord.Interaction, message_id: int) -> bool:
    """After a deferred update, the original response is the message that was pressed, which may be public."""
    pressed = interaction.message
    deferred = interaction.response.type is discord.InteractionResponseType.deferred_message_update
    return not (deferred and pressed and pressed.id != message_id)
