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

MAX_LEGAL_GUESSES = 300_000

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


class GrownTree(NamedTuple):
    tree: Tree
    histogram: Counter[int]
    """How many secrets take each number of guesses."""

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.histogram.items())


def check_growable(position: Position) -> None:
    check_size("A whole strategy tree", len(position.space.codes), MAX_LEGAL_GUESSES, "legal guesses")


def grow(
    position: Position,
    choose: Chooser,
    first: int | None = None,
    budget: Budget | None = None,
    progress: Progress | None = None,
    *,
    asks_about_pairs: bool = False,
    with_twigs: bool = False,
) -> GrownTree:
    """The strategy's tree. With two secrets left it guesses the lower, unless it `asks_about_pairs`.

    Such forced endings are most of a tree, so they are only counted, unless it is wanted `with_twigs`.
    """
    check_growable(position)
    space, histogram, forced = position.space, Counter[int](), 1 if asks_about_pairs else 2
    texts, table, ends = space.all_texts, space.full_table, np.zeros(space.win + 2, np.int64)

    def branch(here: Position, turn: int, guess: int | None = None) -> Tree:
        check_time("The strategy", budget)
        if progress and turn <= 3:
            progress(histogram.total() / len(position))
        if guess is None:
            guess = choose(here) if len(here) > forced else int(here.secrets[0])
        parts, tree = np.empty_like(here.secrets), Tree(texts[guess], {})
        split(table, guess, space.marks, here.secrets, ends[1:], parts)
        edges = ends.tolist()
        for reply, feedback in space.feedbacks.items():
            start, stop = edges[reply], edges[reply + 1]
            if start == stop:
                continue
            if reply == space.win:
                histogram[turn] += 1
            elif stop - start > forced or with_twigs:
                after = Position(space, (*here.clues, Clue(tree.guess, feedback)), parts[start:stop])
                tree.next[feedback] = branch(after, turn + 1)
            else:
                for later in range(stop - start):
                    histogram[turn + 1 + later] += 1
        return tree

    return GrownTree(branch(position, 1, first), histogram)
