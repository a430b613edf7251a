"""The day's posts, as the channel sees them."""

from typing import Any

from discord import ButtonStyle, ui

from bot.models.daily import Edition, GameEdition, PuzzleEdition
from bot.models.points import game_target
from bot.models.text import moment, plain
from bot.views.boards.rows import guesses, shape
from bot.views.daily import wording
from bot.views.daily.buttons import answer_button, game_button, notes_button
from bot.views.daily.streaks import archive_button, notify_button
from bot.views.parts import Card, Notice, Tone, button, custom_id, lines, row, small
from bot.views.puzzle import kind_name, statement

_CLOSED = "It has closed, but you can still play it, unranked."


def post_card(edition: Edition) -> Card:
    if isinstance(edition, GameEdition):
        return _game_card(edition)
    assert isinstance(edition, PuzzleEdition)
    return _puzzle_card(edition)


def post_notice(edition: Edition, role_id: int) -> Notice:
    """A post that pings starts as this, so that the notification has text, and is then edited to its card."""
    if isinstance(edition, GameEdition):
        what, first = plain(edition.variant.name), game_button(edition)
    else:
        assert isinstance(edition, PuzzleEdition)
        what, first = f"{kind_name(edition.puzzle.kind)}, {edition.puzzle.difficulty}", answer_button(edition)
    return Notice(f"<@&{role_id}> {wording.title(edition)} is out: {what}.", first, roles=[role_id])


def post_marker(edition: Edition) -> str:
    """The id of a button by which the post can be told from the bot's other messages."""
    return custom_id("daily-game" if isinstance(edition, GameEdition) else "daily-answer", edition.id)


def _puzzle_card(edition: PuzzleEdition) -> Card:
    if edition.closed:
        facts = _CLOSED
    else:
        solved = f"Solved by {edition.solvers:,} so far." if edition.solvers else "Nobody has solved it yet."
        rules = (
            f"You have {wording.tries(edition.tries)}, and only you see your answer. {wording.PUZZLE_RULE}"
        )
        facts = lines(f"{solved} Closes {moment(edition.closes_at)}.", small(rules))
    hint = button("Hint", "daily-hint", edition.id, 1) if edition.puzzle.hints else None
    answer = answer_button(edition, ButtonStyle.secondary if edition.closed else ButtonStyle.primary)
    return Card(
        wording.puzzle_heading(edition),
        statement(edition.puzzle),
        ui.Separator(),
        facts,
        row(answer, notes_button(edition), hint, _extra_button(edition)),
        tone=Tone.OVER if edition.closed else Tone.PLAIN,
    )


def _game_card(game: GameEdition) -> Card:
    variant = game.variant
    heading = f"### {wording.title(game)}"
    if game.closed:
        return Card(
            lines(heading, small(plain(variant.name)), _CLOSED),
            row(game_button(game, style=ButtonStyle.secondary), _extra_button(game)),
            tone=Tone.OVER,
        )
    assert game.par is not None
    cracked = f"Cracked by {game.solvers:,} so far." if game.solvers else "Nobody has cracked it yet."
    task = f"**{plain(variant.name)}.** Find {shape(variant)}, in {guesses(variant.max_guesses)}."
    rule = wording.game_rule(game_target(variant, game.par))
    return Card(
        lines(heading, task),
        lines(f"{cracked} Closes {moment(game.closes_at)}.", small(f"One code for everyone. {rule}")),
        row(game_button(game), _extra_button(game)),
    )


def _extra_button(edition: Edition) -> ui.Button[Any]:
    return archive_button(edition.series) if edition.closed else notify_button()
