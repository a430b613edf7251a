"""Puzzles as people post them: read rightly, or asked about, and never read as something else."""

from random import Random

import pytest

from engine import Budget, Feedback, get_variant
from engine.puzzles import Corrections, UnclearError, UnreadableError, findings, read_puzzle, solve
from engine.puzzles.reading import PairOrder
from tests.oracle import naive_candidates
from tests.puzzles.posts import random_post
from tests.puzzles.samples import LOCK, MASTER, MASTER_ROWS


def among_others(wording):
    return f"4321 one in place, one misplaced\n5678 {wording}\n7140 nothing is right"


def test_a_random_post_gives_its_own_clues_or_a_refusal():
    rng, read = Random(1), 0
    for _ in range(250):
        clues, post = random_post(rng)
        try:
            assert read_puzzle(post).clues == clues, post
            read += 1
        except UnreadableError:
            pass
    assert read > 200


@pytest.mark.parametrize(
    ("wording", "meant"),
    [
        ("One No. is correct and well placed", (1, 0)),
        ("Two Nos are correct but wrongly placed", (0, 2)),
        ("Two digits are right but only one is in correct place", (1, 1)),
        ("Two numbers are right — 1 in the correct place and 1 in the wrong place.", (1, 1)),
        ("Three are right, one of them misplaced", (2, 1)),
        ("two correct, one in the right spot and the other not", (1, 1)),
        ("Two correct, one is in place but the other is in the wrong place", (1, 1)),
        ("Two correct digits, but neither is in the right position", (0, 2)),
        ("One is misplaced, and another is in place. The remaining two are absent.", (1, 1)),
        ("one correct digit in a wrong position", (0, 1)),
        ("a digit is right, but out of place", (0, 1)),
        ("2 of the 4 digits are correct and both are well-placed", (2, 0)),
        ("all four are correct but all are in the wrong order", (0, 4)),
        ("one in place, the rest are wrong", (1, 0)),
        ("1 correct, 2 misplaced", (1, 2)),
        ("correct digits: 3, correct positions: 1", (1, 2)),
        ("None of these digits is in the code", (0, 0)),
        ("No correct digits ❌", (0, 0)),
        ("Every digit is incorrect", (0, 0)),
        ("one digit is corect but in the worng place", (0, 1)),
        ("1 strike, 2 balls", (1, 2)),
        ("1S 2B", (1, 2)),
        ("1H2B", (1, 2)),
        ("a bull and two cows", (1, 2)),
        ("no bulls, no cows", (0, 0)),
        ("Pico, Pico, Fermi", (1, 2)),
        ("2 picas y 1 fija", (1, 2)),
        ("1 бык, 2 коровы", (1, 2)),
        ("ワンヒット ツーブロー", (1, 2)),
        ("Un número es correcto pero está en una posición incorrecta", (0, 1)),
        ("No hay ningún número correcto", (0, 0)),
        ("Aucun chiffre n'est correct", (0, 0)),
        ("Zwei Ziffern sind richtig, aber nur eine steht an der richtigen Stelle", (1, 1)),
        ("1つの数字が正しく、位置も正しい", (1, 0)),
        ("숫자 두 개가 맞지만 위치가 틀림", (0, 2)),
    ],
)
def test_a_wording_is_read_whole(wording, meant):
    assert read_puzzle(among_others(wording)).clues[1] == ("5678", meant)


@pytest.mark.parametrize(
    "wording",
    [
        "nothing is in the right place",
        "One No. is correct",
        "two correct, one misplaced",
        "at least one is in place",
        "one or two are in place",
        "one in place, and it is even",
        "the first digit is in place",
        "not all are correct",
        "one digit is wrong",
        "nne is in place",
        "1 ✅ 2 ❌",
        "🟩⬛⬛⬛",
        "❌",
        "1 bull 2",
        "3 1 bull",
        "one right digit, position ❌",
        "one in place\nand two somwhere strange",
        "X\n2",
    ],
)
def test_a_wording_that_could_mean_two_things_is_asked_about(wording):
    with pytest.raises(UnclearError) as caught:
        read_puzzle(among_others(wording))
    assert [(question.rows, question.line) for question in caught.value.questions] == [((1,), 2)]


