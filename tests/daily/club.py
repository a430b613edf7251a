"""A server with a daily puzzle, followed through the days. The clock starts on Thursday 1 January 2026."""

import json
import re
from datetime import UTC, datetime

from engine.puzzles import Puzzle
from tests.world import text

MINUTE, HOUR, DAY = 60, 3600, 86400


def utc(moment):
    return datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()


def number_of(message):
    return int(re.search(r"#(\d+)", text(message))[1])


class Club:
    def __init__(self, world, name=None):
        self.world = world
        self.guild, self.channel, self.mod = (
            world.add_server(name) if name else (world.guild, world.channel, world.mod)
        )

    @property
    def now(self):
        return self.world.env.now().timestamp()

    async def config(self, command="set", **options):
        return await self.mod.slash(self.channel, f"config daily {command}", **options)

    async def start(self, **options):
        """Set the puzzle up and post the first one."""
        await self.config(**options)
        await self.config("post")
        return self.posts()[-1]

    async def wait(self, seconds):
        await self.world.env.advance_time(seconds)

    async def wait_until(self, moment):
        await self.wait(utc(moment) - self.now)

    def posts(self, channel=None):
        return self._titled(r"### Daily puzzle #\d+\n", channel)

    def recaps(self, channel=None):
        return self._titled(r"### Daily puzzle #\d+ has closed", channel)

    def _titled(self, title, channel):
        return [shown for shown in self.world.public(channel or self.channel) if re.match(title, text(shown))]

    def post_times(self):
        return [f"{post.created_at:%m-%d %H:%M}" for post in self.posts()]

    def puzzle(self, number=None):
        """The newest puzzle or a numbered one, from behind the curtain."""
        query = "SELECT puzzle FROM daily_puzzles WHERE server_id = ? AND number = coalesce(?, number)"
        rows = self.world.sql(f"{query} ORDER BY number DESC LIMIT 1", self.guild.id, number)
        return Puzzle.from_dict(json.loads(rows[0][0]))

    def wrong(self, count=1):
        puzzle = self.puzzle()
        secrets = (code for code in puzzle.variant.secrets() if code != puzzle.answer)
        return [next(secrets) for _ in range(count)]

    async def daily(self, member, **options):
        return await member.slash(self.channel, "daily", **options)

    async def solve(self, member):
        return await self.daily(member, answer=self.puzzle().answer)

    def requests(self, method, path):
        return [
            request
            for request in self.world.env.backend.http_requests
            if request.method == method and re.fullmatch(path, request.path)
        ]
