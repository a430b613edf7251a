"""What a backup held in secret may have been published by the time that it is restored."""

from random import Random

from bot.client import CodebreakerBot
from bot.store.backups import BackupFolder, back_up, restore
from engine.puzzles import generate
from tests.daily.club import DAY, Club
from tests.daily.test_queue import submit, written
from tests.events.contest import add_event, codes, newest
from tests.games.playing import guess
from tests.world import text


def copy_of(world):
    back_up(world.database, copy := world.database.with_name("copy.db"))
    return copy


async def go_back_to(world, copy):
    await world._stop_bot()
    restore(copy, BackupFolder(world.database, world.settings.backups))
    await world.env.restart_bot(CodebreakerBot(world.settings))
    await world.env.advance_time(60)


async def test_a_puzzle_made_ahead_is_not_posted_again(world):
    club = Club(world)
    await club.start()
    await club.wait_until("2026-01-02 08:58")
    assert world.sql("SELECT ready IS NOT NULL FROM daily_schedules") == [(1,)]
    copy = copy_of(world)
    await club.wait(3600)
    published = club.puzzle(2)
    await world.restart(down_for=2 * DAY)
    await go_back_to(world, copy)
    assert club.puzzle(2).clues != published.clues


async def test_a_puzzle_whose_post_was_still_owed_is_not_posted_again(world):
    club = Club(world)
    await club.start()
    await club.deny("send_messages")
    await club.wait_until("2026-01-02 09:01")
    copy, owed = copy_of(world), club.puzzle(2)
    await club.deny()
    await club.wait(2 * 3600)
    assert len(club.posts()) == 2
    await go_back_to(world, copy)
    assert club.puzzle(2).clues != owed.clues


async def test_only_the_queued_puzzles_whose_turn_may_have_come_are_dropped(world):
    club = Club(world)
    await club.start()
    own = [generate("lock", "easy", Random(seed)) for seed in range(3)]
    for puzzle in own:
        await submit(club, written(puzzle))
    copy = copy_of(world)
    await club.wait_until("2026-01-03 10:00")
    assert club.puzzle(3).clues == own[1].clues
    await go_back_to(world, copy)
    assert club.puzzle(2).clues == own[2].clues

    await submit(club, written(own[0]))
    await world.restart(down_for=DAY)
    await club.wait(60)
    assert club.puzzle(3).clues == own[0].clues


async def test_a_daily_game_and_a_tournament_that_were_still_owed_get_new_codes(world):
    def newest_codes():
        return [codes(world, newest(world, mode)) for mode in ("daily", "tournament")]

    club = Club(world)
    await club.config(game="master-number", puzzle=False, time="18:00")
    await add_event(world, "tournament", days=["3"])
    await club.deny("send_messages")
    await club.wait_until("2026-01-01 18:01")
    copy = copy_of(world)
    assert newest(world) and not newest(world, "daily")
    await club.deny()
    await club.wait(2 * 3600)
    published = newest_codes()
    await go_back_to(world, copy)
    game, tournament = newest_codes()
    assert len(game) == 1 and game != published[0]
    assert len(tournament) == 3 and tournament != published[1]


async def test_an_events_game_that_had_been_posted_keeps_its_code(world):
    await add_event(world, "table")
    await world.env.advance_time(60)
    (code,) = codes(world, 1)
    await go_back_to(world, copy_of(world))
    assert len(world.public()) == 1 and "Cracked in 1" in text(await guess(world, world.alice, code))
