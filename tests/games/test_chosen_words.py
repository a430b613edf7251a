"""PEAR, DEER and LAMB can be guessed, but the bot would never pick one."""

from engine import get_variant
from tests.games.playing import fill, guess, press, start
from tests.games.test_reverse import asked
from tests.oracle import naive_score
from tests.world import buttons, refusal, text


async def test_any_listed_word_can_be_thought_of(world):
    shown = await start(world, mode="reverse", variant="words", strategy="simple")
    while "Play again" not in buttons(shown):
        shown = await guess(world, world.alice, "{} bulls {} cows".format(*naive_score("PEAR", asked(shown))))
    assert "I cracked it" in text(shown) and "`PEAR`" in text(shown)


async def test_a_revealed_word_that_is_not_listed_is_named(world):
    shown = await press(
        world.alice, await start(world, mode="reverse", variant="words", strategy="simple"), "None"
    )
    assert "QZXJ is not in my word list" in refusal(await fill(world.alice, shown, "Reveal my code", "qzxj"))
    assert "Your code was `LAMB`" in text(await fill(world.alice, shown, "Reveal my code", "lamb"))


async def test_a_host_can_set_any_listed_word(world):
    await fill(world.alice, await start(world, mode="host", variant="words"), "Set my code", "deer")
    await guess(world, world.bob, "deer")
    assert world.sql("SELECT ending FROM matches") == [("finished",)]


async def test_a_duellist_can_set_any_listed_word_and_the_bot_sets_a_common_one(world):
    await fill(world.alice, await start(world, mode="duel", variant="words"), "Set my code", "lamb")
    (bots,), (hers,) = world.sql("SELECT secret FROM boards ORDER BY number")
    assert hers == "LAMB" and bots in get_variant("words").words.secret_set


async def test_true_grades_for_a_word_that_is_not_listed_are_not_called_wrong(world):
    shown = await start(world, mode="reverse", variant="words", strategy="simple")
    while "Stop" not in buttons(shown):
        shown = await guess(world, world.alice, "{} bulls {} cows".format(*naive_score("QZXJ", asked(shown))))
    assert "your word is not in it, or one is wrong" in text(shown)
