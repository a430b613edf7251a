"""Answers, hints, streaks, recaps and the archive, as members see them."""

import json
import logging
import re

from bot.services.paste_guard import is_open_daily
from engine.puzzles import opening
from tests.daily.club import DAY, HOUR, MINUTE, Club, utc
from tests.games.playing import press
from tests.world import buttons, components, message_of, private, refusal, text


def prose(shown):
    return text(shown).replace("`", "")


async def test_a_member_solves_the_posted_puzzle_by_its_button(world, club):
    await club.config(channel=club.channel, time="9am", timezone="europe/london")
    await club.wait_until("2026-01-01 09:01")
    (post,) = club.posts()
    puzzle = club.puzzle()
    assert all(f"`{clue.guess}`" in text(post) for clue in puzzle.clues)
    assert buttons(post) == ["Answer", "Notes", "Hint", "Notify me"]

    box = await world.alice.click(post, label="Answer")
    await world.restart()
    result = await world.alice.submit_modal(box, {"answer": " ".join(puzzle.answer)})
    assert private(result)
    assert f"Solved! It is `{puzzle.answer}`" in text(result)
    assert "Your streak is **1**" in text(result)


async def test_an_illegal_answer_does_not_use_the_only_try(world, club):
    await club.start(tries=1)
    for typed, cause in [("123", "has 3 digits"), ("1123", "repeats 1"), ("12a4", "“a” is not a digit")]:
        said = refusal(await club.daily(world.alice, answer=typed))
        assert cause in said
        assert "did not use a try" in said
    assert "Not this time" in refusal(await club.daily(world.alice, answer=club.wrong()[0]))
    again = refusal(await club.daily(world.alice))
    assert "no tries left" in again
    assert club.puzzle().answer not in again


async def test_with_three_tries_a_repeat_is_free_and_a_miss_is_explained(world, club):
    await club.start()
    first, second = club.wrong(2)
    assert f"Not `{first}`: attempt" in text(await club.daily(world.alice, answer=first))
    assert "already tried" in refusal(await club.daily(world.alice, answer=first))
    assert "**1 try** left" in text(await club.daily(world.alice, answer=second))
    assert "#1 ❌❌✅ no hints" in text(await club.solve(world.alice))


async def test_answers_are_read_as_people_type_them(world, club):
    await club.start()
    answer = club.puzzle().answer
    wide = answer.translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    keycaps = "".join(f"{digit}\ufe0f\u20e3" for digit in answer)
    for n, typed in enumerate(["-".join(answer), f" `{answer}` ", f"||{answer}||", wide, keycaps]):
        assert "Solved!" in text(await club.daily(world.add_member(f"m{n}"), answer=typed)), typed


async def test_hints_come_one_at_a_time_and_are_recorded(world, club):
    post = await club.start(kind="master number")
    hints = club.puzzle().hints
    await world.alice.click(post, label="Hint")
    card = await world.alice.click(post, label="Hint")
    assert private(card)
    assert text(card).count("💡") == 1
    card = await press(
        world.alice, card, "Show the step", *["Another hint", "Show the step"] * len(hints[1:])
    )
    assert all(hint in prose(card) for hint in hints)
    assert buttons(card) == ["Answer", "Notes", "Archive"]
    assert club.puzzle().proof.steps[-1].text not in prose(card)
    assert "💡" not in text(await club.daily(world.bob))

    assert f"✅ {len(hints)} hint" in text(await club.solve(world.alice))
    assert sorted(world.sql("SELECT period, solves, hints FROM daily_totals")) == [
        (period, 1, len(hints)) for period in ("2026-01", "2026-W01", "all")
    ]


