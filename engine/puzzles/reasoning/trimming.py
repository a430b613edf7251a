"""Cutting a line of reasoning down to what its conclusion needs, and turning that into steps.

A claim is a fact's bit, negated if the fact fails.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.puzzles.facts import Fact
from engine.puzzles.proof import Step, Technique
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.grid import Move, bits

_EFFORT = {
    Technique.MISPLACED: 1.2,
    Technique.OVERLAP: 2.0,
    Technique.COUNTING: 1.5,
    Technique.COLUMNS: 1.5,
    Technique.COMBINING: 4.0,
}
_PER_CLUE_COUNTED, _PER_PREMISE = 0.7, 0.15


class Kept(NamedTuple):
    move: Move
    premises: list[int]
    conclusions: list[int]
    cases: list[list["Kept"]]


def claims(yes: int, no: int) -> list[int]:
    return [*bits(yes), *(-bit for bit in bits(no))]


def move_effort(move: Move) -> float:
    """Roughly what a move asks of a reader, where a plain step is 1."""
    effort = _EFFORT.get(move.technique, 1.0) + _PER_PREMISE * (move.given_yes | move.given_no).bit_count()
    return effort + _PER_CLUE_COUNTED * len(move.clues) * (move.technique is Technique.COUNTING)


def effort(kept: Sequence[Kept]) -> float:
    """Steps inside a case weigh more, since the reader must remember what is only supposed."""
    return sum(move_effort(step.move) + 1.2 * sum(map(effort, step.cases)) for step in kept)


def trim(board: Board, moves: Sequence[Move], goal: Sequence[int]) -> list[Kept]:
    """The moves that the claims in `goal` rest on, or the final contradiction if there is one."""
    return _trim(board, moves, set(goal), {-bit: 0 for bit in bits(board.given)}, 1)


def _trim(
    board: Board, moves: Sequence[Move], wanted: set[int], stated: dict[int, int], start: int
) -> list[Kept]:
    """`stated` gives the time at which each claim was made, and the first move is made at `start`."""
    stated = dict(stated)
    made = [claims(move.yes, move.no) for move in moves]
    for time, (move, conclusions) in enumerate(zip(moves, made, strict=True), start):
        plain = move.technique is Technique.RULING_OUT and not move.given_yes
        stated.update(dict.fromkeys(conclusions, -1 if plain else time))
    kept = []
    for time, move, conclusions in reversed(
        [*zip(range(start, start + len(moves)), moves, made, strict=True)]
    ):
        needed = [claim for claim in conclusions if claim in wanted]
        if not needed and not move.fails and move.technique is not Technique.SUPPOSING:
            continue
        wanted.difference_update(conclusions)
        premises: dict[int, None] = {}
        for claim in claims(move.given_yes, move.given_no):
            options = list(_grounds(board, claim, stated, time))
            chosen = min(options, key=lambda option: max(_price(c, premises, wanted, stated) for c in option))
            premises.update(dict.fromkeys(chosen))
        wanted.update(premises)
        before = {claim: when for claim, when in stated.items() if when < time} if move.cases else stated
        cases = [_trim(board, case, wanted, before, time) for case in move.cases]
        kept.append(Kept(move, list(premises), conclusions if _said_whole(move) else needed, cases))
        for claim in conclusions:
            del stated[claim]
    return kept[::-1]


def _price(claim: int, premises: dict[int, None], wanted: set[int], stated: dict[int, int]) -> int:
    """Best is a claim that the step cites anyway, then one that is free or needed, then the oldest."""
    if claim in premises:
        return -2
    return -1 if claim in wanted and stated[claim] else stated[claim]


def _said_whole(move: Move) -> bool:
    """Whether naming only some of the conclusions would leave a reader wondering about the rest."""
    return move.technique in (Technique.LAST_CANDIDATES, Technique.COMBINING) or (
        move.technique is Technique.RULING_OUT and not move.in_place
    )


def _grounds(board: Board, claim: int, stated: dict[int, int], time: int) -> Iterator[tuple[int, ...]]:
    """Each set of earlier claims from which `claim` follows at a glance."""
    grid = board.grid
    symbol, place, copies, _ = grid.fact[abs(claim)]

    def said(mask: int, sign: int = 1) -> list[int]:
        return [sign * bit for bit in bits(mask) if stated.get(sign * bit, time) < time]

    placed = said(grid.rows[symbol])
    if place is None and claim > 0:
        yield from ((bit,) for bit in said(grid.copies[symbol]) if bit >= claim)
        if len(placed) >= copies:
            yield tuple(placed[:copies])
        return
    limits = said(grid.copies[symbol], -1)
    if place is None:
        yield from ((limit,) for limit in limits if limit >= claim)
        return
    if claim < 0:
        yield from ((bit,) for bit in said(grid.columns[place]))
        if placed and not board.variant.repeats:
            yield (placed[0],)
        yield from ((limit, *placed) for limit in limits if grid.fact[-limit].copies == len(placed) + 1)
    if stated.get(claim, time) < time:
        yield (claim,)


def to_steps(board: Board, kept: Sequence[Kept], depth: int = 0) -> list[Step]:
    """The steps in reading order, still without their text."""
    steps: list[Step] = []
    for move, premises, conclusions, cases in kept:
        step = Step(
            "",
            depth - (move.technique is Technique.SUPPOSING),
            move.technique,
            move.clues,
            move.in_place,
            _facts(board, premises),
            tuple(sorted({board.asides[-claim] for claim in premises if -claim in board.asides})),
            _facts(board, conclusions),
            move.fails,
        )
        if move.technique is Technique.COMBINING:
            steps.append(replace(step, technique=Technique.REPEATS, conclusions=()))
        elif len(cases) > 1:
            steps.append(replace(step, technique=Technique.CASES, conclusions=()))
        for case in cases:
            steps += to_steps(board, case, depth + 1)
            step = replace(step, premises=(*step.premises, *_facts(board, [-case[0].conclusions[0]])))
        if steps and _same_breath(board, steps[-1], step):
            step = _merged(steps.pop(), step)
        steps.append(step)
    return steps


def _facts(board: Board, some: Sequence[int]) -> tuple[Fact, ...]:
    facts = board.grid.fact
    return tuple(facts[claim] if claim > 0 else facts[-claim].opposite for claim in some)


def _same_breath(board: Board, first: Step, second: Step) -> bool:
    """Whether a person would say two steps as one."""
    if second.fails or (first.technique, first.in_place) != (second.technique, second.in_place):
        return False
    if first.technique is Technique.RULING_OUT:
        return first.premises == second.premises or board.variant.exact_only
    if first.technique is Technique.MISPLACED and first.clues == second.clues:
        alike = len({fact.holds for fact in first.conclusions + second.conclusions}) == 1
        return alike and not set(first.conclusions) & set(second.premises)
    return False


def _merged(first: Step, second: Step) -> Step:
    return replace(
        first,
        clues=tuple(sorted({*first.clues, *second.clues})),
        premises=tuple(dict.fromkeys(first.premises + second.premises)),
        asides=tuple(sorted({*first.asides, *second.asides})),
        conclusions=first.conclusions + second.conclusions,
    )
