import pytest

from tests.games.playing import fill, guess, moves, press, start
from tests.world import refusal, text

COMPLETE = ["1212", "2263", "3344", "4554", "5316", "6156"]
WEAK = ["1111", "2222", "3333", "4444", "5555", "1122"]


@pytest.fixture
async def shown(world):
    return await start(world, "3516", mode="static", variant="mastermind")


async def test_six_probes_bring_all_replies_at_once_and_the_code_is_named(world, shown):
    assert "Choose **6 probes**" in text(shown)
    shown = await press(world.alice, shown, "6", "6", "6", "6", "Add probe", "Take back")
    shown = await guess(world, world.alice, " ".join(COMPLETE[:5]))
    assert "1 more probe" in text(shown)
    assert "●" not in text(shown).split("`1212`")[1] and moves(world) == 0
    await world.restart()
    shown = await press(world.alice, shown, *COMPLETE[5], "Add probe")
    assert "`5316` 🔵🟡🔴🟣 ●●○○" in text(shown)
    shown = await press(world.alice, shown, *"3516", "Name it")
    assert "You named it!**\nYour probes had determined it" in text(shown)
    assert "named the code" in text(await press(world.alice, shown, "Share"))


async def test_weak_probes_lose_and_are_called_weak(world, shown):
    shown = await guess(world, world.alice, ", ".join(WEAK), "1356")
    assert "**Not that one.** The code was `3516`" in text(shown)
    assert "had not determined it" in text(shown)


async def test_a_probe_that_is_the_secret_still_has_to_be_named(world, shown):
    shown = await guess(world, world.alice, " ".join([*WEAK[:5], "3516"]))
    assert "one guess" in text(shown)
    assert "You gave up" in text(await world.alice.slash(world.channel, "giveup"))


async def test_bad_probes_are_refused_and_the_rest_are_kept(world, shown):
    await guess(world, world.alice, "1212")
    causes = {
        "1212": "twice",
        "123 45612": "can't read 123",
        "1237": "7 (brown) is not a colour",
        " ".join(WEAK): "7 probes, and you have 6",
        ",": "no colours",
    }
    for typed, cause in causes.items():
        assert cause in refusal(await guess(world, world.alice, typed))
    assert "5 more probes" in text(await world.alice.slash(world.channel, "board"))
    assert "no hints" in refusal(await world.alice.slash(world.channel, "hint"))


async def test_digits_are_probed_from_one_box_however_they_are_listed(world):
    shown = await start(world, "312", mode="static", variant="3x4")
    shown = await fill(world.alice, shown, "Enter probes", "1. 1 1 2\r\n2) 1-2-1\r\n\r\n- ３３２\r\n")
    assert "2. `121`" in text(shown)
    assert "You named it" in text(await fill(world.alice, shown, "Name it", "312"))


async def test_a_static_game_expires(world, shown):
    shown = await guess(world, world.alice, "1212")
    await world.env.advance_time(7 * 24 * 3600 + 1)
    assert "This game is over" in refusal(await press(world.alice, shown, "1"))


async def test_too_large_a_variant_is_refused_with_the_limit(world):
    assert "50,000" in refusal(await start(world, mode="static", variant="6x8"))
