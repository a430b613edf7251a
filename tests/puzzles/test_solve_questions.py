"""`/solve` asks about what it cannot read, takes corrections, and is guarded wherever it is run."""

from tests.daily.club import Club
from tests.games.playing import guess, press, start
from tests.puzzles.samples import MASTER, SEPTA
from tests.puzzles.test_solve_command import hints_taken, paste
from tests.world import components, message_of, refusal, text

FINNISH = (
    "682 yksi oikein ja paikallaan\n614 yksi väärässä paikassa\n206 kaksi väärässä paikassa\n"
    "738 ei mitään\n780 yksi väärässä paikassa"
)


async def choose(member, shown, label):
    """Pick the option whose label starts so, from whichever menu has it."""
    ((menu, value),) = [
        (part["custom_id"], option["value"])
        for part in components(shown)
        for option in part.get("options", ())
        if option["label"].startswith(label)
    ]
    return await member.select(message_of(shown), [value], custom_id=menu)


def elsewhere(world):
    guild, channel, _ = world.add_server("Another server")
    return guild.add_member(world.alice.user), channel


async def test_each_wording_is_asked_once_and_an_answer_can_be_taken_back(world):
    shown = await paste(world, FINNISH)
    assert "“yksi oikein ja paikallaan”" in refusal(shown)
    assert "3 more questions" in text(shown)
    shown = await press(world.alice, await choose(world.alice, shown, "2 in place, 0"), "Back")
    for answer in ("1 in place, 0", "0 in place, 1", "0 in place, 2", "0 in place, 0"):
        shown = await choose(world.alice, shown, answer)
    assert "||`042`||" in refusal(shown)


async def test_a_long_codes_reply_is_asked_in_two_halves(world):
    shown = await choose(world.alice, await paste(world, "1234567 hyvä\n7654321 XO"), "1 in place, and")
    assert "1. `1234567` 1 in place, 4 misplaced" in text(await choose(world.alice, shown, "1 in place, 4"))


async def test_the_length_is_asked_for(world):
    shown = await paste(world, "4 3 2 1 1 1\n5 6 7 8 0 1\n7 1 4 0 1 1\n6 9 1 4 1 0")
    assert "||`8310`||" in text(await press(world.alice, shown, "4321"))


async def test_a_row_is_corrected_in_two_taps_and_the_rules_in_one(world):
    shown = await choose(world.alice, await paste(world, MASTER.replace("6914 X", "6914 XXX")), "4. 6914")
    assert "> 6914 XXX" in text(shown)
    assert "||`8310`||" in text(await choose(world.alice, shown, "1 in place, 0"))
    shown = await choose(world.alice, await paste(world, SEPTA), "Digits may repeat")
    assert "2 codes fit: `1322` and `4321`" in text(shown)


async def test_what_is_left_out_is_quoted_as_text(world):
    said = text(await paste(world, f"{MASTER}\nThe last digit is prime, [says](x) Al."))
    assert "leaves out “The last digit is prime, \\[says\\](x) Al.”" in said


async def test_fifty_long_clues_fit_one_card(world):
    rows = "\n".join(f"{str(7**n * 10**20)[:20]} 0 correct" for n in range(1, 4))
    assert "50. `" in text(await paste(world, "\n".join((rows.splitlines() * 17)[:50])))


async def test_the_message_command_solves_a_message_but_not_the_daily(world):
    posted = await world.bob.send(world.channel, f"Try this one!\n{MASTER}")
    assert "||`8310`||" in refusal(await world.alice.context_menu(world.channel, "Solve this puzzle", posted))
    club = Club(world, "Another server")
    post = await club.start()
    result = await club.mod.context_menu(club.channel, "Solve this puzzle", post)
    assert "daily puzzle that is still open" in refusal(result)


async def test_ones_own_game_is_a_hint_in_another_server_too(world):
    await start(world, "8310", mode="coop")
    await guess(world, world.alice, "4321")
    await guess(world, world.bob, "5678")
    alice, channel = elsewhere(world)
    result = await paste(world, "4321 XO\n5678 O", alice, channel)
    assert "counts as a hint" in refusal(result)
    assert (hints_taken(world), world.public(channel)) == (1, [])
    assert "took a hint" in text(world.public()[-1])
