"""The one error handler, for commands, buttons and modals alike."""

import functools
import logging
import secrets
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot import metrics
from bot.models.errors import RefusalError, ReplayedError, StorageError, UnknownError
from bot.models.text import plain
from bot.plumbing import reply
from bot.views.parts import Card, Tone
from engine import EngineError

log = logging.getLogger(__name__)
P = ParamSpec("P")
C = TypeVar("C")
Handler = Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]

# Too late, already answered, or the token has expired: there is no way left to reach the member.
_UNANSWERABLE = {10062, 40060, 10015, 50027}
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord can raise."""


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    """Tell the member privately what went wrong. Only real faults are logged."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, ReplayedError):
        return
    if isinstance(error, discord.HTTPException) and error.code in _UNANSWERABLE:
        metrics.UNDELIVERED.inc()
        log.warning("Interaction %s could no longer be answered (error %s)", interaction.id, error.code)
        return
    try:
        await reply.send(interaction, Card(_explain(interaction, error), tone=Tone.WARNING))
    except UNDELIVERED as failure:
        metrics.UNDELIVERED.inc()
        log.warning("Could not report an error on interaction %s: %s", interaction.id, failure)


def _explain(interaction: discord.Interaction, error: BaseException) -> str:
    match error:
        case RefusalError():
            return str(error)[:3500]
        case EngineError():
            return plain(str(error))[:1500]
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return str(UnknownError())
        case app_commands.TransformerError():
            return "I could not read one of those options. Pick a value from its list and try again."
    reference = secrets.token_hex(4)
    where = f"{_name_of(interaction)}, server {interaction.guild_id}"
    if isinstance(error, StorageError):
        metrics.STORAGE_FAILURES.inc()
        log.error("Fault %s (%s): %s", reference, where, error)
        advice = "I can't save anything just now, so that was not taken. Nothing was lost: try again shortly."
    else:
        metrics.FAULTS.inc()
        log.error("Fault %s (%s)", reference, where, exc_info=error)
        advice = "Something went wrong on my side. Your game is safe, and `/board` shows where it stands."
    return f"{advice}\n-# Reference `{reference}`"


def _name_of(interaction: discord.Interaction) -> str:
    """The command or the button, without anything that the member typed or keyed in."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    data: Mapping[str, Any] = interaction.data or {}
    return ":".join(data.get("custom_id", "").split(":")[:4])


def answered(command: Handler[C, P]) -> Handler[C, P]:
    """Answer a slash command's refusals here, so that only real faults count as the command failing."""

    @functools.wraps(command)
    async def run(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            await command(cog, interaction, *args, **kwargs)
        except (RefusalError, EngineError, ReplayedError, StorageError) as refusal:
            await report(interaction, refusal)

    return run
