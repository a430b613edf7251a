"""The tests' drills, at full count."""

from benchmarks.service.rig import rig
from tests.wire import drills

_HARMLESS = {"answered", "stored but not answered", "daily sends cut short", "slowest exit, ms"}


async def faults(rounds):
    """Whether no harm was done."""
    sound = True
    for drill, count, servers in (
        (drills.kills, rounds, rounds * drills.SERVERS_A_ROUND),
        (drills.drops, rounds, 2),
        (drills.bad_answers, rounds, 2),
        (drills.locks, max(rounds // 10, 1), 2),
        (drills.stops, max(rounds // 10, 2), 2),
    ):
        async with rig(servers) as host:
            result = await drill(host, count)
        print(f"{count} × {drill.__name__}: " + "; ".join(f"{name} {n:,}" for name, n in result.items()))
        sound &= (+result).keys() <= _HARMLESS
    return sound
