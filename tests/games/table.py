"""Ways to play in tests."""

from tests.world import message_of


def secrets(world):
    """The secrets of the newest match, one for each board."""
    query = "SELECT secret FROM boards WHERE match_id = (SELECT max(id) FROM matches) ORDER BY number"
    return [secret for (secret,) in world.sql(query)]


def rig(world, secret, board=0):
    query = "UPDATE boards SET secret = ? WHERE match_id = (SELECT max(id) FROM matches) AND number = ?"
    world.sql(query, secret, board)


def moves(world):
    return world.sql("SELECT count(*) FROM moves")[0][0]


async def start(world, secret=None, by=None, **options):
    result = await (by or world.alice).slash(world.channel, "play", **options)
    if secret:
        rig(world, secret)
    return result


async def guess(world, member, *codes):
    for code in codes:
        result = await member.slash(world.channel, "guess", code=code)
    return result


async def press(member, shown, *labels):
    """Press each button in turn, on the message that the one before ended with."""
    for label in labels:
        shown = await member.click(message_of(shown), label=label)
    return shown


async def fill(member, shown, label, code):
    """Press a button that opens a box, and submit a code in it."""
    return await member.submit_modal(await press(member, shown, label), {"code": code})


WRONG = ["1234", "1235", "1236", "1237", "1238", "1239", "1243", "1245", "1246", "1247"]
"""As many guesses as Master Number allows, none of which a test uses as its secret."""
