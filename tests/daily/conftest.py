from functools import partial

import pytest

from tests.daily.club import Club


@pytest.fixture
def club(world):
    # simcord looks every 50 ms to see whether a timer's work is done, and these tests ring thousands.
    world.env._settle_internal = partial(world.env._settle_internal, idle=0.001)
    return Club(world)
