"""A puzzle's hints: a nudge, then the step, starting from the member's notes."""

from engine.puzzles import standard_hints
from tests.daily.club import DAY, Club
from tests.games.playing import press
from tests.notes.marking import drawn, filling, practise
from tests.world import buttons, text


def hints_counted(world):
    return world.sql("SELECT hints FROM practice_puzzles")[0][0]


async def test_a_hint_nudges_then_gives_the_step_for_the_same_price_and_can_be_marked(world):
    card, puzzle = await practise(world, "lock", "easy")
    first = standard_hints(puzzle.variant, puzzle.proof)[0]
    step = first.text(puzzle.variant, puzzle.clues)

    notes = await press(world.alice, card, "Notes", "Hint")
    assert first.nudge(puzzle.variant, puzzle.clues) in drawn(notes) and step not in drawn(notes)
    notes = await press(world.alice, notes, "Show the step")
    assert step in drawn(notes)
    assert hints_counted(world) == 1

    notes = await press(world.alice, notes, "Mark the hint")
    assert "💡" not in text(notes) and "Undo" in buttons(notes)
    assert step in drawn(await press(world.alice, notes, "Back"))


async def test_a_long_hint_takes_the_place_of_the_keys_and_not_of_the_clues(world):
    card, puzzle = await practise(world)
    hinted = await press(world.alice, card, "Notes", "Hint", "Show the step")
    assert puzzle.hints[0] in drawn(hinted) and f"1. {' '.join(puzzle.clues[0].guess)}" in drawn(hinted)
    assert list(buttons(hinted)) == ["Mark the hint", "Back to notes"]

    notes = await press(world.alice, hinted, "Back to notes")
    assert puzzle.hints[0] not in drawn(notes) and "Tap Back to read hint 1 again" in drawn(notes)
    assert puzzle.hints[0] in drawn(await press(world.alice, notes, "Back"))


async def test_a_wrong_mark_is_pointed_out_but_a_supposed_one_is_not(world):
    card, puzzle = await practise(world)
    symbol = puzzle.answer[0]
    notes = await press(world.alice, card, "Notes", "Suppose", symbol, "Out", "Hint")
    assert "wrong" not in text(notes)
    notes = await press(world.alice, notes, "Show the step", "Back to notes", "Clear", symbol, "Out")
    notes = await press(world.alice, notes, "Back", "Another hint")
    assert f"One of your marks is wrong. Look again at {symbol}." in drawn(notes)
    assert f"Your notes say that {symbol} is" in drawn(await press(world.alice, notes, "Show the step"))


async def test_a_hint_goes_on_from_what_is_marked(world):
    card, puzzle = await practise(world)
    notes = await press(world.alice, card, "Notes", *filling(puzzle.answer[:3]), "Hint", "Show the step")
    assert f"makes the PIN {puzzle.answer}" in drawn(notes)


async def test_hearing_that_a_full_answer_is_right_costs_a_hint(world):
    card, puzzle = await practise(world)
    notes = await press(world.alice, card, "Notes", *filling(puzzle.answer), "Hint")
    assert "Every mark that you made is right." in text(notes)
    assert hints_counted(world) == 1


async def test_hints_that_were_only_counted_are_still_shown(world):
    card, puzzle = await practise(world)
    world.sql("UPDATE practice_puzzles SET hints = 1")
    shown = await press(world.alice, card, "Notes", "Back")
    assert puzzle.hints[0] in drawn(shown)


async def test_an_archive_puzzle_keeps_its_hints_after_a_wrong_answer_and_they_change_no_result(world):
    club = Club(world)
    await club.start()
    (wrong,) = club.wrong()
    await club.wait(2 * DAY)
    await press(world.alice, await club.daily(world.alice, number=1), "Hint", "Show the step")
    assert club.puzzle(1).hints[0] in drawn(await club.daily(world.alice, number=1, answer=wrong))
    assert world.sql("SELECT * FROM daily_plays") == []
