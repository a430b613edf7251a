"""A clue puzzle: its story, its clues, and its proof."""

import re
from collections.abc import Sequence

from bot.models.daily import VARIED_WEEK
from bot.views.boards.rows import code_text, palette, rules, shape
from bot.views.parts import lines, small
from engine import Clue, Variant
from engine.code import symbol_range
from engine.notation import counted
from engine.puzzles import Proof, Puzzle, Step, get_kind
from engine.puzzles.wording.phrases import row_noun
from engine.text import listed

_CODE_IN_BRACKETS = re.compile(r"\(([0-9A-Z?]{2,8})\)")


def kinds_in_turn(kinds: Sequence[str]) -> str:
    if tuple(kinds) == VARIED_WEEK:
        return f"A varied week of {listed([*dict.fromkeys(map(kind_name, kinds))])}"
    return ", then ".join(map(kind_name, kinds))


def kind_name(kind: str) -> str:
    return get_kind(kind).name


def replies_go_without_saying(puzzle: Puzzle) -> bool:
    return puzzle.kind == "pin" and all(clue.feedback.exact == 1 for clue in puzzle.clues)


def story(puzzle: Puzzle) -> str:
    """The task and the rules, in a sentence or two."""
    variant, opening = puzzle.variant, get_kind(puzzle.kind).story
    task = f"Only one code fits all these {row_noun(variant)}s."
    if puzzle.false_clue:
        task = "**Exactly one clue is false.** Only one code fits all the others."
    if variant.words:
        return f"The code is a word of {variant.length} letters. {task}"
    noun = variant.style.noun
    code = f"{variant.length} {noun}s" if variant.repeats else f"{variant.length} different {noun}s"
    if replies_go_without_saying(puzzle):
        rule = "Each of these attempts has **exactly one digit right and in its place**."
        return f"{opening.format(code=code)} {rule}"
    code += f", {symbol_range(variant)}{', and they may repeat' if variant.repeats else ''}"
    return f"{opening.format(code=code)} {task}"


def brief(puzzle: Puzzle) -> str:
    """The rules in as few words as will do, for beside the notes."""
    if replies_go_without_saying(puzzle):
        return f"{shape(puzzle.variant)}. Each attempt has one in its place."
    return f"{rules(puzzle.variant)} **One clue is false.**" if puzzle.false_clue else rules(puzzle.variant)


def why_wrong(puzzle: Puzzle, answer: str) -> str:
    """A clue that rules out a wrong answer. It says nothing that the member could not have checked."""
    if puzzle.false_clue:
        return _too_many_false(puzzle, answer)
    variant = puzzle.variant
    for number, (guess, feedback) in enumerate(puzzle.clues, start=1):
        if (would := variant.score(answer, guess)) != feedback:
            cited = f"{row_noun(variant)} {number}, `{guess}`"
            return f"❌ Not `{answer}`: {cited}, would then get “{variant.write(would)}”."
    raise ValueError("Only the answer fits every clue.")


def _too_many_false(puzzle: Puzzle, answer: str) -> str:
    """Why an answer is wrong where one clue is false. It does not tell which that is."""
    broken = puzzle.broken_by(answer)
    if not broken:
        return f"❌ Not `{answer}`: it fits every clue, and one must be false."
    return f"❌ Not `{answer}`: it does not fit clues {listed(broken)}, and only one clue is false."


def clue_rows(variant: Variant, clues: Sequence[Clue]) -> str:
    """The clues, numbered as proofs and hints refer to them, and what their marks mean."""
    rows = _rows(variant, clues)
    legend = variant.notation.legend(variant.style.noun, exact_only=variant.exact_only)
    return lines(small(legend), *rows)


def _rows(variant: Variant, clues: Sequence[Clue]) -> list[str]:
    return [
        f"{n}. {code_text(variant, guess)} {variant.write(feedback)}"
        for n, (guess, feedback) in enumerate(clues, start=1)
    ]


def statement(puzzle: Puzzle) -> str:
    """All that a solver needs. The forgotten PIN's story is its own legend."""
    if replies_go_without_saying(puzzle):
        return lines(story(puzzle), *(f"{n}. `{clue.guess}`" for n, clue in enumerate(puzzle.clues, start=1)))
    return lines(story(puzzle), small(palette(puzzle.variant)), clue_rows(puzzle.variant, puzzle.clues))


def reasoning(text: str) -> str:
    """A step or a hint, with its codes and patterns such as ?5?9 set off from the prose."""
    return _CODE_IN_BRACKETS.sub(r"(`\1`)", text)


def proof_text(proof: Proof, room: int) -> str:
    """The steps, with cases nested. To fit `room`, the deepest cases go first, then the middle steps."""
    for depth in range(max((step.depth for step in proof.steps), default=0), -1, -1):
        kept = [_bullet(step) for step in proof.steps if step.depth <= depth]
        if len(text := _with_note(kept, len(proof.steps))) <= room:
            return text
    while len(kept) > 1 and len(text) > room:
        del kept[-2]
        text = _with_note([*kept[:-1], "- …", kept[-1]], len(proof.steps) + 1)
    return text[:room]


def _bullet(step: Step) -> str:
    return f"{'  ' * step.depth}- {reasoning(step.text)}"


def _with_note(kept: Sequence[str], total: int) -> str:
    left_out = total - len(kept)
    return lines(*kept, small(f"{counted(left_out, 'step')} left out to fit.") if left_out else None)
