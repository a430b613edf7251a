"""The door that every interaction comes through: once, in time, and only if it can be served."""

import asyncio
import logging
import math
import time
from collections import deque

import discord

from bot import metrics
from bot.models.errors import OverloadError, RefusalError
from bot.models.request import REQUEST, Request
from bot.plumbing import reply
from bot.plumbing.caller import now
from bot.plumbing.errors import report

log = logging.getLogger(__name__)

# Older replays are late, and a move is keyed by its interaction in the database besides.
_REMEMBERED = 10_000
_DEADLINE_SECONDS = 3.0
_CLOCK_DRIFT = 0.001
# A refusal costs a third of a move, so a bot that has fallen behind catches up by refusing.
_BEHIND_SECONDS, _LONGEST_WAIT_SECONDS = 0.5, 1.5
_SECONDS_EACH, _ALWAYS_SERVED = 0.01, 16


class Intake:
    def __init__(self) -> None:
        self._order: deque[int] = deque()
        self._seen: set[int] = set()
        self._in_hand: set[asyncio.Task[object]] = set()
        self._stopping = False
        self._least_delay = math.inf
        self._last_arrival = 0.0

    @property
    def in_hand(self) -> int:
        return len(self._in_hand)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether the current task should handle this interaction. If so, `drain` waits for it."""
        arrived = time.monotonic()
        if self._is_replay(interaction.id):
            return False
        delay = self._delay(interaction.created_at.timestamp(), arrived)
        if delay > _DEADLINE_SECONDS:
            # Its member has been told that it failed, so it must not count as a move.
            metrics.LATE.inc()
            log.warning("Interaction %s arrived too late to be answered, and was dropped", interaction.id)
            return False
        self._follow(interaction, arrived)
        if interaction.type is not discord.InteractionType.autocomplete and (refusal := self._refusal(delay)):
            await report(interaction, refusal)
            return False
        return True

    async def drain(self, seconds: float) -> None:
        """Turn new interactions away, and give those in hand a while to finish."""
        self._stopping = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=seconds)

    def _refusal(self, delay: float) -> RefusalError | None:
        if self._stopping:
            return RefusalError("I'm restarting, so that was not taken. Try again in a minute.")
        behind = delay > _BEHIND_SECONDS and self.in_hand > _ALWAYS_SERVED
        if behind and delay + _SECONDS_EACH * self.in_hand > _LONGEST_WAIT_SECONDS:
            metrics.OVERLOAD.inc()
            return OverloadError()
        return None

    def _is_replay(self, interaction_id: int) -> bool:
        if interaction_id in self._seen:
            return True
        self._seen.add(interaction_id)
        self._order.append(interaction_id)
        if len(self._order) > _REMEMBERED:
            self._seen.remove(self._order.popleft())
        return False

    def _delay(self, created: float, arrived: float) -> float:
        """By the system's clock, or beside the promptest arrivals if less, as that clock may be wrong."""
        delay = arrived - created
        self._least_delay = min(delay, self._least_delay + _CLOCK_DRIFT * (arrived - self._last_arrival))
        self._last_arrival = arrived
        return min(now() - created, delay - self._least_delay)

    def _follow(self, interaction: discord.Interaction, arrived: float) -> None:
        request = Request(interaction.guild_id or -interaction.user.id, interaction.response.is_done)
        REQUEST.set(request)

        def finished(task: asyncio.Task[object]) -> None:
            request.admitted = True  # for any task that it started, and that outlives it
            self._in_hand.discard(task)
            if interaction.response.is_done():
                answered = interaction.extras.get(reply.RESPONDED_AT) or time.monotonic()
                metrics.FIRST_RESPONSE.observe(answered - arrived)

        task = asyncio.current_task()
        assert task is not None
        self._in_hand.add(task)
        task.add_done_callback(finished)
