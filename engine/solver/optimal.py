"""Proved answers: from a book where there is one, and otherwise by search."""

import itertools
from collections.abc import Sequence
from functools import cached_property, lru_cache

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.feedback import Clue
from engine.solver import books
from engine.solver.kernels.state import UNCAPPED
from engine.solver.limits import Progress, check_chance, check_size, counted_budget
from engine.solver.position import Position
from engine.solver.search import Search, Solution
from engine.variant import Variant

MAX_SECRETS = 10_000
MAX_DIFFERENT_GUESSES = 300_000
_PAIRS_A_SECOND = 7_000_000
"""Secrets × guesses that a search can hope to get through, at its luckiest."""


class Prover:
    """Best play in a position and those that follow from it. For one thread.

    With `cap`, every game must end by that turn, counted from the start of the game.
    """

    def __init__(
        self,
        root: Position,
        budget: Budget | None,
        *,
        cap: int | None = None,
        use_book: bool = True,
        threads: int = 1,
    ) -> None:
        self._root, self.budget, self._cap, self._threads = root, budget, cap, threads
        book = books.book_for(root.space.variant)
        self._use_book = use_book and book is not None and cap in (None, book.worst)

    @cached_property
    def _search(self) -> Search:
        return _exact_search(self._root, self.budget, threads=self._threads)

    def solve(self, position: Position, progress: Progress | None = None) -> Solution:
        if len(position) <= 2:
            return Solution(int(position.secrets[0]), 2 * len(position) - 1)
        if self._use_book and (solution := books.look_up(position, capped=self._cap is not None)):
            return solution
        if len(position.space.codes) > MAX_DIFFERENT_GUESSES and (solution := _all_apart(position)):
            return solution
        left = UNCAPPED if self._cap is None else self._cap - len(position.clues)
        self._search.budget = self.budget
        solution = self._search.solve(position, left, progress)
        if solution is None:
            raise AssertionError("A cap must be one that some strategy meets.")
        return solution

    def total_with(self, guess: str) -> int:
        """The least total if this guess is played at the root."""
        return len(self._root) + sum(self.solve(outcome).total for outcome in self._root.outcomes(guess))


def _exact_search(
    root: Position, budget: Budget | None, *, threads: int, any_will_do: bool = False
) -> Search:
    check_size("An exact search", len(root), MAX_SECRETS, "possible codes")
    guesses = len(root.different_guesses)
    check_size("An exact search", guesses, MAX_DIFFERENT_GUESSES, "different guesses")
    # Replies that leave out misplaced symbols say so little that the bounds prune far less.
    pace = threads * _PAIRS_A_SECOND / (12 if root.space.variant.exact_only else 1)
    check_chance("The exact search", len(root) * guesses / pace, budget)
    return Search(root, budget, any_will_do=any_will_do, threads=threads)


def _all_apart(position: Position) -> Solution | None:
    """A possible secret that tells all the others apart is best, with no need to weigh every guess."""
    if len(position) <= len(position.space.replies):
        for secret in position.secrets.tolist():
            if len(position.sizes(position.space.text(secret))) == len(position):
                return Solution(secret, 2 * len(position) - 1)
    return None


def least_worst(
    position: Position,
    budget: Budget | None,
    first: str | None = None,
    progress: Progress | None = None,
    threads: int = 1,
) -> int:
    """The earliest turn of the game by which some strategy always wins from here."""
    search = _exact_search(position, budget, any_will_do=True, threads=threads)
    starts = [position] if first is None else position.outcomes(first)
    for turn in itertools.count(len(position.clues) + 1):
        if all(search.solve(start, turn - len(start.clues), progress) for start in starts):
            break
    return turn


def cap_for(position: Position, budget: Budget | None) -> int:
    """The turn that `optimal-capped` wins by: the whole game's least worst case, if still possible.

    A position that could be finished sooner need not be, as that would only raise the average.
    """
    variant = position.space.variant
    book = books.book_for(variant)
    if book and books.look_up(position, capped=True):
        return book.worst
    whole_game = book.worst if book else _whole_game_cap(variant) if position.clues else 0
    return max(whole_game, least_worst(position, budget))


@lru_cache(maxsize=64)
def _whole_game_cap(variant: Variant) -> int:
    """The variant's least worst case if a short search finds it, and otherwise 0."""
    try:
        return least_worst(Position.after(variant, []), counted_budget(40))
    except OutOfBudgetError:
        return 0


def least_total(
    variant: Variant, clues: Sequence[Clue], guess: str | None = None, *, budget: Budget | None = None
) -> int:
    """The least total of further guesses over the secrets that fit, starting with `guess` if given.

    Divided by `remaining`, it is the best average. It is proved, and 0 once the game is won.
    Raises `OutOfBudgetError` if the position is too large or the time runs out.
    """
    position = Position.playable(variant, clues)
    if position.won:
        return 0
    prover = Prover(position, budget)
    if guess is None:
        return prover.solve(position).total
    position.number(guess)
    return prover.total_with(guess)
