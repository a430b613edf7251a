"""`/strategies`."""

from bot.services import strategies
from engine.solver import STRATEGIES
from tests.world import components, message_of, private, refusal, text


async def test_every_strategy_has_its_figures_a_sentence_and_a_place_in_the_chart(world):
    result = await world.alice.slash(world.channel, "strategies", variant="Mastermind")
    shown = text(result)
    assert private(result)
    assert "**optimal** opens `1123`\nAverage 4.340, worst 6" in shown
    assert "**random**\nEstimated average 4.64" in shown
    assert shown.index("**optimal**") < shown.index("**knuth**") < shown.index("**simple**")
    assert all(strategy.summary in shown for strategy in STRATEGIES.values())
    (gallery,) = (part for part in components(result) if "items" in part)
    assert "knuth: 4.48 on average, most often 5, at worst 5." in gallery["items"][0]["description"]
    assert [file.filename for file in message_of(result).attachments] == ["strategies.png"]


async def test_strategies_too_large_are_named_with_the_limit(world):
    shown = text(await world.alice.slash(world.channel, "strategies", variant="6x9"))
    assert "**simple** opens `111111`" in shown
    assert "No figures for **minimax-consistent, knuth" in shown
    assert "at most 300,000" in shown


async def test_an_unknown_variant_is_refused(world):
    result = await world.alice.slash(world.channel, "strategies", variant="chess")
    assert "no variant of that name" in refusal(result)


async def test_a_time_out_is_remembered_for_some_hours(world, monkeypatch):
    async def ask():
        return text(await world.alice.slash(world.channel, "strategies", variant="3x6"))

    with monkeypatch.context() as patch:
        patch.setattr(strategies, "SECONDS_EACH", 0)
        timed_out = await ask()
    assert "**knuth** opens" not in timed_out
    assert await ask() == timed_out
    await world.env.advance_time(6 * 3600)
    assert "**knuth** opens" in await ask()
