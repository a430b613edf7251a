"""Weeks in four zones with random restarts, deaths, outages and failed sends, beside a plain model.

The default span meets three changes of the clocks. `SIMULATED_DAYS=365` makes it a year.
"""

import os
import re
from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import discord

from tests.daily.club import DAY, HOUR, Club, die, number_of, utc
from tests.world import text

# Three of these times are skipped or repeated when the clocks change, and one is a moment before midnight.
ZONES = {
    "Australia/Lord_Howe": time(2, 15),
    "Asia/Kolkata": time(23, 59),
    "Europe/London": time(1, 30),
    "America/New_York": time(2, 30),
}
# Members come at 11:00 UTC, over three hours from any post, so an outage that ends then excuses a miss.
START = "2026-03-04 11:00"
FIRST_VISIT = utc(START)
KEENNESS = {"keen": 0.85, "casual": 0.25}
ROLE_STREAK = 3
DAYS = int(os.environ.get("SIMULATED_DAYS", 35))


class Weather:
    """Makes some of the bot's requests fail, before or after Discord has acted on them."""

    def __init__(self, world):
        self.world = world
        # A stream for each channel, so that the order in which servers are served changes nothing.
        self.streams = defaultdict(lambda: Random(len(self.streams)))
        self.deadly = False
        self.mishaps = dict.fromkeys(("refused", "unavailable", "reply lost", "died"), 0)
        self._install()

    async def restart(self, down_for):
        await self.world.restart(down_for)
        self._install()

    def _install(self):
        request = self.world.bot.http.request

        async def troubled(route, **options):
            luck = self.streams[route.channel_id or route.guild_id].random()
            if luck < 0.02:
                self.mishaps["refused"] += 1
                raise discord.Forbidden(SimpleNamespace(status=403, reason="Forbidden"), {"code": 50013})
            if luck < 0.06:
                self.mishaps["unavailable"] += 1
                raise discord.DiscordServerError(SimpleNamespace(status=503, reason="Unavailable"), "")
            response = await request(route, **options)
            if luck < 0.11:
                self.mishaps["reply lost"] += 1
                raise TimeoutError
            if self.deadly and route.method == "POST":
                self.mishaps["died"] += 1
                await die(self.world.bot)
            return response

        self.world.bot.http.request = troubled


class Record:
    """One member's streak in one series, by the rules as the manual gives them."""

    def __init__(self):
        self.streak = self.best = self.solves = self.freezes = self.frozen = 0

    def solve(self):
        self.streak, self.solves = self.streak + 1, self.solves + 1
        self.best = max(self.best, self.streak)
        if self.solves % 7 == 0:
            self.freezes = min(self.freezes + 1, 2)

    def miss(self):
        if self.freezes:
            self.freezes, self.frozen = self.freezes - 1, self.frozen + 1
        else:
            self.streak = 0


