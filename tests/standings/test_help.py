"""What a newcomer's games and a hint cost, and that nobody pays unawares."""

import sqlite3
from contextlib import closing

from bot.store.database import Database
from tests.config.desk import solve
from tests.games.playing import fill, guess, press, start, start_ranked
from tests.releases.test_promises import write_database
from tests.world import buttons, refusal, text


async def stats(world, member=None):
    return text(await (member or world.alice).slash(world.channel, "stats"))


async def test_the_first_three_games_are_unranked_and_their_wins_are_shown(world):
    await start(world)
    await world.alice.slash(world.channel, "giveup")
    assert "Your first 3 games are unranked, so try anything. This is the 1st." in text(
        await start(world, "9876")
    )
    shown = await guess(world, world.alice, "1234")
    assert "still fit" in text(await press(world.alice, shown, "Hint"))
    won = await guess(world, world.alice, "9876")
    assert "1 won of 1, 1 with hints 💡\nRanked games begin after 2 more games." in await stats(world)

    for number in ("2nd", "3rd"):
        assert f"This is the {number}." in text(await press(world.alice, won, "Play again"))
        ((secret,),) = world.sql("SELECT secret FROM boards ORDER BY match_id DESC LIMIT 1")
        won = await guess(world, world.alice, secret)
    assert "last unranked game" in text(won) and not world.sql("SELECT * FROM solo_totals")
    assert "Ranked: a loss counts as 11" in text(await press(world.alice, won, "Play again"))


async def test_a_good_start_cannot_be_made_ranked_afterwards(world):
    fresh = await start(world, "9876")
    await world.restart()  # after which the bot can no longer take that board away
    await guess(world, world.alice, "9875")
    assert "before the first guess" in refusal(await press(world.alice, fresh, "Make it ranked"))


async def test_a_hint_on_an_empty_board_is_free(world):
    hint = await press(world.alice, await start_ranked(world, "9876"), "Hint")
    shown = await press(world.alice, hint, "Play it")
    assert "Ranked: a hint or a loss" in text(shown) and "💡" not in text(shown)
    assert "Take a hint in this ranked game?" in text(await world.alice.slash(world.channel, "hint"))
    assert "hint" not in text(await guess(world, world.alice, "9876"))
    assert world.sql("SELECT DISTINCT games, guesses FROM solo_totals") == [(1, 2)]


async def test_the_first_hint_of_a_ranked_game_asks_and_its_win_is_a_win(world):
    shown = await fill(world.alice, await start_ranked(world, "9876"), "Guess", "1234")
    question = await press(world.alice, shown, "Hint")
    assert "count this game as **11 guesses**" in refusal(question)
    assert "Ranked:" in text(await press(world.alice, question, "Keep trying"))
    pasted = await solve(world.alice, world.channel, "1234 -")
    assert "**11 guesses**" in refusal(pasted) and buttons(pasted) == ["Solve it", "Keep trying"]
    question = await world.alice.slash(world.channel, "hint", strategy="knuth")
    assert not world.sql("SELECT * FROM hints")

    await world.restart()
    assert "A good guess: `0567`" in text(await press(world.alice, question, "Take the hint"))
    assert "still fit" in text(await press(world.alice, await guess(world, world.alice, "5678"), "Hint"))
    await guess(world, world.alice, "9876")
    shown = await stats(world)
    assert "**100%** won, of 1 ranked game\n💡 1 win with hints" in shown and "streak **1**" in shown
    assert "**3.00** guesses in wins, **11.00** on the leaderboards" in shown


async def test_a_member_of_the_last_release_keeps_their_ranking_and_gets_no_free_games(world, tmp_path):
    write_database("0.1.0", world, path := tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old, old:
        # After the record's own win: a hinted win, a hinted loss, a win, a hinted win, and a practice win.
        for number, (won, hinted) in enumerate([(1, 1), (0, 1), (1, 0), (1, 1), (1, 1)], 100):
            copy_first_game(old, number, won, hinted)
        old.execute("UPDATE matches SET options = json_set(options, '$.practice', 1) WHERE id = 104")
        old.execute("UPDATE solo_records SET wins = '0 2 0 0 0 0 0 0 0 0', hinted = 3, streak = 0")
        totals = old.execute("SELECT * FROM solo_totals").fetchall()
    await (database := Database(path)).open()
    await database.close()
    world.database, world.settings = path, world.settings.model_copy(update={"database": path})
    await world.restart()

    shown = await stats(world, world.mod)
    assert "**80%** won, of 5 ranked games\n💡 2 wins with hints" in shown
    assert "**2.00** guesses in wins, **7.40** on the leaderboards" in shown
    assert "streak **2**, best 2" in shown and "1 won of 1, 1 with hints" in shown
    assert world.sql("SELECT * FROM solo_totals") == totals
    world.sql("DELETE FROM matches WHERE slot IS NOT NULL")
    assert "Ranked:" in text(await start(world, by=world.mod))


def copy_first_game(database, number, won, hinted):
    for table, key in (
        ("matches", "id"),
        ("seats", "match_id"),
        ("boards", "match_id"),
        ("moves", "match_id"),
    ):
        cursor = database.execute(f"SELECT * FROM {table} WHERE {key} = 1")
        for values in cursor.fetchall():
            row = dict(zip((column[0] for column in cursor.description), values, strict=True)) | {key: number}
            if table == "moves":
                row |= {"interaction_id": None, "exact": row["exact"] * won}
            database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", [*row.values()])
    if hinted:
        database.execute("INSERT INTO hints VALUES (?, 0, 0, 0, 1, 'count', NULL)", (number,))
