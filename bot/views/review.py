"""A review: its lesson, the summary with its chart, and the moves a few to a page."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.models.analysis import Analysis, reviewable
from bot.models.chart import Chart
from bot.models.match import Board, Level, Match, Role
from bot.models.text import plain
from bot.modes import mode_of
from bot.views.boards.rows import game_name, guesses
from bot.views.lesson import inline, lesson_button, lesson_parts, retry_button, short_code
from bot.views.parts import Card, Part, Picture, Tone, button, custom_id, fitted, lines, row, small
from bot.views.review_rounds import round_menu
from engine import Variant
from engine.lessons import Lesson
from engine.notation import counted
from engine.solver import Review, ReviewedMove, Verdict, accuracy, commentary

MOVES_A_PAGE = 4
_ACCURACY = "100% means a best guess every time."
_MARKS = {
    Verdict.BEST: "⭐",
    Verdict.EXCELLENT: "✅",
    Verdict.GOOD: "👍",
    Verdict.INACCURACY: "🤔",
    Verdict.MISTAKE: "❓",
    Verdict.BLUNDER: "❌",
}


def lesson_card(analysis: Analysis, lesson: Lesson) -> Card:
    """Short enough for one screen, so the chart has a card of its own."""
    match, board = analysis.match, analysis.board
    score = _percent(_own_moves(match, board, analysis.review))
    retry = retry_button("Try again from here", match.id, board.number, lesson.row, ButtonStyle.primary)
    return Card(
        lines(_title(analysis), small(score and f"Accuracy {score}. {_ACCURACY}")),
        ui.Separator(),
        *lesson_parts(analysis, lesson),
        row(retry) if lesson.better else None,
        row(_page_button(analysis, "Move by move", 1), _summary_button(analysis)),
        _members(analysis),
        round_menu(analysis),
        _other_boards(analysis),
        tone=Tone.PLAIN if lesson.better else Tone.GOOD,
    )


def summary_card(analysis: Analysis, chart: Chart, user_id: int, lesson: Lesson | None = None) -> Card:
    """`lesson` is the one that the review leads with for that member."""
    match, board, review = analysis.match, analysis.board, analysis.review
    moves = _page_button(analysis, "Move by move", 1, ButtonStyle.primary) if review.moves else None
    return Card(
        _title(analysis),
        *(_findings(analysis) if review.moves else [_probes(match, board)]),
        small(_why_another_lesson(analysis, user_id, lesson)) if lesson else None,
        Picture(chart.png, "review.png", chart.alt),
        _solver_line(match.variant, review),
        _members(analysis),
        _standing(review) if review.moves else None,
        row(moves, _page_button(analysis, "What to learn", 0) if lesson else None),
        round_menu(analysis),
        _other_boards(analysis),
    )


def moves_card(analysis: Analysis, page: int) -> Card:
    """`page` counts from 1."""
    moves = list(enumerate(analysis.review.moves, 1))
    shown = moves[(page - 1) * MOVES_A_PAGE : page * MOVES_A_PAGE]
    earlier = _page_button(analysis, "Earlier guesses", page - 1) if page > 1 else None
    more = len(moves) > page * MOVES_A_PAGE
    later = _page_button(analysis, "Next guesses", page + 1, ButtonStyle.primary) if more else None
    parts: list[Part] = []
    for number, move in shown:
        parts += [ui.Separator(), _move(analysis, number, move)]
        if commentary.mattered(move.loss):
            explain = lesson_button(
                f"Explain guess {number}", analysis.match.id, analysis.board.number, number
            )
            parts.append(row(explain))
    return Card(
        _title(analysis),
        *parts,
        ui.Separator(),
        small("Costs and luck are in guesses, averaged over all the codes that still fitted."),
        row(_summary_button(analysis), earlier, later),
    )


def choice_name(match: Match, user_id: int) -> str:
    """A finished game in a line, for a list to pick from."""
    board = match.board_of(match.seat_of(user_id)) or match.boards[0]
    return f"#{match.id} {game_name(match)}: {_outcome(match, board).lower()}"[:100]


def _page_button(
    analysis: Analysis, label: str, page: int, style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[Any]:
    return button(label, "review-page", analysis.match.id, f"{analysis.board.number}:{page}", style=style)


def _summary_button(analysis: Analysis) -> ui.Button[Any]:
    return button("Summary", "review-summary", analysis.match.id, analysis.board.number)


def _outcome(match: Match, board: Board) -> str:
    played = guesses(len(board.moves))
    return f"Cracked in {played}" if mode_of(match).won(match, board) else f"Not cracked in {played}"


def _name(match: Match, seat: int) -> str:
    return "Codebreaker" if match.seat(seat).role is Role.BOT else match.seat(seat).label


def _title(analysis: Analysis) -> str:
    match, board = analysis.match, analysis.board
    someone_else = len(match.boards) > 1 or match.seat(board.moves[0].seat).role is Role.BOT
    whose = f" by {_name(match, board.moves[0].seat)}" if someone_else else ""
    which = "".join(f", round {n}" for n, number in analysis.rounds.items() if number == board.number)
    return lines(f"### Review: {plain(match.variant.name)}{which}", small(_outcome(match, board) + whose))


def _own_moves(match: Match, board: Board, review: Review, seat: int | None = None) -> list[ReviewedMove]:
    """The moves that show skill: not those made after being told the best guess."""
    told = {hint.position for hint in match.hints_on(board) if hint.level is Level.BEST}
    return [
        reviewed
        for turn, (move, reviewed) in enumerate(zip(board.moves, review.moves, strict=True))
        if turn not in told and seat in (None, move.seat)
    ]


def _percent(moves: list[ReviewedMove]) -> str | None:
    score = accuracy(moves)
    if score is None:
        return None
    return f"{score:.0f}%" if all(move.proved for move in moves) else f"about {score:.0f}%"


def _findings(analysis: Analysis) -> Iterator[Part]:
    review = analysis.review
    own = [move for move in _own_moves(analysis.match, analysis.board, review) if move.had_choice]
    counts = Counter(move.verdict for move in own)
    tally = " · ".join(_tally(verdict, counts[verdict]) for verdict in Verdict if counts[verdict])
    hinted = small("💡 Guesses made after seeing the best one are left out.")
    yield lines(
        lines(f"**Accuracy: {score}**", small(f"{_ACCURACY} Luck does not count."))
        if (score := _percent(own))
        else "**No accuracy score:** no guess here was a test of skill.",
        tally,
        None
        if review.moves[0].had_choice
        else small("The opening is left out: every first guess is as good."),
        hinted if any(hint.level is Level.BEST for hint in analysis.match.hints_on(analysis.board)) else None,
    )
    yield commentary.balance(review)
    yield ui.Separator()
    yield lines("**Turning point**", commentary.turning_point(review, inline))


def _why_another_lesson(analysis: Analysis, user_id: int, lesson: Lesson) -> str | None:
    """The turning point goes by cost or luck, and the lesson by what can be learnt, so they may differ."""
    costliest, move = max(enumerate(analysis.review.moves, 1), key=lambda row: row[1].loss)
    if not commentary.mattered(move.loss):
        return "No guess cost enough to matter, so the turning point goes by luck, and the lesson by skill."
    if lesson.row == costliest:
        return None
    if costliest in analysis.rows_to_teach(user_id):
        return f"That guess cost the most. The lesson is on guess {lesson.row}, which has a plainer fault."
    return f"That guess was not your own choice, so the lesson is on guess {lesson.row}."


def _tally(verdict: Verdict, count: int) -> str:
    plural = {Verdict.INACCURACY: "inaccuracies", Verdict.MISTAKE: "mistakes", Verdict.BLUNDER: "blunders"}
    return f"{_MARKS[verdict]} {counted(count, verdict, plural.get(verdict, verdict))}".replace(" ", "\u00a0")


def _probes(match: Match, board: Board) -> str:
    """Static games, whose probes can only be judged as a set."""
    probes = board.moves[: match.variant.max_guesses - 1]
    for number, move in enumerate(probes, 1):
        if move.remaining == 1:
            return f"Your probes pinned the code down: only one fitted after probe {number}."
    return f"Your probes left {probes[-1].remaining:,} codes. The solver's always leave one."


def _solver_line(variant: Variant, review: Review) -> str | None:
    if not review.solver_line:
        return None
    rows = (
        f"{number}. `{played.guess}` {variant.write(played.feedback)}"
        for number, played in enumerate(review.solver_line, 1)
    )
    return lines(f"**The solver would have taken {len(review.solver_line)}**", fitted(rows, 1200))


def _members(analysis: Analysis) -> str | None:
    match = analysis.match
    if not match.shared and len(match.boards) == 1:
        return None
    entries = [
        f"{_name(match, seat)} {_member(match, board, analysis.reviews.get(board.number), seat)}"
        for board in reviewable(match)
        for seat in dict.fromkeys(move.seat for move in board.moves)
    ]
    if match.unloaded_boards:
        return lines("**The leaders**", *(f"{n}. {entry}" for n, entry in enumerate(entries[:10], 1)))
    return lines("**Each player**", fitted((f"{n}. {entry}" for n, entry in enumerate(entries, 1)), 1200))


def _member(match: Match, board: Board, review: Review | None, seat: int) -> str:
    played = guesses(sum(move.seat == seat for move in board.moves))
    if review is None:
        return f"{played}; open their review below"
    score = _percent(_own_moves(match, board, review, seat))
    return f"{played}, accuracy {score}" if score else played


def _other_boards(analysis: Analysis) -> Part:
    match = analysis.match
    others = [board for board in reviewable(match) if board is not analysis.board][:25]
    if len(others) < 2:
        return row(*(button("The other board", "review-page", match.id, f"{b.number}:0") for b in others))
    places = {board.number: place for place, board in enumerate(reviewable(match), 1)}
    options = [
        SelectOption(
            label=f"Player {places[board.number]}: {_outcome(match, board)}", value=str(board.number)
        )
        for board in others
    ]
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id("review-board", match.id), placeholder="Another player's board", options=options
    )
    return row(menu)


def _standing(review: Review) -> str | None:
    if review.proved:
        return small("Every figure is proved.")
    return small("Figures with “about” are estimates: there were too many codes to prove them in time.")


def _move(analysis: Analysis, number: int, move: ReviewedMove) -> str:
    match, board, variant = analysis.match, analysis.board, analysis.match.variant
    code = short_code(variant, move.guess)
    hinted = " 💡" * any(hint.position == number - 1 for hint in match.hints_on(board))
    who = f" · {_name(match, board.moves[number - 1].seat)}" if match.shared and board.owner is None else ""
    grade = f"{_MARKS[move.verdict]} **{move.verdict.capitalize()}**"
    verdict = grade if move.proved else f"{grade} (estimated)"
    narrowed = f"Codes left: {move.before:,} → {move.after:,}."
    return lines(
        f"**{number}.** {code} {variant.write(move.feedback)}{hinted}{who}",
        f"{verdict} · {commentary.choice(move, inline)}",
        small(" ".join(filter(None, (narrowed if move.before > 1 else None, commentary.chance(move))))),
    )
