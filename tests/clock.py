"""The clocks that tests set: the host's, and the one by which the solver spends its budgets."""

import threading
import time
from datetime import timedelta

import discord

_TRUE_TIME, _TRUE_COUNTER = discord.utils.utcnow, time.perf_counter
_LANES = ("search", "quick", "chores")
HURRY = 60


def set_clock_ahead(monkeypatch, seconds):
    """Discord's clock stays right."""
    monkeypatch.setattr(discord.utils, "utcnow", lambda: _TRUE_TIME() + timedelta(seconds=seconds))


def solver_clock(hurry=1):
    """Stands in for `time.perf_counter`. Budgets count CPU time, so a busy machine changes no result.

    A member's searches use theirs up `hurry` times as fast.
    """

    def read():
        thread = threading.current_thread().name
        if not thread.startswith(_LANES):
            return _TRUE_COUNTER()
        return time.thread_time() * (hurry if thread.startswith("search") else 1)

    return read
