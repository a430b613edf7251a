"""The recaps, which name a few members for each thing so as to fit a phone, and the full list."""

from itertools import groupby
from typing import Any

from discord import ui

from bot.models.chart import Chart
from bot.models.daily import Edition, Series
from bot.models.recap import GameRecap, Podium, PuzzleRecap, Recognition, SolversPage
from bot.models.text import plain, short_name
from bot.views.boards.rows import code_text, guesses
from bot.views.daily.buttons import proof_button
from bot.views.daily.wording import names, points, title
from bot.views.parts import MEDALS, Card, Part, Picture, Tone, button, custom_id, lines, row, small
from bot.views.puzzle import reasoning
from engine.puzzles import opening


def puzzle_recap(recap: PuzzleRecap) -> Card:
    edition, puzzle = recap.edition, recap.edition.puzzle
    unnamed = any(who.total > len(who.shown) for who in (recap.flawless, recap.other_solvers))
    idea = opening(puzzle.variant, puzzle.clues, puzzle.proof)
    streak = recap.server_streak
    return Card(
        lines(
            f"### {title(edition)} has closed",
            f"The answer was ||`{puzzle.answer}`||.",
            idea and f"The way in: ||{reasoning(idea.text)}||",
        ),
        lines(
            _rate(edition, "solved"),
            *_solvers(recap),
            *_personal(recap.recognition),
            small(f"This server has solved {streak:,} in a row.") if streak > 2 else None,
        ),
        *_standings(recap.recognition),
        row(
            proof_button(edition),
            _solvers_button(edition) if unnamed else None,
            _leaderboard_button(recap.recognition),
        ),
        tone=Tone.GOOD if recap.recognition.podiums else Tone.OVER,
    )


def game_recap(recap: GameRecap, chart: Chart | None) -> Card:
    game = recap.edition
    counts = " · ".join(f"{games:,} in {taken}" for taken, games in sorted(recap.wins.items()))
    return Card(
        lines(f"### {title(game)} has closed", f"The code was ||{code_text(game.variant, recap.secret)}||."),
        Picture(chart.png, "guesses.png", chart.alt) if chart else None,
        lines(
            _rate(game, "cracked"),
            None if chart or game.solvers < 2 else small(counts),
            *_honours(recap),
            *_personal(recap.recognition),
        ),
        *_standings(recap.recognition),
        row(
            button("Review", "review", game.match_id or 0) if game.players else None,
            _solvers_button(game),
            _leaderboard_button(recap.recognition),
        ),
        tone=Tone.GOOD if recap.recognition.podiums else Tone.OVER,
    )


def recap_marker(edition: Edition) -> str:
    """The id of a button by which the recap can be told from the bot's other messages."""
    if edition.series is Series.PUZZLE:
        return custom_id("daily-proof", edition.id)
    return custom_id(f"daily-{edition.series}-solvers", edition.id, 0)


def solvers_card(page: SolversPage) -> Card:
    edition, number = page.edition, page.number
    groups = [
        lines(f"**{points(earned)}**", ", ".join(short_name(solver.name) for solver in tied))
        for earned, tied in groupby(page.solvers, lambda solver: solver.points)
    ]
    return Card(
        lines(f"### {title(edition)}", *(groups or ["Nobody solved it."])),
        row(
            _solvers_button(edition, "Back", number - 1) if number else None,
            None if page.is_last else _solvers_button(edition, "More", number + 1),
            button("Leaderboard", "daily-leaderboard"),
        ),
    )


def _rate(edition: Edition, verb: str) -> str:
    if not edition.players:
        return "Nobody played this one."
    if edition.solvers == edition.players > 2:
        return f"**All {edition.players:,} {verb} it.**"
    return f"**{edition.solvers:,} of {edition.players:,} {verb} it.**"


def _solvers(recap: PuzzleRecap) -> list[str | None]:
    flawless, others = recap.flawless, recap.other_solvers
    if not flawless.total:
        return [names(others)]
    return [
        f"💯 **First try, no hints:** {names(flawless)}",
        f"✅ **Also solved:** {names(others)}" if others.total else None,
    ]


def _honours(recap: GameRecap) -> list[str | None]:
    # One who has since deleted their data still counts among the solvers.
    if recap.edition.solvers == 1 and recap.fewest.total:
        return [f"{names(recap.fewest)}, in {guesses(min(recap.wins))}"]
    honours: list[str | None] = []
    if recap.fewest.total:
        honours.append(f"🎯 **Fewest, {guesses(min(recap.wins))}:** {names(recap.fewest)}")
    if (best := recap.best_played) and best.names.total:
        figure = f"about {best.accuracy:.0f}%" if best.estimated else f"{best.accuracy:.0f}%"
        honours.append(f"🧠 **Best played, {figure}:** {names(best.names)}")
        if recap.unreviewed:
            honours.append(small(f"Boards that there was no time to judge: {recap.unreviewed:,}."))
    return honours


def _personal(recognition: Recognition) -> list[str]:
    news = [f"🔥 **{streak:,} in a row:** {names(who)}" for streak, who in recognition.milestones.items()]
    if recognition.first_solves.total:
        news.append(f"🌱 **First solve:** {names(recognition.first_solves)}")
    return news


def _standings(recognition: Recognition) -> list[Part]:
    if recognition.podiums:
        return [ui.Separator(), *map(_podium, recognition.podiums)]
    if not (recognition.leaders and recognition.leaders.places):
        return []
    return [ui.Separator(), _week_so_far(recognition.leaders, recognition.days_left)]


def _week_so_far(leaders: Podium, days_left: int) -> str:
    (_, most, who), *behind = leaders.places
    chasing = " · ".join(f"{names(chasers)} ({earned:,})" for _, earned, chasers in behind)
    return lines(
        f"👑 **Leading the week, {points(most)}:** {names(who)}",
        small(f"Next: {chasing}") if chasing else None,
        _time_left(days_left),
    )


def _time_left(days: int) -> str | None:
    if days == 1:
        return "**Today decides the week.**"
    return small(f"The week has {days} days to go.") if days else None


def _podium(podium: Podium) -> str:
    places = [f"{MEDALS[rank]} **{points(most)}:** {names(who)}" for rank, most, who in podium.places]
    if podium.season and podium.next_season:
        news = small(f"{plain(podium.next_season)} has begun, with everyone on 0.")
        return lines(f"🏆 **{plain(podium.season)} is over**", *places, news)
    return lines("🏆 **The week's podium**", *places, small("Everyone starts the new week on 0."))


def _solvers_button(edition: Edition, label: str = "Everyone", page: int = 0) -> ui.Button[Any]:
    return button(label, f"daily-{edition.series}-solvers", edition.id, page)


def _leaderboard_button(recognition: Recognition) -> ui.Button[Any] | None:
    return button("Points", "daily-leaderboard") if recognition.podiums or recognition.leaders else None
