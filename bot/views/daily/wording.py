"""The words that the daily's cards share."""

from bot.models.daily import Edition, PuzzleEdition
from bot.models.points import FULL, STEP
from bot.models.recap import Names
from bot.models.text import member_label, moment, short_name
from bot.views.parts import lines, small
from engine.notation import counted
from engine.puzzles import get_kind

PUZZLE_RULE = f"A solve earns {FULL} points, less {STEP} for each hint or wrong try."


def game_rule(target: int) -> str:
    return f"Crack it within {target} for {FULL} points, less {STEP} for each extra guess."


def points(number: int) -> str:
    return counted(number, "point")


def tries(number: int) -> str:
    return counted(number, "try", "tries")


def names(who: Names) -> str:
    shown = ", ".join(map(short_name, sorted(who.shown, key=str.casefold)))
    more = who.total - len(who.shown)
    return f"{shown} and {more:,} more" if more else shown


def title(edition: Edition) -> str:
    return f"Daily {edition.series} #{edition.number}"


def puzzle_heading(edition: PuzzleEdition) -> str:
    puzzle = edition.puzzle
    facts = [get_kind(puzzle.kind).name, puzzle.difficulty.capitalize()]
    if edition.author_id:
        facts.append(f"Set by {member_label(edition.author_id, edition.author_name)}")
    return lines(f"### {title(edition)}", small(" · ".join(facts)))


def deadline(edition: Edition) -> str:
    """Without a tense, since a private card is not edited when the puzzle closes."""
    return f"Closing time: {moment(edition.closes_at, 'f')}."
