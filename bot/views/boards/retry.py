"""The board of a second try, which says how the new guess compares with the old."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.models.appearance import as_digits
from bot.models.match import Match, Seat
from bot.models.retry import Retry
from bot.views.boards import controls
from bot.views.boards.cards import Cards
from bot.views.boards.rows import (
    board_rows,
    guesses_left,
    heading,
    result_line,
    tone,
)
from bot.views.lesson import inline, lesson_button, retry_button
from bot.views.parts import MAX_TEXT, Card, Part, lines, row, small
from engine import Game
from engine.lessons import Comparison
from engine.lessons.wording import conflict, secret_noun
from engine.notation import counted
from engine.solver.commentary import amount


def private(match: Match, seat: Seat) -> Card:
    card = _card(match, seat)
    if card.content_length() <= MAX_TEXT:
        return card
    return _card(replace(match, variant=as_digits(match.variant)), seat)


def _card(match: Match, seat: Seat) -> Card:
    board, retry = match.boards[0], match.options.retry
    assert retry is not None
    top: list[Part] = [heading(match), board_rows(match, board)]
    back = lesson_button("Back to review", retry.match_id, retry.board, retry.row)
    if retry.comparison:
        top += [ui.Separator(), _verdict(match, retry, retry.comparison), ui.Separator()]
    once_more = retry_button("Try another", retry.match_id, retry.board, retry.row)
    if match.over:
        won = match.game(board).won
        once_more.style = ButtonStyle.primary
        return Card(
            *top,
            result_line(match, board),
            row(once_more, back),
            tone=tone(match, won=won),
        )
    if not retry.comparison:
        return Card(
            *top, _task(match, retry), *controls.entry(match, seat, controls.hint_button(match), back)
        )
    entry = controls.entry(match, seat, controls.hint_button(match), label="Play on")
    return Card(*top, guesses_left(match, board), *entry, row(once_more, back))


def _task(match: Match, retry: Retry) -> str:
    noun = secret_noun(match.variant)
    return lines(
        f"Guess {retry.row} was {inline(retry.original.guess)}. **Can you find a better one?**",
        small(f"Unranked. The {noun} is drawn again from all that fit, so it may be a different one."),
    )


def _verdict(match: Match, retry: Retry, found: Comparison) -> str:
    new, old = match.boards[0].moves[retry.row - 1].guess, retry.original.guess
    if new == old:
        return f"**{inline(new)} is the same guess as before.**"
    gap = amount(found.new_loss - found.old_loss)
    estimate = None if found.proved else "That is an estimate."
    if found.is_better:
        verdict = f"✅ **{inline(new)} is better than {inline(old)}.**\nIt saves {gap} guesses on average."
    elif found.is_worse:
        verdict = f"❌ **{inline(new)} is worse than {inline(old)}.**\nIt costs {gap} guesses on average."
    else:
        verdict = f"🤔 **{inline(new)} is about as good as {inline(old)}.**"
    return " ".join(filter(None, (verdict, estimate, _reason(match, retry, found), _standing(found))))


def _reason(match: Match, retry: Retry, found: Comparison) -> str | None:
    """Only what points the same way as the verdict."""
    variant, (*earlier, (new, _)) = match.variant, match.boards[0].clues[: retry.row]
    game, noun = Game(variant, None, tuple(earlier)), secret_noun(variant)
    broken = game.broken_clue(new)
    if broken and not found.is_better:
        return f"It can't be the {noun}. {conflict(variant, broken, earlier[broken - 1], new, inline)}"
    fewer = found.old_worst - found.new_worst
    if (found.is_better and fewer > 0) or (found.is_worse and fewer < 0):
        return (
            f"Of the {counted(found.remaining, noun)} still possible it leaves at most {found.new_worst:,}, "
            f"where {inline(retry.original.guess)} could leave {found.old_worst:,}."
        )
    if found.is_better and not broken and game.broken_clue(retry.original.guess):
        return "It fits all the earlier replies."
    return None


def _standing(found: Comparison) -> str | None:
    if not found.new_loss:
        return "No guess is better." if found.proved else "No better guess was found."
    return "There is a still better one." if found.is_better and not found.is_near_best else None


CARDS = Cards(private=private)
