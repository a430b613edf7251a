import logging

import pytest
from hypothesis import settings

from tests.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
async def world(tmp_path, caplog):
    """A running bot. The test fails if the bot logs an error that the test did not clear from `caplog`."""
    world = World(tmp_path / "codebreaker.db")
    await world.start()
    yield world
    await world.stop()
    world.env.raise_errors()
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not faults, [logging.Formatter().format(record) for record in faults]
