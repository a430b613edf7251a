import pytest

from tests.solver.test_cli import answer, run

REVIEW = "review - --variant mastermind --budget 600"
GAME = "1111 1,0\n1234 1,1\n1525 4,0\n"


def test_json_has_each_move():
    found = answer(REVIEW, GAME)
    first = found["moves"][0]
    assert (first["guess"], first["before"], first["after"], first["best"]) == ("1111", 1296, 500, "1123")
    assert (first["proved"], first["verdict"]) == (True, "mistake")
    assert found["par"] + sum(move["loss"] - move["luck"] for move in found["moves"]) == pytest.approx(3)


def test_the_lesson_leads_and_is_in_the_json():
    lesson = answer(REVIEW, GAME)["lesson"]
    assert run(REVIEW, GAME).stdout.startswith(lesson.pop("text"))
    assert lesson == {"kind": "repeated", "move": 1, "better": "1123", "cites": []}
    assert answer("review -", "1234 XXXX")["lesson"] is None


def test_an_unfinished_game_takes_its_secret_for_the_solvers_line():
    assert "would have played" not in run(REVIEW, "1111 X").stdout
    assert ", 1525." in run(f"{REVIEW} --secret 1525", "1111 X").stdout


@pytest.mark.parametrize(("clues", "status"), [("", 2), ("12 X", 2), ("1234 -\n5678 -", 1)])
def test_exit_statuses(clues, status):
    assert run("review -", clues).exit_code == status
