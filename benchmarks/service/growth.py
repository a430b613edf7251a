"""What a long life does: to memory, and to a move in a large database."""

import sqlite3
import statistics
import time
from contextlib import closing

from benchmarks.service.rig import megabytes, percentile, play, rig, warmed_crowd
from tests.wire.crowd import Crowd


async def memory(interactions):
    async with rig(1000) as host:
        bot = await host.start(fresh=True)
        print(f"Idle in 1,000 servers: {megabytes(bot):.0f} MB")
        crowd = Crowd(host.discord, 2)
        for fifth in range(1, 6):
            await crowd.flat_out(64, lambda goal=interactions * fifth / 5: len(crowd.latencies) >= goal)
            print(f"  after {len(crowd.latencies):,} interactions: {megabytes(bot):.1f} MB")


async def large(moves, seconds, rate, rounds=6):
    """Two bots, with a tenth of the moves and with all of them, take turns."""
    async with rig(1000) as small, rig(1000) as big:
        crowds = [await _aged(small, moves // 10), await _aged(big, moves)]
        ratios = []
        for _ in range(rounds):
            for crowd in crowds:
                await crowd.at_rate(rate, seconds / rounds)
            before, after = (percentile(c.latencies[-round(rate * seconds / rounds) :], 0.5) for c in crowds)
            ratios.append(after / before)
        for name, crowd in zip(("smaller", "larger"), crowds, strict=True):
            waits = [guess.latency for guess in crowd.guesses]
            print(f"  {name}: p50 {percentile(waits, 0.5):.2f} ms, p99 {percentile(waits, 0.99):.1f} ms")
        print(
            f"Ratio of medians: {statistics.median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}"
        )


async def _aged(host, moves):
    bot = await host.start(backup_every_hours=0)
    await play(Crowd(host.discord, 1), 15_000)
    await bot.stop()
    _repeat_history(host.database, moves)
    began = time.monotonic()
    await host.start(backup_every_hours=0)
    ready = time.monotonic() - began
    ((stored,),) = host.sql("SELECT count(*) FROM moves")
    backup = host.run("backup", "copy.db")
    assert await backup.status(600) == 0, backup.log
    print(
        f"{stored:,} moves in {host.database.stat().st_size / 1e6:,.0f} MB: "
        f"ready in {ready:.1f} s, backed up in {time.monotonic() - began - ready:.1f} s"
    )
    return await warmed_crowd(host)


def _repeat_history(path, moves):
    """Copy the games that were really played to their end, under new ids, until there are `moves`."""
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript("PRAGMA cache_size = -1000000; CREATE TEMP TABLE played (id INTEGER PRIMARY KEY)")
        db.execute("INSERT INTO played SELECT id FROM matches WHERE slot IS NULL")
        ((step, each),) = db.execute(
            "SELECT (SELECT max(id) FROM matches), count(*) FROM moves WHERE match_id IN played"
        )
        copies = [
            _copy(db, table) for (table,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        ]
        for number in range(1, moves // each + 1):
            for copy in filter(None, copies):
                db.execute(copy, {"shift": number * step})


def _copy(db, table):
    key = "id" if table == "matches" else "match_id"
    columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
    changed = {key: f"{key} + :shift", "interaction_id": "interaction_id - (:shift << 32)"}
    values = ", ".join(changed.get(column, column) for column in columns)
    return key in columns and f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} IN played"
