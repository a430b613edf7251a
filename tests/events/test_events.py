"""Events that run themselves. The clock starts on Thursday 1 January 2026."""

import json
from functools import partial
from random import Random

import pytest

from tests.clock import set_clock_ahead
from tests.config.desk import attached, choose, config, create, double_tap, dump, offer
from tests.daily.club import DAY, HOUR, MINUTE, Club, after_sends, die, lose_the_reply
from tests.events.contest import add_event, codes, crowd, newest, open_event, path, recount, totals_shown
from tests.games.playing import guess, press, start
from tests.world import buttons, ids, refusal, text


@pytest.fixture
def club(world):
    return Club(world)


def cards(world, title, channel=None):
    return [shown for shown in world.public(channel) if title in text(shown).partition("\n")[0]]


def tournaments(world):
    return cards(world, "· Tournament")


def times(messages):
    return [f"{message.created_at:%m-%d %H:%M}" for message in messages]


async def test_the_card_previews_each_choice_and_saves_once(world, club):
    editor = await press(world.mod, await config(world, "event"), "Add a tournament")
    editor = await choose(world.mod, editor, days=["0", "1"], variants=["Lock", "Mastermind"], rounds=2)
    assert "can last 1 day at most" in text(editor)
    assert "1 day at most" in refusal(await press(world.mod, editor, "Save"))
    editor = await choose(world.mod, editor, minutes=180)
    box = await press(world.mod, editor, "Time: 18:00")
    editor = await world.mod.submit_modal(box, {"time": "7:30 pm", "zone": "berlin"})
    preview = "**Mon and Tue at 19:30**, Europe/Berlin, for 3 hours: 2 rounds of Mastermind, then Lock."
    assert preview in text(editor) and not world.sql("SELECT * FROM events")
    await double_tap(world, editor, "Save")
    await club.skip_to("2026-01-05 18:00")
    await club.wait(DAY + HOUR)
    assert times(tournaments(world)) == ["01-05 18:30", "01-06 18:30"]
    assert [text(card).split()[1] for card in tournaments(world)] == ["Mastermind", "Lock"]


async def test_set_up_names_what_is_missing_and_the_status_names_a_failure(world, club):
    await club.deny("create_public_threads")
    editor = await press(world.mod, await config(world, "event"), "Add a tournament", "Thread: off")
    assert "**Create Public Threads**" in text(editor)
    assert "**Create Public Threads**" in refusal(await press(world.mod, editor, "Save"))
    await press(world.mod, editor, "Thread: on", "Save")
    await club.deny("send_messages")
    await club.skip_to("2026-01-02 17:59")
    await club.wait(30 * MINUTE)
    assert "Something failed" in text(await config(world, "event"))
    status = await open_event(world)
    assert "not allowed to post" in text(status) and not club.requests("POST")
    await club.deny()
    assert "Open now" in text(await press(world.mod, status, "Try again now"))
    assert len(tournaments(world)) == 1


async def test_a_tournament_missed_whole_is_reported_and_one_missed_in_part_is_posted(world, club):
    await add_event(world, "tournament")
    await club.skip_to("2026-01-05")
    assert "was skipped" in text(await open_event(world)) and not world.public()
    await club.skip_to("2026-01-10")
    await club.wait(MINUTE)
    assert times(tournaments(world)) == ["01-10 00:00"]
    assert "was skipped" not in text(await open_event(world))


async def test_an_unposted_game_is_withdrawn_by_a_pause_and_made_again_after_an_edit(world, club):
    def stored():
        return world.sql("SELECT options ->> 'rounds' FROM matches")

    await add_event(world, "tournament", days=["3"])
    await club.deny("send_messages")
    await club.skip_to("2026-01-01 17:59")
    await club.wait(5 * MINUTE)
    assert stored() == [(3,)]

    await club.deny()
    editor = await choose(world.mod, await press(world.mod, await open_event(world), "Edit"), rounds=2)
    await press(world.mod, editor, "Save")
    await club.wait(MINUTE)
    assert stored() == [(2,)] and len(tournaments(world)) == 1

    await club.deny("send_messages")
    await club.skip_to("2026-01-08 17:59")
    await club.wait(5 * MINUTE)
    assert stored() == [(2,), (2,)]
    await press(world.mod, await open_event(world), "Pause")
    assert stored() == [(2,)] and not world.sql("SELECT * FROM outbox WHERE kind = 'event-post'")


async def test_a_table_waits_for_players_and_for_its_channel(world, club):
    await add_event(world, "table", gap=5)
    await club.wait(MINUTE)
    await world.restart(down_for=30 * DAY)
    await club.wait(2 * HOUR)
    await guess(world, world.alice, *path(codes(world, 1)[0], 2))
    assert "Next board" in text(cards(world, "Co-op")[0]) and len(world.public()) == 1
    await start(world, "9876", mode="coop")
    await club.wait(30 * MINUTE)
    assert "Waiting for the game" in text(await open_event(world)) and len(world.public()) == 2
    await guess(world, world.bob, "9876")
    await club.wait(2 * MINUTE)
    assert "stays open until it is finished" in text(world.public()[2])

    paused = await press(world.mod, await open_event(world), "Pause")
    await club.wait(2 * HOUR)
    assert "Expired" in text(world.public()[2]) and len(world.public()) == 3
    await press(world.mod, paused, "Resume")
    await club.wait(MINUTE)
    assert "Add a tournament" in buttons(
        await press(world.mod, await open_event(world), "Remove", "Remove it")
    )
    await club.wait(2 * HOUR)
    assert len(world.public()) == 4


