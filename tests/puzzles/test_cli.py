import json
from collections import Counter
from random import Random

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from engine import Clue, Feedback, get_variant
from engine.puzzles.drawing import failed_attempt
from engine.puzzles.space import space_of
from tests.puzzles.samples import CONFLICTING, LOCK, SEPTA, SEVERAL


def run(*arguments, typed=None):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=typed)


def result(*arguments, typed=None):
    return json.loads(run(*arguments, "--json", typed=typed).stdout)


def test_solve_reports_one_answer_several_or_none():
    one = result("solve", "-", typed=SEPTA)
    assert (one["count"], one["solutions"], one["without_clue"]) == (1, ["4321"], [4, 4, 6, 5, 11, 4])
    assert one["proof"][-1]["text"].endswith("4321.")
    several = result("solve", "-", typed=SEVERAL)
    assert (several["count"], several["proof"], len(several["next_guess"])) == (38, [], 4)
    assert result("solve", "-", typed=CONFLICTING)["conflict"] == [1, 3]
    statuses = [run("solve", "-", typed=typed).exit_code for typed in (SEPTA, CONFLICTING, "1234 XQ")]
    assert statuses == [0, 1, 2]


def test_solve_says_how_it_read_each_line(tmp_path):
    (path := tmp_path / "lock.txt").write_text(LOCK, encoding="utf-16")
    said = run("solve", path).stdout
    for part in (
        "Assuming 3 different digits",
        "Line 1 is not a clue: Crack the lock",
        "Line 4 is clue 3: 206, 0 in place, 2 misplaced",
        "The answer is 042.",
        "Clues 4 and 5 are spare",
    ):
        assert part in said


def test_a_printed_puzzle_can_be_solved_and_a_seed_repeats():
    options = ("puzzle", "--variant", "lock", "--difficulty", "easy", "--seed", 7)
    first, second = result(*options, "--count", 2)["puzzles"]
    assert first != second
    assert result(*options)["puzzles"] == [first]
    assert set(first["clues"][0]) == {"guess", "exact", "misplaced"}
    assert [a in ("?", b) for a, b in zip(first["after_hints"], first["answer"], strict=True)] == [True] * 3
    assert first["after_hints"].count("?") == 2
    statement, proof = run(*options).stdout.split("\n\n")
    assert first["proof"][0]["text"] in proof
    assert result("solve", "-", typed=statement)["solutions"] == [first["answer"]]


def test_the_odds_agree_with_a_plain_simulation():
    pin, rng, counts = get_variant("pin"), Random(1), Counter()
    space = space_of(pin)
    for _ in range(3000):
        answer = pin.random_secret(rng)
        clues = [Clue(failed_attempt(pin, answer, rng), Feedback(1)) for _ in range(7)]
        counts[space.common(map(space.fitting, clues)).bit_count()] += 1
    found = result("odds", "--clues", 7, "--seed", 1)["distribution"]
    assert sum(found.values()) == pytest.approx(1)
    assert all(found[str(n)] == pytest.approx(counts[n] / 3000, abs=0.025) for n in range(1, 8))


def test_a_range_of_attempts_gives_the_known_figures_and_a_chart(tmp_path):
    found = result("odds", "--clues", "6-15", "--seed", 1, "--plot", tmp_path / "odds.png")
    single = [found["by_clues"][attempts]["1"] for attempts in ("6", "8", "13", "15")]
    assert single == pytest.approx([0.066, 0.50, 0.92, 0.96], abs=0.015)
    assert found["distribution"] == result("odds", "--clues", 6, "--seed", 1)["distribution"]
    assert f"{single[0]:.1%} have one solution" in Image.open(tmp_path / "odds.png").info["Description"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds --clues 0", "1 to 50"),
        ("odds --clues many", "range such as"),
        ("odds --clues 6 --trials 0", "1 to 1,000,000"),
        ("odds --clues 6 --trials 9 --plot missing/odds.png", "Cannot write"),
        ("odds --clues 6 --trials 9 --plot odds.pdf", "end in .png"),
        ("puzzle --variant mastermind", "pin, master-number, lock, long-pin, colours or liar"),
        ("solve missing.txt", "Cannot read"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    refused = run(*arguments.split())
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert cause in refused.stderr
