"""Answering an interaction, whether it is fresh, deferred or already answered."""

from collections.abc import Sequence

import discord
from discord import InteractionResponseType as Response

from bot.views.parts import Card

_PLACEHOLDER = "placeholder"
"""Key in `Interaction.extras` while a “thinking” message awaits its content: whether it is private."""


async def wait(interaction: discord.Interaction, *, private: bool = True) -> None:
    """Show “thinking”, which a later `send` replaces. Call it before anything that may take a second."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=private, thinking=True)
        interaction.extras[_PLACEHOLDER] = private


async def wait_to_update(interaction: discord.Interaction, *, private: bool = True) -> None:
    """Like `wait`, before an `update`."""
    if interaction.message is None:
        await wait(interaction, private=private)
    elif not interaction.response.is_done():
        await interaction.response.defer()


async def send(
    interaction: discord.Interaction, card: Card, *, private: bool = True, ping: Sequence[int] = ()
) -> int:
    """Answer with a new message and return its id. Only the members in `ping` are notified."""
    mentions = pinging(ping)
    if not interaction.response.is_done():
        sent = await interaction.response.send_message(
            view=card, files=card.files, ephemeral=private, allowed_mentions=mentions
        )
        return sent.message_id or 0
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
        await interaction.response.edit_message(view=card, attachments=card.files)
    elif interaction.response.type is Response.deferred_message_update:
        await interaction.edit_original_response(view=card, attachments=card.files)
    else:
        await send(interaction, card, private=private)


def pinging(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, users=users or False, replied_user=False)
