"""A match that cannot be loaded is logged, and stands in the way of nothing but its own play."""

import json

import pytest

from tests.config.desk import attached, config, solve
from tests.daily.club import MINUTE, Club
from tests.events.contest import add_event, open_event
from tests.games.playing import guess, press, start
from tests.home.tapping import entries, follow
from tests.privacy.test_members import forget, privacy, tables_naming
from tests.standings.play import win
from tests.world import buttons, refusal, text


def damage(world, column, *match_ids):
    for match_id in match_ids:
        world.sql(f"UPDATE matches SET {column} = '{{' WHERE id = ?", match_id)


@pytest.mark.parametrize("column", ["rules", "options"])
async def test_cards_that_would_only_mention_it_open_without_it(world, caplog, column):
    alice, channel = world.alice, world.channel
    await win(world, 2)
    await win(world, 3)
    await start(world, "0395")
    await guess(world, alice, "1234")
    damage(world, column, 2, 3)

    assert "Resume" not in buttons(await follow(alice, channel))
    more = await follow(alice, channel, "More")
    assert sum("Master Number" in option["label"] for _, option in entries(more)) == 1
    assert "Score a guess" in buttons(await follow(alice, channel, "More", "Tools"))
    assert "Start the coached game" in buttons(await follow(alice, channel, "Learn"))
    assert "Cracked in 2" in text(await alice.slash(channel, "review"))
    assert "Match 3 cannot be loaded" in caplog.text and "Fault" not in caplog.text

    # Passing it over here could send a guess to another game.
    assert "went wrong on my side" in refusal(await guess(world, alice, "1235"))
    world.env._errors.clear()
    caplog.clear()


async def test_a_shared_one_leaves_its_channel_to_private_games_and_its_players_their_data(world, caplog):
    await start(world, "0395", mode="coop")
    await guess(world, world.alice, "1234")
    damage(world, "rules", 1)

    assert "10 guesses left" in text(await start(world, by=world.bob))
    assert "1243" in text(await solve(world.carol, world.channel, "1234 XXOO\n1235 XXO\n1256 XX"))
    export = json.loads(await attached(await privacy(world, world.alice, "Download it")))
    (game,) = export["servers"][str(world.guild.id)]["games"]
    assert (game["rules"], game["moves"][0]["guess"]) == ("{", "1234")
    await forget(world, world.alice)
    assert tables_naming(world, world.alice) == set() and "Fault" not in caplog.text
    caplog.clear()


async def test_an_event_whose_game_it_is_can_be_seen_and_removed(world, caplog):
    await add_event(world, "table")
    await Club(world).wait(MINUTE)
    damage(world, "rules", 1)
    assert "Co-op table" in text(await config(world, "event"))
    await press(world.mod, await open_event(world), "Remove", "Remove it")
    assert not world.sql("SELECT * FROM events") and "Fault" not in caplog.text
    caplog.clear()
