"""Carrying posts, recaps, threads and edits to Discord, each exactly once."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Coroutine
from typing import Any

import discord
from discord.ext import commands

from bot.commands.daily import channels
from bot.models.daily import Attempt, Errand, Parcel, Task, Trouble
from bot.plumbing.alarm import Alarm
from bot.plumbing.caller import now
from bot.plumbing.errors import UNDELIVERED
from bot.plumbing.feature import Feature
from bot.services import Services
from bot.views.daily import play as views

log = logging.getLogger(__name__)

_PER_SECOND = 45  # inside Discord's 50 requests a second
_BURST = 5
_RUSH = 100  # servers waiting at once
_AFTER_A_FAULT = 30
_UNKNOWN_MESSAGE, _THREAD_EXISTS = 10008, 160004
_EXPECTED = (channels.UndeliverableError, *UNDELIVERED)


class _Pace:
    """discord.py only reacts to the overall rate limit, and enough refusals get an address banned."""

    def __init__(self, per_second: float) -> None:
        self._gap = _BURST / per_second
        self._turns = deque([-math.inf] * _BURST, maxlen=_BURST)

    async def turn(self) -> None:
        """Wait in line, so that turns are spread over each second and do not spill into the next."""
        arrived = asyncio.get_running_loop().time()
        self._turns.append(max(arrived, self._turns[0] + self._gap))
        await asyncio.sleep(self._turns[-1] - arrived)


class DailyCourier(Feature):
    """Each server's errands run in a task of their own, so that a slow one holds up nobody else."""

    def __init__(self, bot: commands.Bot, services: Services) -> None:
        super().__init__(bot, services)
        self._delivery = services.daily_delivery
        self._alarm = Alarm(bot, self._ring)
        self._pace = _Pace(_PER_SECOND * services.share)
        self._running: dict[int | None, asyncio.Task[None]] = {}
        """By server; the task that makes puzzles has none."""

    async def cog_load(self) -> None:
        self._alarm.start()

    async def cog_unload(self) -> None:
        self._alarm.stop()
        for task in self._running.values():
            task.cancel()

    def wake(self) -> None:
        """Look again at what is due, within a second."""
        self._alarm.wake_by(now() + 1)

    async def deliver(self, server_id: int) -> None:
        """Run the server's errands now, and give them a while to finish."""
        self._start_round(server_id)
        await asyncio.wait([self._running[server_id]], timeout=600)

    async def _ring(self) -> float | None:
        agenda = await self._delivery.tick(now())
        for server_id in agenda.servers:
            self._start_round(server_id)
        if agenda.short_of_puzzles and None not in self._running:
            self._start(None, self._make_ahead())
        return agenda.next_at

    def _start_round(self, server_id: int) -> None:
        if server_id not in self._running:
            self._start(server_id, self._round(server_id))

    def _start(self, key: int | None, work: Coroutine[Any, Any, None]) -> None:
        def finished(task: asyncio.Task[None]) -> None:
            del self._running[key]
            if task.cancelled():
                return
            if fault := task.exception():
                log.error("The daily puzzle's background work failed", exc_info=fault)
            self._alarm.wake_by(now() + (_AFTER_A_FAULT if fault else 1))

        self._running[key] = asyncio.create_task(work)
        self._running[key].add_done_callback(finished)

    async def _make_ahead(self) -> None:
        while (starts_at := await self._delivery.make_ahead(now())) is not None:
            self._alarm.wake_by(max(starts_at, now()))

    async def _round(self, server_id: int) -> None:
        while await self._delivery.has_errands(server_id, now()):
            await self._pace.turn()
            if parcel := await self._delivery.claim(server_id, now(), rush=len(self._running) > _RUSH):
                try:
                    await self._run(parcel)
                except _EXPECTED as error:
                    await self._failed(parcel.errand, error)
                except Exception:
                    log.exception("Daily %s for server %s met a fault", parcel.errand.task, server_id)
                    await self._delivery.failed(parcel.errand, Trouble.FAULT, now())

    async def _run(self, parcel: Parcel) -> None:
        errand = parcel.errand
        if errand.doubt:
            await self._look_for(parcel, errand.doubt)
        elif errand.task in (Task.POST, Task.RECAP):
            await self._send(parcel)
        else:
            await self._tend(errand)

    async def _send(self, parcel: Parcel) -> None:
        errand, schedule, edition = parcel.errand, parcel.schedule, parcel.errand.edition
        channel = channels.usable(self.bot, edition.server_id, schedule.channel_id)
        mentions = discord.AllowedMentions.none()
        if errand.task is Task.RECAP:
            key_clue = await self._delivery.key_clue(edition.puzzle)
            card = views.recap_card(edition, key_clue, parcel.solvers, parcel.server_streak)
        else:
            role = channel.guild.get_role(schedule.role_id or 0)
            card = views.post_card(edition, role.id if role else None)
            mentions.roles = [role] if role else False
        # For a few minutes Discord drops a repeat of a nonce, which covers a send that lands after the look.
        nonce = f"{edition.server_id:x}-{errand.id:x}"
        message = await channel.send(view=card, nonce=nonce, allowed_mentions=mentions)
        await self._delivery.arrived(errand, channel.id, message.id, now())

    async def _look_for(self, parcel: Parcel, doubt: Attempt) -> None:
        """Settle whether an earlier send arrived, before any other is made."""
        errand, edition = parcel.errand, parcel.errand.edition
        marker = views.post_marker(edition) if errand.task is Task.POST else views.recap_marker(edition)
        try:
            channel = channels.usable(self.bot, edition.server_id, doubt.channel_id)
            message_id = await channels.find_sent(channel, doubt.at, marker)
        except _EXPECTED as error:
            # A dead channel that the moderators have moved on from must not hold up the new one.
            if doubt.channel_id == parcel.schedule.channel_id or not channels.trouble_of(error).refused:
                raise
            message_id = None
        if message_id is None:
            await self._delivery.never_arrived(errand, now())
        else:
            await self._delivery.arrived(errand, doubt.channel_id, message_id, now())

    async def _tend(self, errand: Errand) -> None:
        """Edit the post or start its thread. Doing either twice does no harm."""
        edition = errand.edition
        channel = channels.usable(self.bot, edition.server_id, edition.channel_id)
        post = channel.get_partial_message(edition.message_id or 0)
        if errand.task is Task.EDIT:
            role = channel.guild.get_role(edition.role_id or 0)
            await post.edit(view=views.post_card(edition, role.id if role else None))
            await self._delivery.edited(errand, now())
            return
        try:
            await post.create_thread(name=f"{views.title(edition)} (no spoilers)", auto_archive_duration=1440)
        except discord.HTTPException as error:
            if error.code != _THREAD_EXISTS:
                raise
        await self._delivery.arrived(errand, channel.id, post.id, now())

    async def _failed(self, errand: Errand, error: Exception) -> None:
        if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MESSAGE:
            await self._delivery.post_deleted(errand)
            return
        trouble = channels.trouble_of(error)
        if errand.task is Task.THREAD and trouble in (Trouble.NO_PERMISSION, Trouble.REJECTED):
            trouble = Trouble.NO_THREAD
        if not errand.failures:
            log.warning("Daily %s for server %s failed: %r", errand.task, errand.edition.server_id, error)
        await self._delivery.failed(errand, trouble, now())
