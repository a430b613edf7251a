"""The daily game, as members and moderators see it."""

import json

from tests.config.desk import attached, config, create, offer
from tests.daily.club import DAY, HOUR, Club, after_sends, lose_the_reply, number_of
from tests.games.playing import press, start
from tests.world import buttons, components, message_of, named, private, refusal, text


async def test_a_member_plays_shares_and_reviews_the_game(world, club):
    await club.start(game="Mastermind", difficulty="easy")
    (post,) = club.game_posts()
    assert buttons(post)[0] == "Play" and club.posts()[0].id < post.id
    assert "within 4 for 10 points" in text(post)
    board = await world.alice.click(post, label="Play")
    assert private(board) and "Hint" not in buttons(board)
    assert "no hints" in refusal(await world.alice.slash(club.channel, "hint")).lower()

    won = await club.crack(world.alice, 5, "mastermind")
    assert "**Cracked in 5 guesses**, for 8 points. Your streak is **1**." in text(won)
    assert "Review" not in buttons(won)
    assert "review opens" in refusal(await world.alice.slash(club.channel, "review"))
    shared = await press(world.alice, won, "Share")
    assert not private(shared) and "🔥\u00a01\nCodebreaker game #1 5/10\n" in text(shared)
    assert text(shared).split("\n")[-2] == "🟩🟩🟩🟩"
    assert "10 guesses left" in text(await press(world.bob, shared, "Play it"))
    await club.wait(HOUR)
    assert "Cracked by 1 so far" in text(club.game_posts()[0])
    assert f"`{club.secret()}`" not in json.dumps([components(shown) for shown in world.public()])

    await club.wait(DAY + 9 * HOUR)
    assert f"||`{club.secret(1)}`" in text(club.game_recaps()[0])
    assert "Accuracy" in text(await press(world.alice, club.game_recaps()[0], "Review"))


async def test_it_takes_no_place_and_is_out_of_the_way_once_finished(world, club):
    await club.config(game="lock", puzzle=False)
    await club.config("post")
    assert not club.posts()
    assert "Daily game #1" in text(await club.daily(world.alice))
    assert private(await world.alice.slash(club.channel, "board"))
    await start(world, "0395")
    question = await world.alice.slash(club.channel, "guess", code=club.secret())
    daily = next(label for label in buttons(question) if "Daily" in label)
    assert "Cracked in 1 guess**, for 10 points" in text(await press(world.alice, question, daily))
    assert "Master Number" in text(await world.alice.slash(club.channel, "board"))
    assert "Cracked in 1" in text(await world.alice.slash(club.channel, "guess", code="0395"))
    assert len(world.public()) == 1


async def test_giving_up_shows_no_secret_and_nobody_can_end_it(world, club):
    await club.start(game="lock", difficulty="easy")
    board = await press(world.alice, club.game_posts()[0], "Play")
    over = await press(world.alice, board, "Give up", "Give up")
    assert "You gave up" in text(over) and club.secret() not in text(over).split("<t:")[0]
    await club.crack(club.mod)
    assert "You have finished" in refusal(await club.mod.slash(club.channel, "giveup"))
    assert "Cracked" in text(await club.crack(world.bob))


async def test_the_recap_has_a_chart_and_two_honours(world, club):
    await club.start(game="lock", difficulty="easy")
    for member, guesses in ((world.alice, 1), (world.bob, 3), (world.carol, 6)):
        await club.crack(member, guesses)
    await club.wait_until("2026-01-02 09:01")
    (recap,) = club.game_recaps()
    assert f"**Fewest, 1 guess:** {named(world.alice)}" in text(recap)
    (best,) = [line for line in text(recap).split("\n") if "Best played" in line]
    accuracy = dict(world.sql("SELECT user_id, round(accuracy) FROM daily_game_plays WHERE guesses > 1"))
    for member in (world.bob, world.carol):
        assert (member.name in best) == (accuracy[member.id] == max(accuracy.values()))
    assert "alice" not in best
    assert "1 in 1, 1 in 3, 1 in 6" in recap.attachments[0].description
    assert [shown.id for shown in world.public()[-4:]] == [
        shown[-1].id for shown in (club.recaps(), club.game_recaps(), club.posts(), club.game_posts())
    ]


async def test_the_chart_calls_a_books_average_the_best_found(world, club):
    await club.start(game="words")
    for member in (world.alice, world.bob, world.carol):
        await club.crack(member, variant="words")
    await club.wait_until("2026-01-02 09:01")
    assert "Best found: 4.5 guesses" in club.game_recaps()[0].attachments[0].description


async def test_a_closed_game_can_be_played_unranked(world, club):
    await club.start(game="lock", difficulty="easy")
    await club.wait_until("2026-01-02 09:01")
    assert "Hint" in buttons(await club.daily(world.alice, game=1))
    await press(world.alice, club.game_posts()[0], "Play")
    assert "Cracked in 1" in text(await world.alice.slash(club.channel, "guess", code=club.secret(1)))
    assert not world.sql("SELECT * FROM daily_totals") and not world.sql("SELECT * FROM solo_totals")
    assert "The newest is #2" in refusal(await club.daily(world.alice, game=3))


async def test_a_post_whose_reply_was_lost_can_be_played_and_is_not_repeated(world, club):
    await club.config(game="lock", puzzle=False)
    after_sends(world.bot, lose_the_reply)
    await club.config("post")
    await press(world.alice, club.game_posts()[0], "Play")
    assert "Cracked" in text(await club.crack(world.alice))
    await club.wait(DAY + 10 * HOUR)
    assert [*map(number_of, club.game_posts())] == [1, 2] and len(club.game_recaps()) == 1


async def test_deleting_ones_data_gives_no_second_go(world, club):
    await club.start(game="lock", difficulty="easy")
    await club.crack(world.alice, 3)
    await club.solve(world.alice)
    await press(
        world.alice, await world.alice.slash(club.channel, "privacy"), "Delete it…", "Delete everywhere"
    )
    assert "deleted your data" in refusal(await press(world.alice, club.game_posts()[0], "Play"))
    puzzle = text(await club.daily(world.alice))
    assert "deleted your data" in puzzle and "Not this time" not in puzzle
    await club.wait_until("2026-01-02 09:01")
    assert all("alice" not in text(shown) for shown in world.public())


async def test_either_can_be_turned_off_but_not_both(world, club):
    assert "nothing to post" in refusal(await club.config(puzzle=False))
    assert "no variant" in refusal(await club.config(game="chess")).lower()
    role = club.guild.create_role("Players", mentionable=True)
    await club.config(game="lock", puzzle=False, role=role, thread=True)
    await club.config("post")
    assert "Daily game #1 is out" in club.requests("POST")[0].json["content"]
    assert [thread.name for thread in club.channel.threads] == ["Daily game #1 (no spoilers)"]
    assert "**Game:** Off" in text(await club.config(game="Off", puzzle=True, difficulty="easy"))
    await club.wait_until("2026-01-02 09:01")
    assert (len(club.game_posts()), len(club.game_recaps()), len(club.posts())) == (1, 1, 2)


async def test_a_servers_own_variant_travels_in_the_settings_file(world, club):
    await create(world, "House")
    await club.config(game="house", puzzle=False)
    exported = await attached(await config(world, "export"))
    other = Club(world, "Other")
    await other.mod.click(message_of(await offer(other.mod, other.channel, exported)), label="Import")
    assert "**Puzzle:** Off\n**Game:** House" in await other.status()
    unknown = {**json.loads(exported), "variants": []}
    third = Club(world, "Third")
    assert "neither in the file nor here" in refusal(await offer(third.mod, third.channel, unknown))