@pytest.mark.parametrize(
    "typed",
    [
        "Clue 1\n4321\nBulls: 1\nCows: 1\nClue 2\n5678\nBulls: 0\nCows: 1\nClue 3\n7140\nBulls: 1\nCows: 1\n"
        "Clue 4\n6914\nBulls: 1\nCows: 0",
        "Enter your guess: 4321\nYou have 1 bull and 1 cow\nEnter your guess: 5678\nYou have 1 cow\n"
        "Enter your guess: 7140\nYou have 1 bull and 1 cow\n"
        "Enter your guess: 6914\nYou have 1 bull\nEnter your guess:",
        "The secret is 8310\n1.\n4321\n1 1\n2.\n5678\n0 1\n3.\n7140\n1 1\n4.\n6914\n1 0",
        "For example, if the code is 1234, then 1325 gets 1 bull and 2 cows.\n" + MASTER,
        "White means in place, and black means misplaced.\n4321 1 white 1 black\n5678 1 black\n"
        "7140 1 white 1 black\n6914 1 white",
        "🟢 = right place, 🟡 = wrong place\n4321 🟢🟡\n5678 🟡\n7140 1🟢 1🟡\n6914 🟢",
        "4321 1 bull 1 cow\n5678 1 bull\n7140 1 cow 1 bull\n6914 1 cow\n"
        "Note: a cow is a digit in the right place, a bull is a digit in the wrong place",
        "X = misplaced. O = in place.\n4321 XO\n5678 X\n7140 XO\n6914 O",
        "Guess | Correct digits | Correct position\n4321 | 2 | 1\n5678 | 1 | 0\n7140 | 2 | 1\n6914 | 1 | 1",
        "ann — Today at 9:01 PM\n4321 XO\nbob — Today at 9:02 PM\n5678 O\n"
        "hmm, tricky\n7140 XO\n6914 X\n12 replies",
        "XO\n4321\nO\n5678\nXO\n7140\nX\n6914",
        "4321 1S 1B\n5678 1B\n7140 1S 1B\n6914 1S",
        "2026-03-04T10:15:00Z guess=4321 bulls=1 cows=1\n2026-03-04T10:15:07Z guess=5678 bulls=0 cows=1\n"
        "2026-03-04T10:16:00Z guess=7140 bulls=1 cows=1\n"
        "2026-03-04T10:17:00Z guess=6914 bulls=1 cows=0",
        "Ann guessed 4321 and got 1 bull, 1 cow.\nThen Bo tried 5678 and got 1 cow.\n"
        "Cy said 7140, which scored 1 bull and 1 cow.\nLast, 6914 had one bull.",
    ],
)
def test_layouts_read_alike(typed):
    assert read_puzzle(typed).clues == MASTER_ROWS


@pytest.mark.parametrize(
    "typed",
    [
        "I tried 4321 and 7140. Each time I got one bull and one cow.",
        "4321, 7140: XO",
        "One bull and one cow: 4321, 7140",
        "Each of these has one digit in place and one misplaced:\n4321\n7140",
        "4321\n7140\nEvery guess scored 1A1B.",
    ],
)
def test_one_reply_serves_several_guesses(typed):
    assert read_puzzle(typed).clues == (("4321", (1, 1)), ("7140", (1, 1)))


def test_bare_codes_are_no_pin_puzzle_if_the_text_says_something_else():
    with pytest.raises(UnclearError) as caught:
        read_puzzle("Each of these has at least two digits right:\n4321\n7140\n5678")
    assert [question.rows for question in caught.value.questions] == [(0, 1, 2)]


def test_an_unknown_language_is_asked_about_once_for_each_wording():
    typed = "Lukko\n682\nYksi oikein ja paikallaan\n614\nYksi väärässä paikassa\n780\nYksi väärässä paikassa."
    with pytest.raises(UnclearError, match="Line 2: I do not know the word “Yksi”") as caught:
        read_puzzle(typed)
    assert [question.rows for question in caught.value.questions] == [(0,), (1, 2)]
    answers = Corrections({0: Feedback(1, 0), 1: Feedback(0, 1), 2: None})
    assert read_puzzle(typed, corrections=answers).clues == (("682", (1, 0)), ("614", (0, 1)))
    assert Corrections.from_dict(answers.to_dict()) == answers


def test_two_lengths_are_a_question_unless_one_is_stated():
    typed = "7 2 3 4 1 0\n5 6 7 8 0 1\n9 0 1 2 1 1"
    with pytest.raises(UnclearError) as caught:
        read_puzzle(typed)
    assert caught.value.lengths == {4: "7234", 5: "72341", 6: "723410"}
    for reading in (
        read_puzzle(typed, corrections=Corrections(length=4)),
        read_puzzle(f"Find the four-digit code.\n{typed}"),
        read_puzzle(typed, get_variant("master-number")),
    ):
        assert reading.clues[0] == ("7234", (1, 0))
    swapped = Corrections(length=4, pair_order=PairOrder.MISPLACED_FIRST)
    assert read_puzzle(typed, corrections=swapped).clues[0] == ("7234", (0, 1))


