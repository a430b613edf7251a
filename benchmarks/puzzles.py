"""Generates and checks puzzles of every kind and grade, and times the generator and the odds.

python benchmarks/puzzles.py [puzzles of each kind and grade]
"""

import sys
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from time import process_time

from engine import Clue, Feedback, get_variant
from engine.puzzles import DIFFICULTIES, KINDS, Puzzle, generate, odds
from engine.puzzles.checking import check_proof
from engine.puzzles.generator import failed_attempt
from engine.puzzles.prover import grade
from engine.puzzles.space import space_of


def commonest_wins(puzzle: Puzzle) -> float:
    """The chance that each column's commonest digit is the answer, with ties broken at random."""
    chance = 1.0
    for place, digit in enumerate(puzzle.answer):
        column = Counter(clue.guess[place] for clue in puzzle.clues)
        tied = [symbol for symbol, times in column.items() if times == max(column.values())]
        chance *= (digit in tied) / len(tied)
    return chance


def generated(kind: str, difficulty: str, count: int, rng: Random) -> Sequence[object]:
    seconds, puzzles = [], []
    for _ in range(count):
        start = process_time()
        puzzles.append(puzzle := generate(kind, difficulty, rng))
        seconds.append(process_time() - start)
        check_proof(puzzle.variant, puzzle.clues, puzzle.answer, puzzle.proof)
    steps = [len(puzzle.proof.steps) for puzzle in puzzles]
    clues = [len(puzzle.clues) for puzzle in puzzles]
    return (
        kind,
        difficulty,
        f"{min(clues)}–{max(clues)}",
        f"{median(steps):g} / {max(steps)}",
        f"{sum(map(commonest_wins, puzzles)) / count:.1%}",
        f"{median(seconds):.2f} / {quantiles(seconds, n=20)[-1]:.2f}",
    )


def random_grades(attempts: int, count: int, rng: Random) -> Counter[str]:
    """The grades of random PIN puzzles that have one solution."""
    variant, grades = get_variant("pin"), Counter[str]()
    space = space_of(variant)
    while grades.total() < count:
        answer = variant.random_secret(rng)
        clues = [Clue(failed_attempt(variant, answer, rng), Feedback(1)) for _ in range(attempts)]
        if space.common(map(space.fitting, clues)).bit_count() == 1:
            grades[grade(variant, clues, answer)] += 1
    return grades


def main(count: int) -> None:
    rng = Random(0)
    print("| Kind | Grade | Clues | Steps, median / most | Commonest digits win | CPU s, median / 95th |")
    print("|---" * 6 + "|")
    for kind in KINDS:
        for difficulty in DIFFICULTIES:
            print("|", " | ".join(map(str, generated(kind, difficulty, count, rng))), "|", flush=True)
    for attempts in (6, 7, 8):
        grades = random_grades(attempts, 1000, rng)
        shares = ", ".join(f"{grades[name] / 1000:.0%} {name}" for name in DIFFICULTIES)
        print(f"Random PIN puzzles of {attempts} attempts: {shares}")
    for attempts in (6, 15, 50):
        start = process_time()
        odds(range(attempts, attempts + 1), 10_000, rng)
        print(f"Odds, 10,000 trials of {attempts} attempts: {process_time() - start:.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 120)
