"""Following a strategy to the end of every game."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from engine.budget import Budget
from engine.feedback import Clue, Feedback
from engine.solver.kernels.scoring import split
from engine.solver.limits import Progress, check_size, check_time
from engine.solver.position import Position

MAX_GUESSES = 300_000

Chooser = Callable[[Position], int]
"""A strategy at work: the number of its guess in a position."""


class Tree(NamedTuple):
    guess: str
    next: dict[Feedback, "Tree"]
    """What follows each reply that can occur, except the win."""

    def to_dict(self) -> dict[str, Any]:
        """In JSON's types, with each reply as `exact,misplaced`."""
        branches = {f"{exact},{misplaced}": tree.to_dict() for (exact, misplaced), tree in self.next.items()}
        return {"guess": self.guess, "next": branches}


class Played(NamedTuple):
    tree: Tree
    histogram: Counter[int]
    """How many secrets take each number of guesses."""

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.histogram.items())


def check_growable(position: Position) -> None:
    check_size("A whole strategy tree", len(position.space.codes), MAX_GUESSES, "legal guesses")


def grow(
    position: Position,
    choose: Chooser,
    first: int | None = None,
    budget: Budget | None = None,
    progress: Progress | None = None,
    *,
    asks_about_pairs: bool = False,
) -> Played:
    """The strategy's tree. With two secrets left it guesses the lower, unless it `asks_about_pairs`."""
    check_growable(position)
    space, histogram = position.space, Counter[int]()
    texts, table, ends = space.all_texts, space.full_table, np.empty(space.win + 1, np.int64)

    def branch(here: Position, guess: int, turn: int) -> Tree:
        check_time("The strategy", budget)
        if progress and turn <= 3:
            progress(histogram.total() / len(position))
        parts, tree, start = np.empty_like(here.secrets), Tree(texts[guess], {}), 0
        split(table, guess, space.marks, here.secrets, ends, parts)
        stops = ends.tolist()
        for reply, feedback in space.feedbacks.items():
            size = stops[reply] - start
            if not size:
                continue
            if reply == space.win:
                histogram[turn] += 1
            elif size == 1:
                histogram[turn + 1] += 1
                tree.next[feedback] = Tree(texts[parts[start]], {})
            else:
                after = Position(
                    space, (*here.clues, Clue(tree.guess, feedback)), parts[start : start + size]
                )
                tree.next[feedback] = branch(after, next_guess(after), turn + 1)
            start += size
        return tree

    def next_guess(here: Position) -> int:
        return choose(here) if len(here) > 2 - asks_about_pairs else int(here.secrets[0])

    return Played(branch(position, next_guess(position) if first is None else first, 1), histogram)
