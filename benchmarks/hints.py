"""What a member waits for: the start, and hints. All in processor time."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.positions import game, positions
from engine import Budget, Clue, Feedback, Variant, get_variant
from engine.solver import hint, partition, warm_up

HINT_SECONDS = 1.8


def starts() -> None:
    command = [sys.executable, "-c", "from engine.solver import warm_up; warm_up()"]
    with tempfile.TemporaryDirectory() as cache:
        for name in ("First start, compiling", "Later start"):
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True)
            print(f"{name}: {sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before:.1f} s")


def hints(variant: Variant, boards: Iterable[list[Clue]]) -> str:
    warm_up()
    times, proved = [], 0
    for clues in boards:
        start = time.process_time()
        proved += hint(variant, clues, budget=Budget(HINT_SECONDS, time.process_time)).proved
        times.append(time.process_time() - start)
    return (
        f"{proved} of {len(times)} proved, mean {sum(times) / len(times):.3f} s, slowest {max(times):.2f} s"
    )


def small_variants() -> None:
    mastermind, bulls = get_variant("mastermind"), get_variant("bulls-and-cows")
    openings = ("1111", "1112", "1122", "1123", "1234")
    # Playing an opening twice leaves the book with the most codes that can be left.
    repeated = [[Clue(guess, reply)] * 2 for guess in openings for reply in partition(mastermind, [], guess)]
    for name, variant, boards in (
        ("Mastermind, an opening played twice", mastermind, repeated),
        ("Mastermind, 30 codes or more", mastermind, _boards(mastermind, 30, 1296, 500)),
        ("Bulls and Cows after one guess", bulls, [[Clue("9752", r)] for r in partition(bulls, [], "9752")]),
        ("Bulls and Cows, 100 to 200 codes", bulls, _boards(bulls, 100, 200, 200)),
    ):
        print(f"{name}: {hints(variant, boards)}", flush=True)


def _boards(variant: Variant, fewest: int, most: int, count: int) -> list[list[Clue]]:
    return [clues for clues, _ in islice(positions(variant, fewest, most), count)]


def large_variants() -> None:
    """Each in a new process, so that the first hint pays for all the setting up."""
    for size in ("5x8", "6x10", "7x8", "8x6", "8x10-distinct"):
        variant = get_variant(size)
        clues = game(variant, Random(0))[:6]
        boards = [clues[:turn] for turn in (1, 0, *range(2, len(clues)))]
        if size == "6x10":
            boards.insert(0, [Clue("001234", Feedback(0, 2))])
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            print(f"{size}: {pool.submit(hints, variant, boards).result()}, {pool.submit(_peak).result()} MB")


def _peak() -> int:
    """The most megabytes that this process has used. Linux only: `getrusage` would count its parent too."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


if __name__ == "__main__":
    starts()
    large_variants()
    small_variants()
