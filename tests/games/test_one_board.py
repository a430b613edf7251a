"""A member has one live board of a game, however they play it."""

from tests.games.playing import board, guess, press, rig, start
from tests.world import private, text


def own_messages(world, member):
    return [shown for shown in world.channel.history(viewer=member) if private(shown)]


async def test_a_command_takes_the_older_private_board_away(world):
    await start(world, "2468")
    await guess(world, world.alice, "1234", "1235")
    await world.alice.slash(world.channel, "guess", code="12")
    await world.alice.slash(world.channel, "board")
    refused, only = own_messages(world, world.alice)
    assert "###" not in text(refused) and "2. `1235`" in text(only)


async def test_a_racer_loses_only_their_own_older_board(world):
    await start(world, mode="race")
    await press(world.alice, board(world), "My board")
    rig(world, "2468")
    await press(world.bob, board(world), "My board")
    await guess(world, world.alice, "1234")
    (alices,), (bobs,) = (own_messages(world, member) for member in (world.alice, world.bob))
    assert "`1234`" in text(alices) and "`1234`" not in text(bobs)
    assert len(world.public()) == 1


async def test_a_board_too_old_to_delete_costs_no_request(world):
    await start(world, "2468")
    await world.env.advance_time(15 * 60)
    await guess(world, world.alice, "1234")
    assert not [request for request in world.env.http_requests if request.method == "DELETE"]
