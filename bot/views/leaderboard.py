"""The answer to `/leaderboard`, and the start of a season."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle, ui

from bot.models.standings import Leaderboard, Place, Season
from bot.models.text import member_label, moment, plain, short_name
from bot.views.menus import MAX_OPTIONS, menu
from bot.views.parts import Card, Part, Tone, button, lines, row, small
from engine.notation import counted


def leaderboard_card(top: Leaderboard) -> Card:
    periods = {key: period.label for key, period in top.periods.items()}
    return Card(
        *_table(top, top.page.own.user_id if top.page.own else None),
        _own(top),
        menu("top-board", 0, top.period, _offered(top.boards, top.board), top.board),
        menu("top-period", 0, top.board, _offered(periods, top.period), top.period),
        _pager(top),
    )


def posted_card(top: Leaderboard, poster: str) -> Card:
    see = button("See my rank", "top", 0, f"{top.board}:{top.period}")
    return Card(*_table(top, None), small(f"Posted by {short_name(poster)}."), row(see))


def _table(top: Leaderboard, reader: int | None) -> list[Part]:
    pages = f" Page {top.page.number + 1:,} of {top.page.pages:,}." if top.page.pages > 1 else ""
    title = f"### {plain(top.boards[top.board])} · {plain(top.periods[top.period].label)}"
    entries = (_line(top, place, is_own=place.user_id == reader) for place in top.page.places)
    empty = "Nobody was on this board." if top.periods[top.period].closed else "Nobody is on this board yet."
    provisional = any(place.rank is None for place in top.page.places)
    caveat = " A figure with no rank is provisional." if provisional else ""
    return [title, lines(*entries) or empty, small(top.wording.method + caveat + pages)]


def _line(top: Leaderboard, place: Place, *, is_own: bool) -> str:
    """Ranks are in inline code, since Discord would renumber a list in which two are equal."""
    width = len(str(max(other.rank or 0 for other in top.page.places)))
    name = member_label(place.user_id, place.name)
    name = f"**{name}** (you)" if is_own else name
    return f"`{place.rank or '–':>{width}}` {name} · {_score(top, place)}"


def _score(top: Leaderboard, place: Place) -> str:
    """Only a figure that has earned a rank stands out."""
    score = top.wording.score(place.figures)
    return score if place.rank else score.replace("**", "")


def _own(top: Leaderboard) -> str | None:
    """What the page does not already say about the reader."""
    own, closed = top.page.own, top.periods[top.period].closed
    if own is None:
        return None if closed else top.wording.invitation
    is_listed = any(place.user_id == own.user_id for place in top.page.places)
    if own.rank:
        standing = f"**#{own.rank:,}** of {top.page.ranked:,}: {_score(top, own)}."
        return None if is_listed else f"You finished {standing}" if closed else f"You are {standing}"
    if closed:
        why = f"You had too few {top.wording.unit}s for a rank."
    else:
        why = f"You have no rank yet: {counted(top.least_games - own.games, top.wording.unit)} to go."
    return why if is_listed else f"{why} Your figure: {_score(top, own)}."


def _offered(options: Mapping[str, str], chosen: str) -> dict[str, str]:
    """As many as a menu holds, with the chosen one among them."""
    first = dict(list(options.items())[:MAX_OPTIONS])
    return first if chosen in first else dict(list(first.items())[:-1]) | {chosen: options[chosen]}


def _pager(top: Leaderboard) -> Part:
    shown, where = top.page, f"{top.board}:{top.period}"

    def turn(label: str, page: int) -> ui.Button[Any]:
        # The label is in the id because two buttons may lead to one page.
        return button(
            label, "top", max(page, 0), f"{where}:{label.lower()}", disabled=not 0 <= page < shown.pages
        )

    return row(
        turn("Back", shown.number - 1) if shown.pages > 1 else None,
        turn("Next", shown.number + 1) if shown.pages > 1 else None,
        turn("Me", shown.own_page) if shown.own_page != shown.number else None,
        button("Post in channel", "top-post", shown.number, where) if shown.places else None,
        button("Hide…", "top-hiding", shown.number, where) if top.may_hide else None,
    )


def confirm_season(draft_id: int, present: Season, coming: Season) -> Card:
    began = f", which began {moment(present.started_at)}" if present.started_at else ""
    return Card(
        lines(
            f"### Start {plain(coming.name)}?",
            f"This ends **{plain(present.name)}**{began}, and can't be undone. `/leaderboard` will open on "
            "the new season, where everyone starts level.",
            small("Nothing is deleted. Past seasons, weeks, months, all time and streaks stay as they are."),
            small(f"A daily puzzle that is already open still counts for {plain(present.name)}."),
        ),
        row(
            button("Start it", "config-season", draft_id, style=ButtonStyle.danger),
            button("Cancel", "config-show"),
        ),
        tone=Tone.WARNING,
    )


def season_card(season: Season) -> Card:
    return Card(f"**{plain(season.name)}** has begun. `/leaderboard` shows it.", tone=Tone.GOOD)