class Server:
    """A club, and what a naive reading of the rules says that it should have seen."""

    def __init__(self, world, zone):
        self.club, self.zone = Club(world, zone), ZoneInfo(zone)
        self.members = [world.add_member(name, self.club.guild) for name in KEENNESS]
        days = (date.fromisoformat(START[:10]) + timedelta(days=n) for n in range(DAYS + 6))
        starts = (datetime.combine(day, ZONES[zone], self.zone).timestamp() for day in days)
        self.slots = [start for start in starts if start > FIRST_VISIT]
        self.closings = []
        self.records = defaultdict(Record)
        self.points = {}
        """By week, then by name."""

    async def set_up(self):
        club = self.club
        await club.let_moderator_give_roles()
        self.champion, self.regular = map(club.guild.create_role, ("Champion", "Regular"))
        when = {"time": f"{ZONES[self.zone.key]:%H:%M}", "timezone": self.zone.key}
        await club.config(**when, kind="lock", difficulty="easy", tries=2, game="lock")
        await club.config("roles", champion=self.champion, streak=self.regular, length=ROLE_STREAK)

    async def visit(self, rng, excused):
        self.closings.append(next(start for start in self.slots if start > self.club.now))
        opening = self.slots[self.slots.index(self.closings[-1]) - 1]
        week = self.points.setdefault(datetime.fromtimestamp(opening, self.zone).isocalendar()[:2], Counter())
        self._check_roles()
        for member in self.members:
            for series, play in (("puzzle", self._answer), ("game", self._guess)):
                record, luck = self.records[member.name, series], rng.random()
                if luck < KEENNESS[member.name] / (2 if excused else 1):
                    record.solve()
                    said, points = await play(member, rng)
                    week[member.name] += points
                    assert f"{points} point" in said and f"Your streak is **{record.streak}**" in said
                    behind_best = series == "puzzle" and record.streak < record.best
                    assert (f"your best is {record.best}." in said) == behind_best
                    assert f"#{len(self.closings)}" in said
                elif luck > 0.97 and series == "puzzle":
                    record.miss()
                    for answer in self.club.wrong(2):
                        said = text(await self.club.daily(member, answer=answer))
                    assert "Not this time" in said
                elif not excused:
                    record.miss()

    async def _answer(self, member, rng):
        slipped = rng.random() < 0.2
        if slipped:
            await self.club.daily(member, answer=self.club.wrong()[0])
        return text(await self.club.solve(member)), 8 if slipped else 10

    async def _guess(self, member, rng):
        club, guesses = self.club, 6 if rng.random() < 0.04 else 1
        board = text(await club.daily(member, game=len(self.closings)))
        target = int(re.search(r"within (\d+) for", board)[1])
        for code in (*club.misses(guesses - 1), club.secret()):
            said = text(await member.slash(club.channel, "guess", code=code))
        return said, 10 - 2 * max(0, guesses - target)

    def _check_roles(self):
        regulars = {name for (name, _), record in self.records.items() if record.streak >= ROLE_STREAK}
        assert self.club.holders(self.regular) == regulars
        last_week = [Counter(), *self.points.values()][-2]
        champions = {name for name, points in last_week.items() if points == max(last_week.values())}
        assert self.club.holders(self.champion) == champions

    def check(self):
        club = self.club
        for posts, recaps in ((club.posts(), club.recaps()), (club.game_posts(), club.game_recaps())):
            self._check_messages(posts, recaps)
        said = "\n".join(map(text, club.world.public(club.channel)))
        winning = [int(points) for points in re.findall(r"podium\*\*\n🥇 \*\*(\d+)", said)]
        assert winning == [max(week.values()) for week in list(self.points.values())[:-1] if week]

    def _check_messages(self, posts, recaps):
        numbers = list(range(1, len(self.closings) + 1))
        assert [*map(number_of, posts)] == numbers
        assert [*map(number_of, recaps)] == numbers[:-1]
        for post, closing in zip(posts, self.closings, strict=True):
            opening = self.slots[self.slots.index(closing) - 1]
            assert opening <= post.created_at.timestamp() < closing
        for recap, closing in zip(recaps, self.closings, strict=False):
            assert recap.created_at.timestamp() >= closing
        assert int(re.search(r"<t:(\d+)", text(posts[-1]))[1]) == self.closings[-1]


async def live_through_a_day(club, servers, weather, rng):
    next_visit = FIRST_VISIT + round((club.now - FIRST_VISIT) / DAY + 1) * DAY
    if rng.random() < 0.2:
        slot = rng.choice([start for one in servers for start in one.slots if club.now < start < next_visit])
        await club.wait(slot - club.now - rng.uniform(1, 600))
        if rng.random() < 0.7:
            weather.deadly = True
            await club.wait(slot + 1 - club.now)
            weather.deadly = False
        await weather.restart(rng.choice([10, HOUR / 2]))
    await club.wait(next_visit - club.now)


async def test_there_is_no_double_post_no_lost_post_and_no_wrong_streak_podium_or_role(world, club):
    rng = Random(2026)
    await club.skip_to(START)
    servers = [Server(world, zone) for zone in ZONES]
    for server in servers:
        await server.set_up()
    weather = Weather(world)
    outages, next_outage = 0, FIRST_VISIT + 12 * DAY
    while club.now < FIRST_VISIT + DAYS * DAY - HOUR:
        await live_through_a_day(club, servers, weather, rng)
        outage = club.now > next_outage
        for server in servers:
            await server.visit(rng, excused=outage)
        if outage:
            outages, next_outage = outages + 1, club.now + rng.randint(10, 50) * DAY
            await weather.restart(rng.randint(1, 3) * DAY)
            await club.wait(HOUR)
            for server in servers:
                await server.visit(rng, excused=True)
    for server in servers:
        server.check()
    assert outages
    assert all(weather.mishaps.values()), weather.mishaps
    frozen = sum(record.frozen for one in servers for record in one.records.values())
    assert frozen
    posts = 2 * sum(len(one.closings) for one in servers)
    print(f"{posts} posts, {outages} outages, {frozen} freezes spent, {weather.mishaps}")
