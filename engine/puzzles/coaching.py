"""Choosing the hint that suits a member's own marks."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.puzzles.facts import Fact, Knowledge, closed_places
from engine.puzzles.hints import PuzzleHint, arguments_in, revealed, standard_hints
from engine.puzzles.proof import Step, suspects_after
from engine.puzzles.prover import passes_check
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.liar import LiarSearch
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.unfinished import easiest, refutation


def next_hint(
    puzzle: Puzzle, marks: Iterable[Fact] = (), taken: Sequence[PuzzleHint] = (), budget: Budget | None = None
) -> PuzzleHint | None:
    """The first of `marks` that is wrong, or else the easiest step that is not yet marked.

    Leave supposed marks out. What the hints in `taken` showed counts as marked. A member who has marked
    no more than that gets the standard hints. None once those run out, or every place is marked.
    """
    marks, told = tuple(marks), revealed(taken)
    known = tuple(dict.fromkeys(fact for fact in (*told, *marks) if fact.is_true_of(puzzle.answer)))
    suspects = _suspects(puzzle, taken)
    trusted = set(range(1, len(puzzle.clues) + 1)).difference(suspects)
    board = Board(puzzle.variant, puzzle.clues, known, trusted)
    wrong = [fact for fact in marks if not fact.is_true_of(puzzle.answer) and fact.opposite not in told]
    if wrong:
        return PuzzleHint(
            _checked(puzzle, known, suspects, lambda: refutation(board, wrong[0], budget)), known, wrong[0]
        )
    standard = standard_hints(puzzle.variant, puzzle.proof)
    if tuple(taken) == standard[: len(taken)] and _adds_nothing(puzzle, told, known):
        return standard[len(taken)] if len(taken) < len(standard) else None
    if "?" not in Knowledge(puzzle.variant, known).pattern:
        return None

    def onward() -> Sequence[Step] | None:
        if len(suspects) < 2:
            return easiest(board, budget)
        search = LiarSearch(puzzle.variant, puzzle.clues, puzzle.answer, budget, known, suspects)
        return next(arguments_in(search.steps_to_false_clue() or ()), None)

    steps = _checked(puzzle, known, suspects, onward)
    return PuzzleHint(steps, known) if steps else _from_proof(puzzle, known, suspects)


def _suspects(puzzle: Puzzle, taken: Sequence[PuzzleHint]) -> tuple[int, ...]:
    """The clues that may be false, for all that the hints have shown."""
    if not puzzle.false_clue:
        return ()
    everyone = tuple(range(1, len(puzzle.clues) + 1))
    return suspects_after(step for hint in taken for step in hint.steps) or everyone


def _adds_nothing(puzzle: Puzzle, told: Sequence[Fact], marks: Sequence[Fact]) -> bool:
    plain = [fact.opposite for clue in puzzle.clues for fact in closed_places(puzzle.variant, clue)]
    return all(map(Knowledge(puzzle.variant, [*told, *plain]).certain, marks))


def _checked(
    puzzle: Puzzle, known: Sequence[Fact], suspects: Sequence[int], find: Callable[[], Sequence[Step] | None]
) -> tuple[Step, ...]:
    """The steps that `find` gives, if it finds some in time and they pass their check."""
    with suppress(ExhaustedError, OutOfBudgetError):
        steps = find()
        if steps and passes_check(puzzle.variant, puzzle.clues, steps, known, suspects):
            return tuple(steps)
    return ()


def _from_proof(puzzle: Puzzle, known: tuple[Fact, ...], suspects: Sequence[int]) -> PuzzleHint | None:
    """The first argument that is not marked. All that it rests on is marked, since that comes earlier."""
    marked, earlier = Knowledge(puzzle.variant, known), list(known)
    for argument in arguments_in(puzzle.proof.steps):
        clears = (left := suspects_after(argument)) and not set(suspects) <= set(left)
        if clears or not all(map(marked.certain, argument[-1].conclusions)):
            return PuzzleHint(argument, tuple(dict.fromkeys(earlier)))
        earlier += argument[-1].conclusions
    return None
