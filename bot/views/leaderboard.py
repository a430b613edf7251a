"""The answer to `/leaderboard`, and the start of a season."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle, ui

from bot.models.standings import DAILY, DUELS, DUELS_TO_RANK, Average, Leaderboard, Place, Rating, Season
from bot.models.text import mention, moment, plain
from bot.views.menus import MAX_OPTIONS, menu
from bot.views.parts import Card, Part, Tone, button, lines, row, small
from bot.views.stats import duel_record
from engine.notation import counted

_LONGEST_NAME = 20


def leaderboard_card(top: Leaderboard) -> Card:
    periods = {key: period.label for key, period in top.periods.items()}
    return Card(
        *_table(top, top.ranking.own.user_id if top.ranking.own else None),
        _own(top),
        menu("top-board", 0, top.period, _offered(top.boards, top.board), top.board),
        menu("top-period", 0, top.board, _offered(periods, top.period), top.period),
        _pager(top),
    )


def posted_card(top: Leaderboard, user_id: int) -> Card:
    see = button("See my rank", "top", 0, f"{top.board}:{top.period}")
    return Card(*_table(top, None), small(f"Posted by {mention(user_id)}."), row(see))


def _table(top: Leaderboard, reader: int | None) -> list[Part]:
    pages = f" Page {top.ranking.page + 1:,} of {top.ranking.pages:,}." if top.ranking.pages > 1 else ""
    title = f"### {plain(top.boards[top.board])} · {plain(top.periods[top.period].label)}"
    entries = (_line(top, place, is_own=place.user_id == reader) for place in top.ranking.places)
    return [title, lines(*entries) or "Nobody is on this board yet.", small(_method(top) + pages)]


def _line(top: Leaderboard, place: Place, *, is_own: bool) -> str:
    """Ranks are in inline code, since Discord would renumber a list in which two are equal."""
    width = len(str(max(other.rank or 0 for other in top.ranking.places)))
    name = plain(_short(place.name)) if place.name else mention(place.user_id)
    name = f"**{name}** (you)" if is_own else name
    # The isolates keep a right-to-left name from pulling the figures after it out of order.
    return f"`{place.rank or '–':>{width}}` \u2068{name}\u2069 · {_score(top, place)}"


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _score(top: Leaderboard, place: Place) -> str:
    score = place.score
    if isinstance(score, Average | Rating) and place.rank is None:
        missing = _least_games(top) - score.games
        return f"{counted(missing, 'duel' if top.board == DUELS else 'game')} to go"
    if isinstance(score, Average):
        return f"**{score.guesses / score.games:.2f}** in {counted(score.games, 'game')}"
    if isinstance(score, Rating):
        return f"**{score.rating:.0f}**, {duel_record(score)}"
    return f"**{score.solves:,}** solved" + (f", {counted(score.hints, 'hint')}" if score.hints else "")


def _least_games(top: Leaderboard) -> int:
    return DUELS_TO_RANK if top.board == DUELS else top.periods[top.period].least_games


def _method(top: Leaderboard) -> str:
    if top.variant:
        return (
            f"Average guesses over {_least_games(top)} or more solo games. "
            f"A lost or hinted one counts as {top.variant.max_guesses + 1}."
        )
    if top.board == DAILY:
        return "Most puzzles solved, then fewest hints."
    return f"Elo between members, after {DUELS_TO_RANK} duels. Each period starts everyone at 1500."


def _own(top: Leaderboard) -> str | None:
    own = top.ranking.own
    if own is None:
        way = {DAILY: "Solve the `/daily`", DUELS: "Challenge a member with `/play opponent:`"}
        return f"{way.get(top.board, 'Finish a solo game with `/play`')} to join in."
    rank = f"are **#{own.rank:,}** of {top.ranking.ranked:,}" if own.rank else "have no rank yet"
    return f"You {rank}: {_score(top, own)}"


def _offered(options: Mapping[str, str], chosen: str) -> dict[str, str]:
    """As many as a menu holds, with the chosen one among them."""
    first = dict(list(options.items())[:MAX_OPTIONS])
    return first if chosen in first else dict(list(first.items())[:-1]) | {chosen: options[chosen]}


def _pager(top: Leaderboard) -> Part:
    ranking, where = top.ranking, f"{top.board}:{top.period}"

    def turn(label: str, page: int) -> ui.Button[Any]:
        # The label is in the id because two buttons may lead to one page.
        return button(
            label, "top", max(page, 0), f"{where}:{label.lower()}", disabled=not 0 <= page < ranking.pages
        )

    return row(
        turn("Back", ranking.page - 1) if ranking.pages > 1 else None,
        turn("Next", ranking.page + 1) if ranking.pages > 1 else None,
        turn("Me", ranking.own_page) if ranking.own_page != ranking.page else None,
        button("Post", "top-post", ranking.page, where) if ranking.places else None,
    )


def confirm_season(draft_id: int, present: Season, coming: Season) -> Card:
    began = f", which began {moment(present.started_at)}" if present.started_at else ""
    return Card(
        lines(
            f"### Start {plain(coming.name)}?",
            f"This ends **{plain(present.name)}**{began}, and can't be undone. `/leaderboard` will open on "
            "the new season, where everyone starts level.",
            small("Nothing is deleted. Past seasons, weeks, months, all time and streaks stay as they are."),
        ),
        row(
            button("Start it", "config-season", draft_id, style=ButtonStyle.danger),
            button("Cancel", "config-show"),
        ),
        tone=Tone.WARNING,
    )


def season_card(season: Season) -> Card:
    return Card(f"**{plain(season.name)}** has begun. `/leaderboard` shows it.", tone=Tone.GOOD)
