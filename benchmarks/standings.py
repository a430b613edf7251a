"""Times `/stats` and `/leaderboard` on one server with 5,000 members and 500,000 games.

python benchmarks/standings.py [members] [games]

The games are stored and counted by the bot's own code, and all end within one week, so that every period
is at its largest. A time runs from the call of the service to the finished message; Discord is not in it.
"""

import asyncio
import sys
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bot.models.caller import Caller
from bot.models.match import Ending, Match, Move, Options, Role, State
from bot.models.standings import ALL_TIME, DAILY, DUELS, Season, month_key, week_key
from bot.services import Services
from bot.services.standings.recording import record_result
from bot.settings import Settings
from bot.store import matches, members
from bot.store.database import Tx
from bot.store.standings import seasons
from bot.views.leaderboard import leaderboard_card
from bot.views.stats import stats_card
from engine import get_variant

SERVER, DAILY_PUZZLES, RUNS, BATCH = 1, 1000, 30, 10_000
TODAY = datetime(2027, 3, 7, 12, tzinfo=UTC)
NOW = TODAY.timestamp()
VARIANTS = [get_variant(name) for name in ("master-number",) * 7 + ("mastermind", "lock", "pin")]


def caller(user_id: int) -> Caller:
    return Caller(
        server_id=SERVER,
        channel_id=1,
        user_id=user_id,
        name=f"Member {user_id}",
        moderator=False,
        interaction_id=0,
        now=NOW,
    )


def finished_match(players: list[int], rng: Random) -> Match:
    variant, at = rng.choice(VARIANTS), NOW - rng.uniform(0, 6 * 86400)
    match = Match(
        server_id=SERVER,
        channel_id=1,
        mode="duel" if players[1:] else "solo",
        variant=variant,
        options=Options(),
        shared=bool(players[1:]),
        state=State.OVER,
        ending=Ending.FINISHED,
        created_at=at,
        ended_at=at,
    )
    for user_id in players:
        seat = match.add_seat(user_id, Role.PLAYER, at)
        *guesses, secret = (variant.random_secret(rng) for _ in range(rng.randint(3, 7)))
        played = guesses + [secret] * (rng.random() < 0.8)
        moves = [Move(guess, variant.score(secret, guess), seat.number, at) for guess in played]
        match.add_board(seat, secret, at).moves = moves
    return match


def add_games(count: int, people: range, rng: Random, tx: Tx) -> float:
    """Member 1 plays most, and the least keen about 50 games. Returns the seconds spent on standings."""
    weights, seconds = list(accumulate(1 + 300 / user_id for user_id in people)), 0.0
    for _ in range(count):
        players = rng.choices(people, cum_weights=weights, k=1 + (rng.random() < 0.05))
        match = finished_match(list(set(players)), rng)
        matches.add(tx, match)
        start = perf_counter()
        record_result(tx, match)
        seconds += perf_counter() - start
    return seconds


def add_people(people: range, rng: Random, tx: Tx) -> None:
    """Everyone has daily solves in every period, and member 1 has played every daily puzzle."""
    for user_id in people:
        members.remember(tx, caller(user_id))
    totals = [
        (SERVER, period, user_id, rng.randint(1, 300), rng.randint(0, 50))
        for user_id in people
        for period in (ALL_TIME, month_key(TODAY), week_key(TODAY))
    ]
    tx.executemany("INSERT INTO daily_totals VALUES (?1, ?2, ?3, ?4, ?5, 10 * ?4 - 2 * ?5)", totals)
    seasons.start(tx, SERVER, Season(2, "Season 2", NOW))
    tx.execute(
        "UPDATE daily_totals SET solves = solves + 1, points = points + 1 + user_id % 500 WHERE period = ?",
        (ALL_TIME,),
    )
    tx.executemany(
        "INSERT INTO daily_puzzles (server_id, number, date, starts_at, closes_at, tries, watched_at,"
        " closed, puzzle) VALUES (?, ?, '', 0, 0, 1, 0, 1, ?)",
        [(SERVER, number, " " * 4000) for number in range(1, DAILY_PUZZLES + 1)],
    )
    tx.execute("INSERT INTO daily_plays SELECT id, 1, '1234', 0, 'solved', 0, 10, 0, 0 FROM daily_puzzles")


async def report(name: str, work: Callable[[], Awaitable[object]], runs: int = RUNS) -> None:
    times = []
    for _ in range(runs):
        start = perf_counter()
        await work()
        times.append(1000 * (perf_counter() - start))
    print(f"| {name} | {median(times):.1f} | {max(times):.1f} |", flush=True)


async def measure(services: Services, people: range) -> None:
    keenest = caller(1)

    async def stats() -> object:
        return stats_card(await services.standings.stats(keenest, 1)).to_components()

    async def leaderboard(board: str, period: str) -> object:
        last = replace(keenest, user_id=people[-1])
        top = await services.standings.leaderboard(last, board, period, len(people) // 20)
        return leaderboard_card(top).to_components()

    print("| Work | Median ms | Slowest ms |\n|---|---|---|")
    await report("`/stats`", stats)
    for board in ("master-number", DUELS, DAILY):
        for period in ("week", "season", ALL_TIME):
            await report(f"`/leaderboard` {board}, {period}", partial(leaderboard, board, period))
    shown = await services.standings.stats(keenest, 1)
    chart = partial(services.standings.chart, keenest, shown.records[0][1], None)
    await chart()
    await report("The chart that follows `/stats`", chart, 10)
    seats = "SELECT count(*) FROM seats WHERE user_id = 1"
    (games,) = await services.database.read(lambda tx: tx.execute(seats).fetchone())
    await report(f"Export of {games:,} games", partial(services.privacy.export, keenest), 1)
    await report("Deleting them", partial(services.privacy.forget, keenest, everywhere=True), 1)


async def main(member_count: int = 5000, games: int = 500_000) -> None:
    people, rng, seconds = range(1, member_count + 1), Random(0), 0.0
    with tempfile.TemporaryDirectory() as folder:
        services = Services(Settings(database=Path(folder) / "standings.db", _env_file=None))
        await services.open()
        try:
            await services.database.write(partial(add_people, people, rng))
            for done in range(0, games, BATCH):
                seconds += await services.database.write(
                    partial(add_games, min(BATCH, games - done), people, rng)
                )
            print(
                f"{games:,} games. Counting one as it ends took {1000 * seconds / games:.2f} ms on average.\n"
            )
            await measure(services, people)
        finally:
            await services.close()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
