"""Many members playing solo games at once, with a record of what each was told."""

import asyncio
import itertools
import re
import time
from random import Random
from typing import NamedTuple

from tests.wire.members import Member
from tests.wire.payloads import button_id, text


class Guess(NamedTuple):
    interaction: int
    code: str
    latency: float | None
    row: int | None
    """Its place on the board that came back, if one did."""


class Crowd:
    """Half of the guesses go by `/guess` and half by the Guess box. `/play` follows each game's end."""

    def __init__(self, discord, per_server, servers=None):
        self._rng = Random(1)
        self._idle = [Member(discord, s, n) for n in range(per_server) for s in servers or discord.servers]
        self._boards = {}
        self.guesses = []
        self.latencies = []
        """Of every interaction, with `None` for a missed deadline."""

    def forget(self):
        self.guesses, self.latencies = [], []

    async def at_rate(self, per_second, seconds):
        """Guess on a fixed timetable, however slow the answers are. New games come on top."""
        began = time.monotonic()
        async with asyncio.TaskGroup() as turns:
            for number in range(round(per_second * seconds)):
                if (early := began + number / per_second - time.monotonic()) > 0:
                    await asyncio.sleep(early)
                if self._idle:
                    turns.create_task(self._turn(self._someone()))

    async def flat_out(self, at_once, done):
        """Keep this many guesses in flight until `done()`."""

        async def keep_going():
            while not done():
                await self._turn(self._someone(), done)

        await asyncio.gather(*(keep_going() for _ in range(at_once)))

    def _someone(self):
        return self._idle.pop(self._rng.randrange(len(self._idle)))

    async def _turn(self, member, done=lambda: False):
        if member.id not in self._boards:
            self._note(member, await self._wait(await member.slash("play")))
        if member.id not in self._boards and not done():
            self._note(member, await self._wait(await member.slash("board")))
        if member.id in self._boards and not done():
            await self._guess(member, self._boards[member.id])
        self._idle.append(member)

    async def _guess(self, member, board):
        codes = ("".join(self._rng.sample("0123456789", 4)) for _ in itertools.count())
        code = next(code for code in codes if code not in text(board))
        by_box = self._rng.random() < 0.5
        sent = await (member.submit(board, code) if by_box else member.slash("guess", code=code))
        answer = await self._wait(sent)
        self.guesses.append(Guess(sent.id, code, sent.latency, _row_of(answer, code)))
        self._note(member, answer)

    async def _wait(self, interaction):
        answer = await interaction.answer()
        self.latencies.append(interaction.latency)
        return answer

    def _note(self, member, answer):
        if answer and button_id(answer, "guess"):
            self._boards[member.id] = answer
        else:
            self._boards.pop(member.id, None)


def _row_of(answer, code):
    if not answer or not (button_id(answer, "guess") or button_id(answer, "again")):
        return None
    row = re.search(rf"^(\d+)\. `{code}`", text(answer), re.MULTILINE)
    return int(row[1]) - 1 if row else None
