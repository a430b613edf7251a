"""Answering an interaction, whether it is fresh, deferred or already answered."""

import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import aiohttp
import discord
from discord import InteractionResponseType as Response

from bot.views.parts import Card

_PLACEHOLDER = "placeholder"
"""Key in `Interaction.extras` while a “thinking” message awaits its content: whether it is private."""
RESPONDED_AT = "responded at"
"""Key in `Interaction.extras`: when Discord took the first response, by `time.monotonic`."""
_ALREADY_ANSWERED = 40060


async def _respond(
    interaction: discord.Interaction,
    kind: Response,
    request: Callable[[], Awaitable["discord.InteractionCallbackResponse[discord.Client] | None"]],
    files: Sequence[discord.File] = (),
) -> int | None:
    """Make the first response, and return its message's id if Discord said it.

    Repeating one is safe, since Discord takes only the first.
    """
    try:
        try:
            receipt = await request()
        except aiohttp.ClientConnectionError:
            for file in files:
                file.reset()
            receipt = await request()
    except discord.HTTPException as error:
        if error.code != _ALREADY_ANSWERED:
            raise
        # An attempt that seemed to fail had arrived. discord.py has no public way to be told so.
        interaction.response._response_type, receipt = kind, None
    interaction.extras[RESPONDED_AT] = time.monotonic()
    return receipt.message_id if receipt else None


async def wait(interaction: discord.Interaction, *, private: bool = True) -> None:
    """Show “thinking”, which a later `send` replaces. Call it before anything that may take a second."""
    if not interaction.response.is_done():
        request = partial(interaction.response.defer, ephemeral=private, thinking=True)
        await _respond(interaction, Response.deferred_channel_message, request)
        interaction.extras[_PLACEHOLDER] = private


async def wait_to_update(interaction: discord.Interaction, *, private: bool = True) -> None:
    """Like `wait`, before an `update`."""
    if interaction.message is None:
        await wait(interaction, private=private)
    elif not interaction.response.is_done():
        await _respond(interaction, Response.deferred_message_update, interaction.response.defer)


async def send(
    interaction: discord.Interaction, card: Card, *, private: bool = True, ping: Sequence[int] = ()
) -> int:
    """Answer with a new message and return its id. Only the members in `ping` are notified."""
    mentions = pinging(ping)
    if not interaction.response.is_done():
        sent = await _respond(
            interaction,
            Response.channel_message,
            lambda: interaction.response.send_message(
                view=card, files=card.files, ephemeral=private, allowed_mentions=mentions
            ),
            card.files,
        )
        return sent or (await interaction.original_response()).id
    placeholder = interaction.extras.pop(_PLACEHOLDER, None)
    if placeholder == private and not ping:
        return (await interaction.edit_original_response(view=card, attachments=card.files)).id
    # Privacy is fixed at the defer and an edit pings nobody, so this placeholder has to make way.
    if placeholder is not None:
        await interaction.edit_original_response(view=Card("…"))
    message = await interaction.followup.send(
        view=card, files=card.files, ephemeral=private, allowed_mentions=mentions, wait=True
    )
    if placeholder is not None:
        await interaction.delete_original_response()
    return message.id


async def update(interaction: discord.Interaction, card: Card, *, private: bool = True) -> None:
    """Replace the message whose button was pressed. After a slash command there is none, so send."""
    if interaction.message is not None and not interaction.response.is_done():
        request = partial(interaction.response.edit_message, view=card, attachments=card.files)
        await _respond(interaction, Response.message_update, request, card.files)
    elif interaction.response.type is Response.deferred_message_update:
        await interaction.edit_original_response(view=card, attachments=card.files)
    else:
        await send(interaction, card, private=private)


async def update_own(interaction: discord.Interaction, card: Card) -> None:
    """A member's private card changes in place. A public message never does: they get a card of their own."""
    own_card = interaction.message is not None and interaction.message.flags.ephemeral
    await (update if own_card else send)(interaction, card)


def pinging(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, users=users or False, replied_user=False)
