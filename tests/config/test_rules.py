from tests.config.desk import choose, config, create, set_rules, solve
from tests.games.playing import board, fill, guess, press, rig, start
from tests.world import buttons, named, refusal, text


async def test_one_screen_shows_every_setting_and_changes_say_who_and_when(world):
    await config(world, "daily set", time="18:30", timezone="Paris", tries=2)
    await create(world, "@everyone's")
    await set_rules(world, channels=[world.channel], hints="count", cooldown=60, notation="ab")
    await set_rules(world, shared_idle=900, private_idle=86400, default_variant="Lock", cooldown=60)

    screen = await config(world, "show")
    for setting in (
        *("Lock", f"in:** {world.channel.mention}", "Only how many", "1 minute", "15 minutes", "1 day"),
        *("A and B", "@\u200beveryone's", "18:30, Europe/Paris", "2 tries"),
    ):
        assert setting in text(screen)
    changes = text(await press(world.mod, screen, "Changes"))
    assert f"20 seconds → 1 minute · {named(world.mod)} <t:{int(world.env.now().timestamp())}:R>" in changes
    assert changes.count("\n- ") == 8


async def test_games_start_only_in_the_chosen_places(world):
    category = world.guild.create_category("Arcade")
    inside = world.guild.create_text_channel("cabinet", category=category)
    other = world.guild.create_text_channel("general")
    await world.env.settle()
    await world.bob.slash(other, "play")
    rules = await set_rules(world, channels=[world.channel, category])

    assert f"games start in {world.channel.mention} or" in refusal(await world.alice.slash(other, "play"))
    assert "games start in" in refusal(await world.alice.slash(other, "play", thread=True))
    assert "games start in" in refusal(
        await press(world.alice, await world.alice.slash(other, "help"), "Play", "Start")
    )
    assert "`1234`" in text(await world.bob.slash(other, "guess", code="1234"))
    assert "Guess" in buttons(await world.alice.slash(inside, "play"))
    await start(world, thread=True)
    assert "Guess" in buttons(await world.carol.slash(world.channel.threads[0], "play"))

    await press(world.mod, rules, "Allow any channel")
    assert "Guess" in buttons(await world.mod.slash(other, "play"))


async def test_hints_stop_at_the_highest_level_even_on_old_buttons(world):
    await start(world, "2468")
    old_board = await guess(world, world.alice, "1248")
    await world.restart()  # after which the bot can no longer take a board away
    last_board = await world.alice.slash(world.channel, "board")
    await world.restart()
    old_hint = await press(world.alice, await world.alice.slash(world.channel, "board"), "Hint")
    await set_rules(world, hints="count")

    assert "no further than" in refusal(await press(world.alice, old_hint, "Another hint"))
    assert "no further than" in refusal(await world.alice.slash(world.channel, "hint", level="best"))
    assert "no further than" in refusal(await world.alice.slash(world.channel, "hint", strategy="knuth"))
    for asking in (world.alice.slash(world.channel, "hint"), press(world.alice, old_board, "Hint")):
        again = await asking
        assert "still fit" in text(again) and buttons(again) == ["Guess", "Back"]

    assert "no further than" in refusal(await solve(world.alice, world.channel, "1248 XOO"))

    await set_rules(world, hints="none")
    assert "turned hints off" in refusal(await press(world.alice, last_board, "Hint"))
    assert "Hint" not in buttons(await world.alice.slash(world.channel, "board"))
    assert world.sql("SELECT level FROM hints") == [("count",)]


async def test_the_cooldown_is_the_servers(world):
    await set_rules(world, cooldown=120)
    await start(world, "9876", mode="coop")
    await guess(world, world.alice, "1230")
    await guess(world, world.bob, "1234")
    await world.env.advance_time(100)
    assert "Give the others a turn" in refusal(await guess(world, world.bob, "1235"))

    await set_rules(world, cooldown=0)
    assert "`1235`" in text(await guess(world, world.bob, "1235"))


async def test_idle_games_expire_when_the_server_says(world):
    await set_rules(world, shared_idle=300, private_idle=3600)
    await start(world, mode="coop")
    await start(world, by=world.bob)

    await world.env.advance_time(301)
    assert "Expired" in text(board(world))
    assert world.sql("SELECT count(*) FROM matches WHERE state = 'open'") == [(1,)]
    await world.env.advance_time(3300)
    assert "no game here" in refusal(await guess(world, world.bob, "1234"))


async def test_the_servers_notation_is_for_built_in_variants_only(world):
    await create(world, "Ours", like="master-number", notation="pegs")
    await set_rules(world, notation="ab")
    await start(world, "2468")
    assert "1A2B" in text(await guess(world, world.alice, "1248"))
    await start(world, "2468", by=world.bob, variant="Ours")
    assert "●○○" in text(await guess(world, world.bob, "1248"))


async def prefer(world, member, notation):
    return await choose(member, await member.slash(world.channel, "settings"), **{"0": notation})


async def test_a_members_notation_applies_at_once_and_passes_to_nobody(world):
    await start(world, "2468")
    await guess(world, world.alice, "1248")
    assert "1A2B" in text(await prefer(world, world.alice, "ab"))

    won = await guess(world, world.alice, "2468")
    assert "`1248` 1A2B" in text(won)
    shared = await press(world.alice, won, "Share")
    assert "X\u00a0=" in text(await press(world.bob, shared, "Try it yourself"))
    assert "A\u00a0=" in text(await press(world.alice, won, "Play again"))

    await prefer(world, world.alice, "none")
    assert "X\u00a0=" in text(await world.alice.slash(world.channel, "board"))


async def test_a_members_notation_reaches_their_race_board_but_no_public_one(world):
    await prefer(world, world.alice, "ab")
    await start(world, mode="race")
    mine = await press(world.alice, board(world), "My board")
    assert "A\u00a0=" in text(mine)
    rig(world, "2468")
    mine = await fill(world.alice, mine, "Guess", "1248")
    assert "1A2B" in text(mine) and "1A2B" in text((await press(world.alice, mine, "Guess")).modal)
    assert "XOO" in text(await guess(world, world.bob, "1248"))
    assert "X\u00a0=" in text(board(world))
