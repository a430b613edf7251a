"""Background work that sleeps until something in the database is due."""

import logging
import math
from collections.abc import Awaitable, Callable

import discord
from discord.ext import tasks

from bot.models.errors import StorageError
from bot.plumbing.caller import now

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600.0  # bounds the harm of a system clock that jumps
_RETRY = 30.0


class Alarm:
    """Runs `work` once the bot is ready, then whenever it is due. Runs never overlap.

    `work` returns when it is next due, or `None` if nothing is. Deadlines live in the database:
    this only remembers when to look again.
    """

    def __init__(self, bot: discord.Client, work: Callable[[], Awaitable[float | None]]) -> None:
        self._work = work
        self._due = math.inf
        self._ringing = True
        self._loop = tasks.loop(seconds=_LONGEST_SLEEP)(self._ring)

        @self._loop.before_loop
        async def _when_ready() -> None:
            await bot.wait_until_ready()

    def start(self) -> None:
        self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def wake_by(self, when: float) -> None:
        """Make sure that the next run is no later than `when`."""
        if when < self._due:
            self._due = when
            if not self._ringing:
                self._sleep_until_due()

    async def _ring(self) -> None:
        self._ringing, self._due = True, math.inf
        try:
            due = await self._work()
        except StorageError as error:
            log.warning("Background work will be tried again in %d s. %s", _RETRY, error)
            due = now() + _RETRY
        except Exception:
            log.exception("Background work failed, and will be tried again in %d s", _RETRY)
            due = now() + _RETRY
        self._ringing = False
        self._due = min(self._due, math.inf if due is None else due, now() + _LONGEST_SLEEP)
        self._sleep_until_due()

    def _sleep_until_due(self) -> None:
        # A loop counts its interval from the start of its last run. The millisecond outweighs rounding.
        if (planned := self._loop.next_iteration) is not None:
            last_run = planned.timestamp() - (self._loop.seconds or 0)
            self._loop.change_interval(seconds=max(self._due - last_run, 0) + 0.001)
