"""The text that every board shares: its title, its rules and its rows."""

from collections.abc import Callable
from functools import lru_cache

from bot.models.marks import ORDINALS
from bot.models.match import Board, Ending, Match, Move
from bot.models.points import LEAST_PLAYERS
from bot.models.standings import WARM_UP_GAMES
from bot.models.text import plain
from bot.modes import DEFAULT_MODE, mode_of
from bot.views.parts import Tone, lines, small
from engine import Style, Variant
from engine.code import symbol_range
from engine.notation import counted
from engine.symbols import COLOURS

_PICTURED = (Style.COLOURS, Style.EMOJI)


def picture(variant: Variant, symbol: str) -> str | None:
    """The emoji that stands beside a symbol, in variants that have them."""
    if variant.style is Style.COLOURS:
        return COLOURS[symbol].emoji
    if variant.style is Style.EMOJI and (emoji := variant.emoji[variant.symbols.index(symbol)]) != symbol:
        return emoji
    return None


def has_pictures(variant: Variant) -> bool:
    return variant.style in _PICTURED


def pictures(variant: Variant, code: str) -> str:
    return "".join(picture(variant, symbol) or symbol for symbol in code) if has_pictures(variant) else ""


def code_text(variant: Variant, code: str) -> str:
    """A code in inline code, then in colours: the digits carry it for those who see none."""
    return f"`{code}` {pictures(variant, code)}".rstrip() if has_pictures(variant) else f"`{code}`"


def palette(variant: Variant) -> str | None:
    """Which digit each colour is, for where a code has to be typed."""
    if not has_pictures(variant):
        return None
    return "  ".join(f"{symbol}\u00a0{picture(variant, symbol) or ''}" for symbol in variant.symbols)


def shape(variant: Variant) -> str:
    """What a secret is: `4 different digits, 0–9`."""
    if variant.words:
        return f"a {variant.length}-letter word"
    kind = f"{variant.style.noun}s, {symbol_range(variant)}"
    text = (
        f"{variant.length} {kind}, repeats allowed"
        if variant.repeats
        else f"{variant.length} different {kind}"
    )
    return text + (", not starting with 0" if variant.bans_leading_zero else "")


def legend(variant: Variant) -> str:
    text = variant.notation.legend(variant.style.noun, exact_only=variant.exact_only)
    return text.replace(" =", "\u00a0=")  # a phone must not wrap between a mark and its meaning


@lru_cache(maxsize=1024)
def rules(variant: Variant, verb: str = "Find") -> str:
    """The whole of the rules in one line."""
    sentences = [f"{verb} {shape(variant)}."]
    if variant.guess_repeats and not variant.repeats:
        sentences.append(f"Guesses may repeat {variant.style.noun}s.")
    if variant.hard:
        sentences.append("Each guess must fit the replies so far.")
    return " ".join([*sentences, legend(variant)])


def game_name(match: Match) -> str:
    """`Mastermind`, or `Mastermind · Co-op · Evil`. Not yet escaped."""
    mode = mode_of(match)
    parts = (
        match.variant.name,
        mode is not DEFAULT_MODE and mode.title,
        match.options.evil and "Evil",
        match.options.practice and "Practice",
    )
    return " · ".join(part for part in parts if part)


def heading(match: Match, verb: str = "Find") -> str:
    return _heading(game_name(match), match.variant, verb, match.options.evil)


@lru_cache(maxsize=1024)
def _heading(name: str, variant: Variant, verb: str, evil: bool) -> str:
    dodges = " I pick no code: I dodge for as long as I can without lying." if evil else ""
    return lines(f"### {plain(name)}", small(rules(variant, verb) + dodges))


def row_text(variant: Variant, move: Move) -> str:
    return f"{code_text(variant, move.guess)} {variant.write(move.feedback)}"


def board_rows(match: Match, board: Board, note: Callable[[int, Move], str] = lambda row, move: "") -> str:
    """Numbered rows. `note` adds to the row with that number; 💡 marks a guess made after a hint."""
    hinted = {hint.position + 1 for hint in match.hints_on(board) if not hint.free}
    return "\n".join(
        f"{row}. {row_text(match.variant, move)}{' 💡' * (row in hinted)}{note(row, move)}"
        for row, move in enumerate(board.moves, 1)
    )


def guesses(number: int) -> str:
    return counted(number, "guess", "guesses")


def guesses_left(match: Match, board: Board) -> str:
    left = match.game(board).guesses_left
    return "**Last guess!**" if left == 1 else f"{guesses(left)} left."


def stakes(match: Match) -> str | None:
    """Whether the game is ranked, and if so what a hint or a loss costs."""
    if number := match.options.warm_up:
        which = f"This is the {ORDINALS[number - 1]}."
        return small(f"Your first {WARM_UP_GAMES} games are unranked, so try anything. {which}")
    if not mode_of(match).is_ranked(match):
        return None
    penalty = guesses(match.variant.max_guesses + 1)
    if match.hinted:
        return small(f"Hinted, so the leaderboards count it as {penalty}.")
    if not match.house.hints:
        return small(f"Ranked: a loss counts as {penalty}.")
    if not match.boards[0].moves:
        return small(f"Ranked: a loss counts as {penalty}. A hint now is free.")
    return small(f"Ranked: a hint or a loss counts as {penalty}.")


def hints_note(match: Match, board: Board) -> str:
    taken = sum(not hint.free for hint in match.hints_on(board))
    return f", with {counted(taken, 'hint')} 💡" if taken else ""


def points_note(match: Match) -> str | None:
    """For the end of a game that was played together."""
    if mode_of(match).earns_points(match):
        return small("This game counts for points. `/leaderboard` has them, under Playing together.")
    if match.ending is Ending.FINISHED:
        return small(f"No points: they need {LEAST_PLAYERS} or more members guessing.")
    return None


def reveal(match: Match, board: Board) -> str:
    if board.secret is None:
        return ""
    opening = "One code that still fitted:" if match.options.evil else "The code was"
    return f"{opening} {code_text(match.variant, board.secret)}"


def why_unsolved(match: Match) -> str:
    """How a match came to end with its secret not found."""
    if match.ending is Ending.ENDED:
        who = "a moderator" if match.ended_by is None else match.seat(match.ended_by).label
        return f"**Ended** by {who}."
    if match.ending is Ending.EXPIRED:
        return "**Expired**, after lying idle."
    return "**You gave up.**" if match.ending is Ending.GAVE_UP else "**Out of guesses.**"


def result_line(match: Match, board: Board, note: str = "") -> str:
    """How one member's finished board ended. `note` follows a win."""
    if match.game(board).won:
        return f"🎉 **Cracked in {guesses(len(board.moves))}**{note}"
    return f"{why_unsolved(match)} {reveal(match, board)}"


def tone(match: Match, *, won: bool) -> Tone:
    if won:
        return Tone.GOOD
    return Tone.OVER if match.over else Tone.PLAIN
