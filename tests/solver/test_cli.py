import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import get_variant
from tests.solver import naive


def run(command, stdin=None):
    return CliRunner().invoke(app, command.split() if isinstance(command, str) else command, input=stdin)


def answer(command, stdin=None):
    result = run(f"{command} --json", stdin)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_hint_reads_a_file_or_standard_input(tmp_path):
    (tmp_path / "clues").write_text("7314 -\r\n3947 X\r\n")
    found = answer(f"hint {tmp_path / 'clues'} --budget 60")
    assert (found["remaining"], found["proved"], found["expected"]) == (60, True, 196 / 60)
    assert answer("hint - --budget 60", "7314 0,0\n3947 1,0") == found


def test_hint_for_a_person():
    text = run("hint - --variant Mastermind --strategy Knuth", "").stdout
    assert "Guess 1122 (by knuth; not proved best)." in text
    assert "Expect 4.476 more guesses" in text
    assert "an estimated" in run("hint - --variant 6x8", "").stdout
    assert "already won" in run("hint -", "0123 XXXX").stdout
    assert "Guess 21: it is the only code" in run("hint - --variant 2x4", "12 0,2").stdout


def test_a_tree_file_replays_to_the_histogram(tmp_path):
    found = answer(f"strategy entropy --variant 3x5 --first 5-5-1 --tree {tmp_path / 'tree.json'}")
    replayed = naive.replay(get_variant("3x5"), json.loads((tmp_path / "tree.json").read_text()))
    assert replayed == Counter({int(guesses): count for guesses, count in found["histogram"].items()})
    assert (found["first"], found["codes"], found["max"]) == ("551", 125, max(replayed))
    assert found["average"] == found["total"] / 125


def test_one_strategy_and_all_of_them_for_a_person():
    assert "Average:    4.340 (5,625 in all)" in run("strategy optimal --variant mastermind").stdout
    rows = [row.split() for row in run("strategy --variant 3x4").stdout.splitlines()]
    assert ["optimal", "112", "3.219", "4"] in rows


def test_the_table_marks_sizes_that_cannot_be_played():
    cells = answer("strategy optimal --table --positions 2-3 --symbols 4..6")["table"]
    totals = {(cell["positions"], cell["symbols"]): cell["total"] for cell in cells}
    assert (totals[2, 6], totals[3, 4], totals[3, 6]) == (132, 206, 854)
    assert "4.476 / 5" in run("strategy --table").stdout
    assert "- marks a size" in run("strategy --table --variant lock --symbols 3").stdout


def test_a_static_set_is_found_checked_and_decoded():
    guesses = answer("static find --variant 3x4 --effort 0")["guesses"]
    assert answer(f"static check {','.join(guesses)} --variant 3x4")["separates"]
    assert run(["static", "check", "1 1 1", "222", "--variant", "3x4"]).stdout.startswith("No: ")
    clues = "\n".join("{} {},{}".format(guess, *get_variant("3x4").score("423", guess)) for guess in guesses)
    assert run("static decode - --variant 3x4", clues).stdout == "The code is 423.\n"


def test_book_writes_a_file(tmp_path):
    assert run(f"book {tmp_path} --variant 3x4").exit_code == 0
    assert json.loads((tmp_path / "3x4.json").read_text())["lines"][0]["total"] == 206


def test_a_tree_file_is_checked(tmp_path):
    path = tmp_path / "tree.json"
    found = answer(f"strategy knuth --variant 3x4 --tree {path}")
    checked = answer(f"strategy --check {path} --variant 3x4")
    assert (checked["total"], checked["max"], checked["failed_on"]) == (found["total"], found["max"], None)
    result = run(f"strategy --check {path} --variant 3x5 --json")
    assert (result.exit_code, json.loads(result.stdout)["failed_on"]) == (1, "115")
    path.write_text('{"guess": "112", ')
    assert "is not JSON: see line 1" in run(f"strategy --check {path}").stderr


def test_best_says_whether_it_is_proved_and_leaves_a_checkpoint(tmp_path):
    assert "(proved optimal)" in run("strategy best --variant mastermind").stdout
    assert answer(f"strategy best --variant 3x5 --threads 2 --checkpoint {tmp_path / 'saved'}")["proved"]
    result = run(f"strategy best --variant 3x6 --checkpoint {tmp_path / 'saved'}")
    assert result.exit_code == 2 and "for other rules" in result.stderr


@pytest.mark.parametrize(
    ("command", "stdin", "status", "cause"),
    [
        ("hint -", "0123 XXX\n4567 XXX", 1, "No code fits"),
        ("hint -", "0123 X\n456 O", 2, "Line 2"),
        ("hint - --strategy clever", "", 2, "Choose random"),
        ("hint - --budget nan", "", 2, "above 0"),
        ("hint - --variant 5x8 --strategy optimal", "", 3, "at most 10,000"),
        ("strategy knuth --first 1123", None, 2, "repeats 1"),
        ("strategy knuth --variant 2x2 --tree .", None, 2, "Cannot write"),
        ("strategy knuth --variant 6x9 --tree nowhere/tree.json", None, 2, "Cannot write"),
        ("strategy --tree t.json", None, 2, "needs the name"),
        ("strategy --table --positions 9", None, 2, "from 2 to 8"),
        ("strategy optimal --no-book --budget 0.5", None, 3, "limit of 0.5 s"),
        ("static find --variant 6x8", None, 3, "at most 50,000"),
        ("strategy --threads 0", None, 2, "1 to 64 threads"),
        ("strategy knuth --checkpoint saved", None, 2, "for the best strategy"),
        ("strategy best --checkpoint nowhere/saved", None, 2, "Cannot write"),
        ("strategy knuth --check tree.json", None, 2, "only --variant"),
        ("strategy --check nowhere.json", None, 2, "Cannot read"),
        ("book . --strategy knuth", None, 2, "optimal and best"),
        ("book . --variant pin", None, 2, "only for rules"),
    ],
)
def test_refusals_have_a_status_and_a_cause(command, stdin, status, cause):
    result = run(command, stdin)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
