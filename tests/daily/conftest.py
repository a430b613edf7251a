import pytest

from tests.daily.club import Club


@pytest.fixture
def club(world):
    return Club(world)
