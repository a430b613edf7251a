"""A finished private game, for the channel to see: replies only, and no guess or secret."""

from bot.models.match import Board, Match
from bot.models.text import mention, plain
from bot.modes import mode_of
from bot.modes.static import probe_count
from bot.views.boards import duel
from bot.views.boards.controls import again_button
from bot.views.boards.rows import game_name, guesses, hints_note, tone
from bot.views.parts import Card, lines, row, small
from engine.notation import counted


def share_card(match: Match) -> Card:
    board, player = match.boards[0], mention(match.seats[0].user_id)
    name, played = f"**{plain(game_name(match))}**", guesses(len(board.moves))
    won = mode_of(match).won(match, board)
    if match.mode == "duel":
        headline = f"{player} played {name} against me. {duel.result(match)}"
    elif match.mode == "static":
        verb = "named" if won else "missed"
        headline = f"{player} {verb} the code in {name}, with {counted(probe_count(match), 'probe')}"
    elif won:
        headline = f"{player} cracked {name} in {played}{hints_note(match, board)}"
    else:
        headline = f"{name} held out against {player} for {played}{hints_note(match, board)}"
    key = small("● right place  ○ wrong place") if board.moves else None
    try_it = None if match.mode == "duel" else row(again_button(match, "Try it yourself"))
    return Card(headline, lines(_grid(match, board), key), try_it, tone=tone(match, won=won))


def _grid(match: Match, board: Board) -> str:
    marks = ("●" * exact + "○" * misplaced for _, (exact, misplaced) in board.clues)
    return "\n".join(f"`{row.ljust(match.variant.length, '·')}`" for row in marks)
