"""What real clients send and need: labels for values, boxes with ids of their own, and a prompt answer."""

import re

from discord import app_commands

from tests.config.desk import config, create, design, type_emoji
from tests.config.test_guards import deliver
from tests.games.playing import guess, press, start
from tests.world import text

REQUIRED = {"config variant create": {"name": "Copy"}}


async def test_every_label_of_every_autocomplete_stands_for_its_value(world, hurried):
    await create(world, "Pets: the sequel", length=2)
    await start(world, "1234", by=world.mod)
    await guess(world, world.mod, "1235", "1234")
    received = []

    async def on_app_command_completion(interaction, command):
        received.append(interaction.namespace)

    world.bot.add_listener(on_app_command_completion)
    for command in world.bot.tree.walk_commands():
        parameters = command.parameters if isinstance(command, app_commands.Command) else []
        for option in (parameter.display_name for parameter in parameters if parameter.autocomplete):
            name = command.qualified_name
            offered = {
                choice["name"]: choice["value"]
                for typed in ("", "3x4", "pets", "india", "new york")
                for choice in (await world.mod.autocomplete(world.channel, name, option, typed))[-1:]
            }
            assert offered, (name, option)
            for label, value in offered.items():
                await world.mod.slash(world.channel, name, **REQUIRED.get(name, {}), **{option: label})
                assert received.pop()[option] == value, (name, label)


async def test_a_pasted_label_starts_its_game(world):
    assert "### Master Number" in text(await start(world, variant="Master Number: 4 different digits, 0–9"))


async def test_no_two_boxes_share_an_id_and_each_still_works(world):
    board, editor = await start(world, "2468"), await design(world, "Pets", emoji="🐱🐶🐟🐢")
    guesses = [await press(world.alice, board, "Guess") for _ in range(2)]
    others = [await press(world.mod, editor, label) for label in ("Rename", "Emoji")]
    assert len({box.modal["custom_id"] for box in guesses + others}) == 4
    assert "1. `1234`" in text(await world.alice.submit_modal(guesses[0], {"code": "1234"}))
    as_released = guesses[1].modal["custom_id"].partition("~")[0]
    await deliver(world.alice, world.channel, as_released)
    assert "2. `0395`" in text(await world.alice.slash(world.channel, "board"))


async def test_no_request_comes_before_the_first_response(world):
    world.guild.create_emoji("cat")
    await create(world, "Pets", length=2, emoji=":cat: 🐶 🐟")

    async def first_request(action):
        before = len(world.env.http_requests)
        shown = await action
        assert re.fullmatch(r"/interactions/.*/callback", world.env.http_requests[before].path)
        return shown

    await first_request(start(world, variant="Pets"))
    await first_request(world.alice.slash(world.channel, "board"))
    await first_request(start(world, variant="Pets", thread=True))
    editor = await first_request(config(world, "variant edit", variant="Pets"))
    await first_request(type_emoji(world, editor, ":cat: 🐶 🐢"))
    assert not [request for request in world.env.http_requests if "emoji" in request.path]
