"""Turning the moves that a proof keeps into its steps."""

from collections.abc import Sequence
from dataclasses import replace

from engine.puzzles.facts import Fact
from engine.puzzles.proof import Step, Technique
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.grid import bits
from engine.puzzles.reasoning.trimming import Kept, other_cases


def to_steps(board: Board, kept: Sequence[Kept], depth: int = 0) -> list[Step]:
    """The steps in reading order, still without their text."""
    steps: list[Step] = []
    others = other_cases(kept)
    for i, entry in enumerate(kept):
        if i in others.values():
            continue
        step = _step(board, entry, depth)
        if i in others:
            *lead, step = _two_way(board, entry, kept[others[i]], depth)
            steps += lead
        elif step.technique is Technique.COMBINING:
            steps.append(replace(step, technique=Technique.REPEATS, conclusions=()))
        elif step.technique is Technique.ONE_OF:
            steps.append(_step(board, entry.case[0], depth))
            step = replace(step, given_one_of=steps[-1].one_of)
        elif entry.case:
            steps += to_steps(board, entry.case, depth + 1)
            step = replace(step, premises=step.conclusions)
        if steps and _can_merge(board, steps[-1], step):
            step = _merged(steps.pop(), step)
        steps.append(step)
    return steps


def _step(board: Board, kept: Kept, depth: int) -> Step:
    move = kept.move
    return Step(
        "",
        depth - (move.technique is Technique.SUPPOSING),
        move.technique,
        move.clues,
        move.in_place,
        facts_of(board, kept.premises),
        tuple(sorted({board.asides[-claim] for claim in kept.premises if -claim in board.asides})),
        facts_of(board, kept.conclusions),
        move.fails and not move.one_of,
        facts_of(board, [*bits(move.one_of)]),
    )


def _two_way(board: Board, split: Kept, other: Kept, depth: int) -> list[Step]:
    """Why there are just two cases, the one that fails, and so the other."""
    (refuted,), (remaining,) = split.conclusions, other.conclusions
    premises = [claim for claim in other.premises if claim != refuted]
    cases = _step(board, Kept(other.move._replace(one_of=-refuted | remaining), premises, [], []), depth)
    closing = _step(board, Kept(split.move, [refuted], [refuted, remaining], []), depth)
    return [cases, *to_steps(board, split.case, depth + 1), replace(closing, given_one_of=cases.one_of)]


def facts_of(board: Board, some: Sequence[int]) -> tuple[Fact, ...]:
    facts = board.grid.fact
    return tuple(facts[claim] if claim > 0 else facts[-claim].opposite for claim in some)


def _can_merge(board: Board, first: Step, second: Step) -> bool:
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
