"""Answering an interaction, whether it is fresh, deferred or already answered."""

import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import aiohttp
import discord
from discord import InteractionResponseType as Response
from discord.webhook.async_ import async_context

from bot.plumbing.messages import for_edit, for_send
from bot.plumbing.refused_emoji import with_fallback
from bot.views.parts import Box, Card, Notice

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


def as_command(interaction: discord.Interaction) -> None:
    """Answer a press as if it were a slash command: with a new message, leaving the pressed one as it is."""
    interaction.message = None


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


async def send(interaction: discord.Interaction, message: Card | Notice, *, private: bool = True) -> int:
    """Answer with a new message and return its id."""
    return await with_fallback(message, partial(_send, interaction, message, private))


async def _send(interaction: discord.Interaction, message: Card | Notice, private: bool) -> int:
    if not interaction.response.is_done():
        request = partial(interaction.response.send_message, **for_send(message), ephemeral=private)
        sent = await _respond(interaction, Response.channel_message, request, message.files)
        return sent or (await interaction.original_response()).id
    placeholder = interaction.extras.get(_PLACEHOLDER)
    if placeholder == private and isinstance(message, Card):
        sent = (await interaction.edit_original_response(**for_edit(message))).id
        del interaction.extras[_PLACEHOLDER]
        return sent
    # Privacy is fixed at the defer and an edit pings nobody, so this placeholder has to make way.
    if placeholder is not None:
        await interaction.edit_original_response(**for_edit(Card("…")))
    followup: discord.WebhookMessage = await interaction.followup.send(
        **for_send(message), ephemeral=private, wait=True
    )
    if interaction.extras.pop(_PLACEHOLDER, None) is not None:
        await interaction.delete_original_response()
    return followup.id


async def update(interaction: discord.Interaction, card: Card, *, private: bool = True) -> int:
    """Replace the message whose button was pressed, and return its id. With no such message, send."""
    source, response = interaction.message, interaction.response
    if source is None or response.type not in (None, Response.deferred_message_update):
        return await send(interaction, card, private=private)
    arguments = for_edit(card, was_notice=bool(source.content))
    if response.is_done():
        await with_fallback(card, partial(interaction.edit_original_response, **arguments))
    else:
        request = partial(response.edit_message, **arguments)
        await with_fallback(card, lambda: _respond(interaction, Response.message_update, request, card.files))
    return source.id


async def revise(interaction: discord.Interaction, card: Card) -> None:
    """Change the answer that has already been given."""
    await with_fallback(card, partial(interaction.edit_original_response, **for_edit(card)))


def deletion(interaction: discord.Interaction) -> Callable[[], Awaitable[None]]:
    """What will delete the answer later. It keeps the token, and lets the large interaction be freed.

    discord.py has no public way to do this without the interaction.
    """
    http = interaction.client.http
    return partial(
        async_context.get().delete_original_interaction_response,
        interaction.application_id,
        interaction.token,
        session=interaction._session,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
    )


async def open_box(interaction: discord.Interaction, box: Box) -> None:
    """A box can only be the first response."""
    await _respond(interaction, Response.modal, partial(interaction.response.send_modal, box))


async def update_own(interaction: discord.Interaction, card: Card) -> None:
    """A member's private card changes in place. A public message never does: they get a card of their own."""
    await (update if _is_on_own_card(interaction) else send)(interaction, card)


async def wait_to_update_own(interaction: discord.Interaction) -> None:
    """Like `wait`, before an `update_own`."""
    await (wait_to_update if _is_on_own_card(interaction) else wait)(interaction)


def _is_on_own_card(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral
