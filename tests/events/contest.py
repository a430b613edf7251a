"""Ways to play tournaments in tests, and a recount of their standings from the stored moves."""

import json
import re
from collections import defaultdict

from bot.models.caller import Caller
from bot.modes import mode_of
from bot.services.match_changes import change, new_context
from bot.store import matches
from engine import get_variant
from tests.config.desk import choose, config
from tests.games.playing import guess, press
from tests.world import components, message_of, text

_CODES = list(get_variant().secrets())[:20]


def newest(world, mode="tournament"):
    return world.sql("SELECT max(id) FROM matches WHERE mode = ?", mode)[0][0]


def codes(world, match_id=None):
    """The secrets of a tournament's rounds, or a shared board's one."""
    query = "SELECT secret FROM boards WHERE match_id = ? AND owner IS NULL ORDER BY number"
    return [secret for (secret,) in world.sql(query, match_id or newest(world))]


def path(secret, length):
    """So many guesses, of which only the last is right. Eleven in Master Number is a loss."""
    return [*[code for code in _CODES if code != secret][: length - 1], secret][:10]


async def play_rounds(world, member, card, *lengths):
    shown = await press(member, card, "Play")
    for number, (secret, length) in enumerate(zip(codes(world), lengths, strict=False), 1):
        if number > 1:
            await press(member, shown, f"Start round {number}")
        shown = await guess(world, member, *path(secret, length))
    return shown


async def crowd(world, match_id, lengths_by_user):
    """Play many members' rounds through the game loop, in one transaction and without Discord."""
    secrets, now = codes(world, match_id), world.env.now().timestamp()

    def play(tx, user_id, lengths):
        caller = Caller(
            server_id=world.guild.id, channel_id=world.channel.id, user_id=user_id,
            name=f"Player {user_id}", moderator=False, interaction_id=None, now=now,
        )  # fmt: skip
        match, context = matches.load(tx, world.guild.id, match_id, user_id), new_context(caller, {})
        mode = mode_of(match)

        def rounds():
            for number, (secret, length) in enumerate(zip(secrets, lengths, strict=False), 1):
                mode.open_round(match, context, number)
                for code in path(secret, length):
                    context.now += 1 + user_id % 7
                    mode.guess(match, context, code)
            context.now = now

        change(tx, match, context, rounds)

    with world.env._bot_scope():  # outside it, the scheduler would be woken by the real clock
        await world.bot.services.database.write(
            lambda tx: [play(tx, *each) for each in lengths_by_user.items()]
        )
    await world.env.settle()


def recount(world, match_id):
    """Each player's total by name, from nothing but the moves."""
    ((rules, options),) = world.sql("SELECT rules, options FROM matches WHERE id = ?", match_id)
    rules, rounds = json.loads(rules), json.loads(options)["rounds"]
    totals = defaultdict(lambda: rounds * (rules["max_guesses"] + 1))
    for name, played, best in world.sql(
        "SELECT name, count(*), max(exact) FROM moves JOIN seats ON seats.match_id = moves.match_id"
        " AND seats.number = seat WHERE moves.match_id = ? GROUP BY board",
        match_id,
    ):
        totals[name] -= rules["max_guesses"] + 1 - played if best == rules["length"] else 0
    return dict(totals)


def totals_shown(shown):
    return {name: int(total) for name, total in re.findall(r"\u2068(.*?)\u2069.* · \*\*(\d+)", text(shown))}


async def add_event(world, kind, **choices):
    label = "Add a co-op table" if kind == "table" else "Add a tournament"
    editor = await choose(world.mod, await press(world.mod, await config(world, "event"), label), **choices)
    return await press(world.mod, editor, "Save")


async def open_event(world, number=1):
    listing = await config(world, "event")
    (found,) = (part for part in components(listing) if part["type"] == 3)
    value = found["options"][number - 1]["value"]
    return await world.mod.select(message_of(listing), [value], custom_id=found["custom_id"])