@pytest.mark.parametrize(("ahead", "expected"), [(2 * DAY, 2), (366 * DAY, 3)])
async def test_a_clock_that_was_ahead_loses_no_later_game(world, club, monkeypatch, ahead, expected):
    await add_event(world, "tournament")
    await add_event(world, "table")
    await club.wait(MINUTE)
    with monkeypatch.context() as wrong:
        set_clock_ahead(wrong, ahead)
        await club.wait(HOUR + MINUTE)
        await guess(world, world.alice, codes(world, 1)[0])
    assert len(tournaments(world)) == 1
    await club.wait(2 * HOUR)
    assert len(cards(world, "Co-op")) == 2
    for day in ("02", "04", "09"):
        await club.skip_to(f"2026-01-{day} 19:00")
        await club.wait(MINUTE)
    assert len(tournaments(world)) == expected and len(cards(world, "Co-op")) == 2
    assert sum("Play" in buttons(card) for card in tournaments(world)) == 1


async def test_ten_events_fit_the_list_and_an_eleventh_is_refused(world):
    early = await press(world.mod, await config(world, "event"), "Add a co-op table")
    await add_event(world, "tournament")
    for _ in range(9):
        world.sql("INSERT INTO events (server_id, settings, paused, since) SELECT server_id, settings, 1, 0"
                  " FROM events WHERE id = 1")  # fmt: skip
    assert "can have 10 events" in refusal(await press(world.mod, early, "Save"))
    listing = await config(world, "event")
    assert "**10. Tournament**" in text(listing) and not buttons(listing)


async def test_events_travel_in_the_settings_file_paused_and_follow_their_variants(world, club):
    await create(world, "Fruit", length=3)
    await add_event(world, "tournament", variants=["Fruit", "Lock"], days=["5"])
    await add_event(world, "table", gap=60)
    await club.wait(MINUTE)
    file = await attached(await config(world, "export"))
    assert [entry["kind"] for entry in json.loads(file)["events"]] == ["tournament", "table"]
    before = dump(world)["events"]
    again = await offer(world.mod, world.channel, file)
    assert "Adds a" not in text(again) and dump(world)["events"] == before

    _, channel, mod = world.add_server("Other")
    preview = await offer(mod, channel, file)
    assert "Adds a tournament of Fruit, Lock" in text(preview)
    await press(mod, preview, "Import")
    assert json.loads(await attached(await mod.slash(channel, "config export"))) == json.loads(file)
    await club.skip_to("2026-01-04")
    await club.wait(MINUTE)
    assert not world.public(channel) and "Fruit" in text(tournaments(world)[0])
    overlapping = {"kind": "Tournament", "variants": ["lock"], "days": "daily"}
    assert "1 day at most" in refusal(await offer(mod, channel, {"codebreaker": 1, "events": [overlapping]}))


async def test_a_month_with_restarts_and_failed_sends_doubles_and_loses_nothing(world, club):
    rng, finished = Random(5), 0
    await add_event(world, "tournament", rounds=2)
    await add_event(world, "table", gap=720)
    mishaps = [
        lambda: after_sends(world.bot, lose_the_reply),
        lambda: after_sends(world.bot, partial(die, world.bot)),
        lambda: club.fail_sends(status=503, times=4),
        lambda: club.fail_sends(status=403, code=50013, times=1),
        lambda: None,
    ]
    for step, day in enumerate(day for day in range(2, 33) if day % 7 in (2, 4)):
        # Fridays and Sundays: each mishap meets the post or the podium of a tournament, and a new board.
        await world.restart(down_for=1767225600 + (day - 1) * DAY + 5.9 * HOUR - club.now)
        await guess(world, world.alice, codes(world, newest(world, "coop"))[0])
        finished += 1
        await world.restart(down_for=11.9 * HOUR)
        mishaps[step % len(mishaps)]()
        await club.wait(20 * MINUTE)
        await world.restart(down_for=rng.choice((5, HOUR)))
        await club.wait(20 * MINUTE)
        if day % 7 == 2:
            players = {user: rng.choices((2, 3, 5, 11), k=rng.randint(1, 2)) for user in range(100, 108)}
            await crowd(world, newest(world), players)

    played = [match_id for (match_id,) in world.sql("SELECT id FROM matches WHERE private_boards")]
    assert [time[:5] for time in times(tournaments(world))] == ["01-02", "01-09", "01-16", "01-23", "01-30"]
    assert [totals_shown(card) for card in tournaments(world)] == [recount(world, id_) for id_ in played]
    podiums = [id_ for shown in world.public() for id_ in ids(shown) if id_.endswith(":podium")]
    assert podiums == [f"cb:1:table:{id_}:podium" for id_ in played]
    boards = cards(world, "Co-op")
    assert ["Cracked" in text(board) for board in boards] == [True] * finished + [False]
    assert not world.sql("SELECT * FROM outbox")


async def test_an_event_that_cannot_be_loaded_holds_up_no_other(world, club, caplog):
    await add_event(world, "tournament")
    await add_event(world, "tournament")
    world.sql("UPDATE events SET settings = '{' WHERE id = 1")
    await world.restart(down_for=world.sql("SELECT max(next_at) FROM events")[0][0] - club.now)
    await club.wait(MINUTE)
    assert len(tournaments(world)) == 1
    assert "failed, and is left for" in caplog.text
    caplog.clear()
