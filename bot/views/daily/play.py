"""A member's private cards for the daily puzzle, and their share."""

from typing import Any

from discord import ButtonStyle, ui

from bot.models.daily import ArchivePlay, Edition, OpenPlay, Outcome, PuzzleEdition, Series
from bot.models.points import puzzle_points
from bot.models.text import moment, short_name
from bot.models.worksheet import Worksheet
from bot.views.daily import streaks
from bot.views.daily.buttons import answer_button, game_button, notes_button, proof_button
from bot.views.daily.streaks import archive_button, reminders_button
from bot.views.daily.wording import PUZZLE_RULE, deadline, points, puzzle_heading, title, tries
from bot.views.home.controls import page_button
from bot.views.notes.hints import all_hints, hint_button
from bot.views.parts import Box, Card, Part, Tone, button, field, lines, row, small
from bot.views.puzzle import statement, why_wrong
from engine.notation import counted


def _answer_box(edition: PuzzleEdition, note: str) -> Box:
    """On a phone the box covers the post, so it repeats the clues, below the field that must be seen."""
    variant = edition.puzzle.variant
    shape = counted(variant.length, variant.style.noun)
    return Box(
        title(edition),
        "daily-submit",
        edition.id,
        field("answer", "Your answer", description=note, placeholder=shape, max_length=100),
        statement(edition.puzzle),
    )


def box_for(state: OpenPlay | ArchivePlay) -> Box:
    if isinstance(state, ArchivePlay):
        return _answer_box(state.edition, "This puzzle has closed, so your answer is unranked.")
    if state.playing_on:
        return _answer_box(state.edition, "You have no tries left, so your answer is unranked.")
    return _answer_box(state.edition, f"You have {tries(state.tries_left)} left.")


def private_card(state: OpenPlay | ArchivePlay, worksheet: Worksheet) -> Card:
    if isinstance(state, ArchivePlay):
        return _archive_card(state, worksheet)
    if state.play.outcome is Outcome.SOLVED:
        return _solved_card(state)
    if state.playing_on:
        return _failed_card(state, worksheet)
    return _unranked_solve_card(state) if state.play.outcome else _open_card(state, worksheet)


def nothing_open_card(news: str, *, has_archive: bool) -> Card:
    puzzle = page_button("Try a puzzle", "puzzle", ButtonStyle.primary)
    return Card(news, row(puzzle, archive_button() if has_archive else None), tone=Tone.OVER)


def _open_card(state: OpenPlay, worksheet: Worksheet) -> Card:
    edition, play = state.edition, state.play
    if state.own:
        note = "You set this puzzle, so you sit it out. Your streak is safe."
        return Card(
            puzzle_heading(edition),
            statement(edition.puzzle),
            lines(note, small(deadline(edition))),
            _elsewhere(state),
        )
    streak = f" Your streak is {state.streak.current:,}." if state.streak.current else ""
    return Card(
        puzzle_heading(edition),
        statement(edition.puzzle),
        ui.Separator() if play.hints else None,
        all_hints(worksheet),
        ui.Separator(),
        lines(*(why_wrong(edition.puzzle, answer) for answer in play.answers)),
        lines(
            f"You have **{tries(state.tries_left)}** left.{streak}",
            streaks.saved(state.streak),
            small(f"{PUZZLE_RULE} {deadline(edition)}"),
        ),
        row(answer_button(edition), notes_button(edition), hint_button(worksheet, "daily-hint")),
        _elsewhere(state),
    )


def _solved_card(state: OpenPlay) -> Card:
    edition, streak = state.edition, state.streak
    share = button("Share", "daily-share", edition.id, style=ButtonStyle.primary)
    return Card(
        lines(
            f"### 🔓 Solved! It is `{edition.puzzle.answer}`",
            f"That earns **{points(puzzle_points(state.play.hints, len(state.play.answers) - 1))}**.",
            streaks.length(streak),
            streaks.after_solve(streak),
        ),
        None
        if edition.closed
        else lines(small("To share, with no spoilers:"), _share_line(state, streak.current)),
        row(None if state.play.shared else share, proof_button(edition)),
        _elsewhere(state, reminders_button()),
        tone=Tone.GOOD,
    )


def _failed_card(state: OpenPlay, worksheet: Worksheet) -> Card:
    edition, play = state.edition, state.play
    if play.forgotten:
        heading = puzzle_heading(edition)
        news = "Your result went when you deleted your data, and you may have seen the answer."
    else:
        heading = lines("### 🔒 Not this time", streaks.after_miss(state.streak))
        news = None
    missed = [state.unranked_answer] if state.unranked_answer else play.answers[-1:]
    return Card(
        heading,
        ui.Separator(),
        statement(edition.puzzle),
        all_hints(worksheet),
        ui.Separator(),
        lines(news, *(why_wrong(edition.puzzle, answer) for answer in missed)),
        lines(
            "You have no tries left, but you can **keep solving**, unranked, and hints are free.",
            small(f"The answer and its proof come out {moment(edition.closes_at)}."),
        ),
        row(answer_button(edition), notes_button(edition), hint_button(worksheet, "daily-hint")),
        _elsewhere(state),
        tone=Tone.OVER,
    )


def _unranked_solve_card(state: OpenPlay) -> Card:
    edition = state.edition
    return Card(
        lines(
            f"### 🔓 Right! It is `{edition.puzzle.answer}`",
            "That was unranked, so it earns no points. Your archive shows it as solved.",
            streaks.saved(state.streak),
        ),
        row(proof_button(edition)),
        _elsewhere(state),
        tone=Tone.GOOD,
    )


def _archive_card(practice: ArchivePlay, worksheet: Worksheet) -> Card:
    edition, puzzle = practice.edition, practice.edition.puzzle
    note = small(f"#{edition.number} has closed, so this is unranked. `/daily` shows the open puzzle.")
    if practice.answer == puzzle.answer:
        solved = lines(f"### 🔓 Right! It is `{puzzle.answer}`", note)
        return Card(solved, row(proof_button(edition), archive_button()), tone=Tone.GOOD)
    return Card(
        puzzle_heading(edition),
        statement(puzzle),
        all_hints(worksheet),
        lines(practice.answer and why_wrong(puzzle, practice.answer), note),
        row(
            answer_button(edition),
            notes_button(edition),
            hint_button(worksheet, "daily-hint"),
            proof_button(edition),
            archive_button(),
        ),
        tone=Tone.OVER,
    )


def share_card(state: OpenPlay, name: str, streak: int) -> Card:
    play = button("Play it", "daily-show", state.edition.id)
    return Card(lines(short_name(name), _share_line(state, streak)), row(play), tone=Tone.GOOD)


def _share_line(state: OpenPlay, streak: int) -> str:
    play = state.play
    marks = "❌" * (len(play.answers) - 1) + "✅"
    hints = counted(play.hints, "hint") if play.hints else "no hints"
    return f"Codebreaker #{state.edition.number} {marks} {hints} · 🔥\u00a0{streak:,}"


def _elsewhere(state: OpenPlay, extra: ui.Button[Any] | None = None) -> Part:
    return row(*map(_open_button, state.also_open[-3:]), archive_button(), extra)


def _open_button(edition: Edition) -> ui.Button[Any]:
    if edition.series is Series.GAME:
        return game_button(edition, title(edition), ButtonStyle.secondary)
    return button(f"Puzzle #{edition.number} is open too", "daily-show", edition.id)