async def test_nothing_public_gives_away_an_answer_an_attempt_or_a_hint(world, club, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    post = await club.start(tries=2, thread=True)
    puzzle = club.puzzle()
    attempt = next(code for code in club.wrong(20) if code not in text(post))
    await world.alice.click(post, label="Hint")
    await club.daily(world.alice, answer=attempt)
    solved = await club.solve(world.alice)
    shared = await world.alice.click(message_of(solved), label="Share")
    await club.wait(5 * MINUTE)

    assert not private(shared)
    assert "Codebreaker #1 ❌✅ 1 hint · 🔥\u00a01" in text(shared)
    assert "Share" not in buttons(shared.response)
    public = json.dumps([components(message) for message in world.public()], ensure_ascii=False)
    public += caplog.text + club.channel.threads[0].name + await club.status()
    assert not {puzzle.answer, attempt} & set(re.findall(r"\d+", public))
    assert puzzle.hints[0].splitlines()[0] not in public.replace("`", "")
    assert "Show the proof" not in buttons(await world.bob.click(message_of(shared), label="Play it"))


async def test_the_same_date_and_settings_give_different_puzzles(world, club):
    other = Club(world, "Other")
    await club.start()
    await other.start()
    assert club.puzzle().clues != other.puzzle().clues


async def test_everyone_sees_one_puzzle_and_its_deadline_in_their_own_zone(world, club):
    post = await club.start(timezone="Tokyo", time="18:00")
    closing = f"<t:{utc('2026-01-02 09:00'):.0f}:"
    for shown in (post, await club.daily(world.alice), await club.daily(world.bob)):
        assert closing in text(shown)
        assert all(f"`{clue.guess}`" in text(shown) for clue in club.puzzle().clues)
        assert "18:00" not in text(shown)


async def test_the_count_of_solvers_is_edited_at_a_bounded_rate(world, club):
    await club.start()
    for n in range(12):
        await club.solve(world.add_member(f"m{n}"))
        await club.wait(10)
    await club.wait(2 * MINUTE)
    assert "Solved by 12 so far" in text(club.posts()[0])
    assert len(club.requests("PATCH", r"/channels/\d+/messages/\d+")) == 3


async def test_the_recap_gives_the_answer_the_opening_idea_the_solvers_and_the_proof(world, club):
    await club.start()
    await club.solve(world.alice)
    await club.wait_until("2026-01-02 09:01")
    puzzle = club.puzzle()
    awkward = world.add_member("dave", nick="@everyone `*x*`")
    await world.alice.click(club.posts()[-1], label="Hint")
    for member in (world.alice, world.bob, awkward):
        await club.solve(member)
    await club.daily(world.carol, answer=club.wrong()[0])
    world.guild.remove_member(world.bob)
    await club.wait_until("2026-01-03 09:01")

    recap = club.recaps()[-1]
    assert f"||`{puzzle.answer}`||" in text(recap)
    assert f"||{opening(puzzle.variant, puzzle.clues, puzzle.proof).text}||" in text(recap)
    assert "**3 of 4 solved it.**\n💯 **First try, no hints:** \u2068@\u200beveryone" in text(recap)
    assert "\u2069, \u2068bob\u2069\n✅ **Also solved:** \u2068alice\u2069\n" in text(recap)
    assert "Leading the week, 18 points:** \u2068alice\u2069" in text(recap)
    assert "It has closed" in text(club.posts()[1])
    assert recap.id < club.posts()[2].id
    proof = await press(world.carol, recap, "Show the proof", "Whole proof")
    assert private(proof)
    assert all(step.text in prose(proof) for step in puzzle.proof.steps)


async def test_a_recap_of_five_thousand_solvers_fits(world, club):
    await club.start()
    crowd = "WITH RECURSIVE crowd(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < 5000)"
    members = "members (server_id, user_id, name)"
    world.sql(f"{crowd} INSERT INTO {members} SELECT ?, n, 'Member ' || n FROM crowd", club.guild.id)
    world.sql(f"{crowd} INSERT INTO daily_plays SELECT 1, n, '', 0, 'solved', 0, 10, 7, 1 FROM crowd")
    world.sql("UPDATE daily_puzzles SET players = 5000, solvers = 5000")
    await club.wait_until("2026-01-02 09:01")
    shown = text(club.recaps()[0])
    assert "All 5,000 solved it" in shown
    assert "and 4,995 more" in shown and "**7 in a row:**" in shown
    assert len(shown) < 600
    page = await press(world.alice, club.recaps()[0], "Everyone", "More")
    assert private(page) and text(page).count("Member ") == 40


async def test_a_box_submitted_after_the_change_is_checked_against_its_own_puzzle(world, club):
    post = await club.start()
    old = club.puzzle().answer
    await club.wait_until("2026-01-02 08:59")
    box = await world.alice.click(post, label="Answer")
    await club.wait(2 * MINUTE)
    late = text(await world.alice.submit_modal(box, {"answer": old}))
    assert "Right!" in late
    assert "unranked" in late
    if old != club.puzzle().answer:
        assert "answer to #1, which has closed" in refusal(await club.daily(world.alice, answer=old))
    assert "Your streak is **1**" in text(await club.solve(world.alice))


async def test_a_box_still_ranks_if_a_new_puzzle_has_come_but_its_own_is_open(world, club):
    post = await club.start()
    old = club.puzzle().answer
    await club.config(time="6am")
    await club.wait_until("2026-01-02 05:59")
    box = await world.alice.click(post, label="Answer")
    await club.wait(2 * MINUTE)
    assert len(club.posts()) == 2
    assert "Your streak is **1**" in text(await world.alice.submit_modal(box, {"answer": old}))
    assert "Your streak is **2**" in text(await club.solve(world.alice))


async def test_a_streak_counts_puzzles_whatever_the_hours_between(world, club):
    await club.start(time="00:00")
    for moment in ("2026-01-01 23:59", "2026-01-02 00:01", "2026-01-03 23:01"):
        await club.wait_until(moment)
        result = await club.solve(world.alice)
    assert "Your streak is **3**" in text(result)
    await club.wait(DAY + HOUR)
    assert "Your streak is **1**, and your best is 3" in text(await club.solve(world.alice))


async def test_the_archive_is_unranked_and_private_to_its_server(world, club):
    await club.start()
    assert "no puzzle #2" in refusal(await club.daily(world.alice, number=2))
    await club.wait_until("2026-01-02 09:01")
    card = await club.daily(world.alice, number=1)
    assert buttons(card) == ["Answer", "Notes", "Hint", "Show the proof", "Archive"]
    assert "Not `" in text(await club.daily(world.alice, number=1, answer=club.wrong()[0]))
    assert "Right!" in text(await club.daily(world.alice, number=1, answer=club.puzzle(1).answer))
    assert "💡" in text(await world.alice.click(message_of(card), label="Hint"))
    assert not world.sql("SELECT * FROM daily_plays")

    other = Club(world, "Other")
    assert "no daily puzzle yet" in refusal(await other.daily(other.mod, number=1))
    assert "Each server has its own" in text(await world.alice.user.slash("daily"))


async def test_a_spent_try_outlasts_the_rest_of_a_members_data(world, club):
    await club.start(tries=1)
    await club.daily(world.alice, answer=club.wrong()[0])
    world.sql("DELETE FROM members WHERE user_id = ?", world.alice.id)
    world.sql("UPDATE daily_plays SET answers = ''")
    assert "earns no points" in refusal(await club.solve(world.alice))


async def test_an_open_puzzle_is_known_in_any_order_and_with_a_clue_left_out(world, club):

    def is_open(clues):
        return world.bot.services.database.read(lambda tx: is_open_daily(tx, clues))

    await club.start()
    await club.config("pause")
    clues = club.puzzle().clues
    stranger = clues[0]._replace(guess="0000")
    for given in (clues, clues[::-1], clues[1:], (*clues[:-1], stranger), (*clues, *clues)):
        assert await is_open(given)
    assert not await is_open((*clues[:2], stranger))
    await club.wait_until("2026-01-02 09:01")
    assert not await is_open(clues)


async def test_with_two_puzzles_open_an_answer_must_say_which_it_is_for(world, club):
    await club.start(time="9am")
    answer = club.puzzle().answer
    await club.wait_until("2026-01-02 07:00")
    await club.config("post")
    assert "Two puzzles are open" in text(await club.daily(world.alice, answer=answer))
    assert "Solved" in text(await club.daily(world.alice, answer=answer, number=1))
    assert "Solved" in text(await club.solve(world.alice))
