"""Ways to play in tests."""

import re

from tests.world import buttons, ids, message_of, text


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


async def start_ranked(world, secret=None, by=None, **options):
    """A solo game that counts, even if it is one of the member's first."""
    shown = await start(world, secret, by, **options)
    if "games are unranked" in text(shown):
        return await press(by or world.alice, shown, "Make it ranked")
    return shown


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


def board(world, channel=None):
    """The one public board in a channel."""
    (found,) = (message for message in world.public(channel) if text(message).startswith("###"))
    return found


async def give_up(world, member):
    """`/giveup` in a shared game, and yes to its question."""
    question = await member.slash(world.channel, "giveup")
    return await press(member, question, buttons(question)[0])


def pinged(world):
    """Who the newest public message notifies."""
    return set(world.env.backend.get_message(world.channel.id, world.public()[-1].id).ping_user_ids)


def everything_public(world):
    """Every public text and button id, without the ids of people and the times, which are digits too."""
    seen = " ".join(f"{text(message)} {' '.join(ids(message))}" for message in world.public())
    return re.sub(r"<[@t][^>]*>", "", seen)


async def at_once(world, *actions):
    """Deliver several interactions before the bot has handled any, which simcord would not do itself."""
    settle, world.env._settle_internal = world.env._settle_internal, _at_once
    try:
        results = [await action for action in actions]
    finally:
        world.env._settle_internal = settle
    await world.env.settle()
    return results


async def _at_once(*args, **kwargs):
    pass
