"""Setting a run up, and reading its figures."""

import gc
import math
import os
import re
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from tests.wire.crowd import Crowd
from tests.wire.process import Host
from tests.wire.server import Discord


@asynccontextmanager
async def rig(servers):
    # The server keeps a record of everything, and must not stall the bot by collecting it.
    gc.set_threshold(50_000, 50, 1000)
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(servers) as discord, Host(discord, folder) as host:
            yield host


async def warmed_crowd(host, servers=None):
    """A member in each server, at every stage of their games."""
    crowd = Crowd(host.discord, 1, servers)
    await play(crowd, 4 * len(servers or host.discord.servers))
    crowd.forget()
    return crowd


async def play(crowd, guesses):
    goal = len(crowd.guesses) + guesses
    await crowd.flat_out(64, lambda: len(crowd.guesses) >= goal)


def percentile(latencies, share):
    """In milliseconds. A missed deadline counts as endless."""
    ordered = sorted(math.inf if latency is None else latency for latency in latencies)
    return 1000 * ordered[min(int(share * len(ordered)), len(ordered) - 1)]


def summary(latencies):
    figures = ", ".join(f"p{p} {percentile(latencies, p / 100):.1f} ms" for p in (50, 99, 100))
    return f"{len(latencies):,} interactions, {latencies.count(None)} missed; {figures}"


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process):
    """Resident memory."""
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024 / 1e6