def test_counts_before_spaced_digits_are_not_taken_for_part_of_the_code():
    with pytest.raises(UnclearError, match="two counts and a code"):
        read_puzzle("0 2 9 7 6\n1 1 5 1 9\n0 0 3 2 4")


def test_a_refusal_cites_only_lengths_that_were_given():
    with pytest.raises(UnreadableError, match=r"Line 2: 123 has 3 symbols, but 47291 on line 1 has 5\.$"):
        read_puzzle("47291 X\n123 XO\n31872 O")
    with pytest.raises(UnreadableError, match=r"limit is 20\."):
        read_puzzle("123456789012345678901 2 correct")


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("R G G B 1,1\nY Y G R 0,2", "4 letters, from B G R Y, repeats allowed"),
        ("Colours: R, G, B, Y and P\nRGGB XO\nYYGR O", "4 letters, from B G P R Y, repeats allowed"),
        ("Colors 0-5\n1123 (1, 0)\n2445 (0, 1)", "4 digits, 0–5, repeats allowed"),
        ("Six colours, numbered from 0.\n1123 X\n2445 O", "4 digits, 0–5, repeats allowed"),
        ("Six colours.\nABCA XO\nDDBE O", "4 letters, A–F, repeats allowed"),
        ("6 colors, 4 pegs\n0125 1 black\n3344 2 white", "4 digits, 0–5, repeats allowed"),
        ("Use the digits 1 to 7, with no repeats.\n123 X\n456 O", "3 different digits, 1–7"),
        ("There is no zero in it.\n123 X\n456 O", "3 different digits, 1–9"),
        ("It does not start with zero.\n123 X\n456 O", "3 different digits, 0–9; not starting with 0"),
        ("Cifras del 1 al 6, se pueden repetir.\n123 X\n456 O", "3 digits, 1–6, repeats allowed"),
        (
            "123 nothing in place\n456 one in place\n789 one in place",
            "3 different digits, 0–9; only digits in the right place count",
        ),
    ],
)
def test_the_rules_follow_what_is_stated_and_shown(typed, rules):
    reading = read_puzzle(typed)
    assert (findings.describe(reading.variant), reading.left_out) == (rules, ())


@pytest.mark.parametrize(
    ("sentence", "holds"),
    [
        ("The digits add up to twelve.", lambda code: sum(map(int, code)) == 12),
        (
            "The sum of its digits is 15, and the code is odd.",
            lambda c: sum(map(int, c)) == 15 and int(c) % 2,
        ),
        ("The PIN is an even number.", lambda code: int(code) % 2 == 0),
        ("It is divisible by 13.", lambda code: int(code) % 13 == 0),
        ("The code is an odd multiple of 3.", lambda code: int(code) % 6 == 3),
        ("Die Quersumme ist 12.", lambda code: sum(map(int, code)) == 12),
        ("The code has no zeros.", lambda code: "0" not in code),
        ("Only the digits 1-6 are used.", lambda code: set(code) <= set("123456")),
    ],
)
def test_a_stated_condition_is_applied(sentence, holds):
    clues = "432 O\n501 O"
    every = naive_candidates(get_variant("lock"), read_puzzle(clues).clues)
    for variant in (None, get_variant("lock")):
        solution = solve(read_puzzle(f"{clues}\n{sentence}", variant), Budget(0, lambda: 0))
        assert solution.solutions == tuple(filter(holds, every))[:100] != ()
        assert findings.left_out(solution) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "The code is not a multiple of 7.",
        "The sum of the first two digits is 9.",
        "The last digit is odd.",
        "7 is not used.",
        "The code is odd or prime.",
        "The digits are in ascending order.",
        "Two of the clues are lies.",
        "Name the 5-digit code.",
    ],
)
def test_a_condition_that_is_not_understood_is_quoted_and_left_out(sentence):
    solution = solve(read_puzzle(f"{LOCK}\n{sentence}"))
    assert (solution.reading.conditions, solution.solutions) == ((), ("042",))
    assert f"leaves out “{sentence}”" in findings.left_out(solution)


def test_a_proof_ends_by_checking_the_codes_left_against_the_conditions():
    solution = solve(read_puzzle("682 X\n614 O\n738 -\nThe code is a multiple of 21."))
    last = solution.proof.steps[-1]
    assert (solution.solutions, last.technique) == (("042",), "conditions")
    assert "is not a multiple of 21" in last.text
