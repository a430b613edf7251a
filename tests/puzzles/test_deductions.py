from random import Random

import pytest

from engine import Budget, get_variant
from engine.puzzles import next_deduction, read_clues
from engine.puzzles.checking import check_steps
from tests.puzzles.boards import VARIANTS, random_board


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_deductions_check_never_repeat_and_never_spell_the_code(variant):
    rng, told = Random(1), 0
    for rows in (1, 2, 3, 4, 5, 6):
        secret, clues = random_board(variant, rng, rows)
        said = []
        while len(said) < 4 and (deduction := next_deduction(variant, clues, said=said)):
            assert deduction.text not in said
            assert "clue" not in deduction.text.lower()
            assert secret in dict(clues) or secret not in deduction.text
            for symbol, place, copies, holds in check_steps(variant, clues, deduction.steps, "guess"):
                assert (secret.count(symbol) >= copies if place is None else secret[place] == symbol) == holds
            said.append(deduction.text)
        told += bool(said)
    assert told >= 4


@pytest.mark.parametrize(
    ("name", "board", "expected"),
    [
        ("master-number", "1234 XO\n5678 OO", "That fills the code, so 0 and 9 are out."),
        ("master-number", "1234 XO\n5678 O", "between them, so exactly one of 0 and 9 is in the code."),
        ("mastermind", "6442 O", "Guess 1 (6442) has only one right colour, so 🟢4 cannot appear twice."),
        ("4x6", "1234 XOO", "so the other one is 5, 6 or a further copy of a digit that it got right."),
        (
            "pin",
            "6753 1\n5093 0",
            "As 3 is not last (guess 2 has nothing right), it is 6 first, 7 second or 5 third.",
        ),
        ("pin", "8360 0", "so 8 is not first, 3 is not second, 6 is not third and 0 is not last."),
        ("words", "cold -\nbold 1 bull", "So B is first (B???)."),
    ],
)
def test_what_a_player_is_told(name, board, expected):
    variant = get_variant(name)
    assert next_deduction(variant, read_clues(board, variant)).text.endswith(expected)


def test_nothing_follows_from_too_little_and_a_spent_budget_is_no_error():
    pin = get_variant("pin")
    assert next_deduction(pin, []) is None
    assert next_deduction(pin, read_clues("1234 1", pin), Budget(0, lambda: 0)) is None
