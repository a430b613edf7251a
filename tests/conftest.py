import gc
import logging
import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from hypothesis import settings

from bot.store import files, schema
from tests.clock import HURRY, solver_clock
from tests.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of the bot's own process mostly wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """As in the running bot, the garbage collector need not look through what has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, since that would be half the cost of starting each bot."""
    path = tmp_path_factory.mktemp("empty") / "codebreaker.db"
    files.create_private(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        schema.migrate(connection, back_up=None)
    return path


@pytest.fixture
async def world(tmp_path, caplog, empty_database, monkeypatch, request):
    """A running bot. The test fails if the bot logs an error that the test did not clear from `caplog`."""
    # The system's random source is seeded, so that a test meets the same secrets and puzzles in every run.
    monkeypatch.setattr("random._urandom", Random(request.node.name).randbytes)
    monkeypatch.setattr("time.perf_counter", solver_clock())
    world = World(tmp_path / "codebreaker.db")
    shutil.copy(empty_database, world.database)
    await world.start()
    yield world
    await world.stop()
    world.env.raise_errors()
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not faults, [logging.Formatter().format(record) for record in faults]


@pytest.fixture
def hurried(world, monkeypatch):
    """For a test that sets off long searches, and does not look at what they find."""
    monkeypatch.setattr("time.perf_counter", solver_clock(HURRY))
