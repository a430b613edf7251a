from tests.world import private, refusal, text


async def test_score_is_private_and_keeps_leading_zeros(world):
    result = await world.alice.slash(world.channel, "score", secret="0395", guess="0 9 3 1")
    assert private(result)
    assert "`0931` **XOO**" in text(result)
    assert "`0395`" in text(result)


async def test_score_in_another_notation_after_a_restart(world):
    await world.restart()
    result = await world.alice.slash(world.channel, "score", secret="2468", guess="1248", notation="ab")
    assert "1A2B" in text(result)


async def test_score_refuses_codes_of_different_lengths(world):
    result = await world.alice.slash(world.channel, "score", secret="2468", guess="124")
    assert "the guess has 3" in refusal(result)
