from random import Random

import pytest

from engine import EngineError, InvalidFeedbackError, Notation, get_variant
from engine.puzzles import MAX_BYTES, UnreadableError, read_feedback, read_puzzle
from tests.puzzles.posts import random_post
from tests.puzzles.samples import LOCK, MASTER, MASTER_ROWS, PEGS, SEPTA

SPELLINGS = [
    MASTER,
    MASTER.replace(" ", "\n"),
    MASTER.lower().replace("\n", "\r"),
    "\ufeff" + MASTER.replace("\n", "\r\n\r\n").replace(" ", "\u00a0"),
    f"Puzzle 2026\n```text\n{MASTER}\n```\nGood luck!",
    "(1)   4321   XO\n(2)   5678   O\n(3)   7140   XO\n(4)   6914   X",
    "1. 4321 - 1 bull, 1 cow\n2. 5678 - 1 Cow\n3. 7140 - 1b1c\n4. 6914 - one bull",
    "• 4321 → 1A1B\n• 5678 → 0A1B\n• 7140 → 1a1b\n• 6914 → 1A",
    "| Guess | Bulls | Cows |\n|---|---|---|\n|4321|1|1|\n|5678|0|1|\n|7140|1|1|\n|6914|1|0|",
    "guess;cows;bulls\n4321;1;1\n5678;1;0\n7140;1;1\n6914;0;1",
    "4 3 2 1\tXO\n5 6 7 8\tO\n7 1 4 0\tOX\n6 9 1 4\tX",
    "４３２１　ＸＯ\n５６７８　Ｏ\n７１４０　ＸＯ\n６９１４　Ｘ",
    "4321 4️⃣3️⃣2️⃣1️⃣ XO\n5678 5️⃣6️⃣7️⃣8️⃣ O\n7140 7️⃣1️⃣4️⃣0️⃣ XO\n6914 6️⃣9️⃣1️⃣4️⃣ X",
    "4321 XO; 5678 O; 7140 XO and 6914 X.",
    "4321 ⚫⚪\n5678 ⚪\n7140 ⚫⚪\n6914 ⚫",
    "4321: two right, one of them in place\n5678: one is right but misplaced\n"
    "7140: one in the right place and one in the wrong place\n6914: one correct and well placed",
    "1. `4321` XO 💡 · <@1234567>\n2. `5678` O · @bob1234\n3. **7140** ||XO||\n4. `6914` X",
]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_spellings_read_alike(typed):
    reading = read_puzzle(typed)
    assert reading.clues == MASTER_ROWS
    assert reading.variant.fingerprint == get_variant("master-number").fingerprint


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (SEPTA, "PIN"),
        (LOCK, "Lock"),
        (PEGS, "Mastermind"),
        ("red red blue green: 1 black\n🔴🟠🟡🟢 2 white", "Mastermind"),
        ("cold 1 bull\nwarm 2 cows", "Words"),
        (f"Digits may repeat.\n{MASTER}", "4x10"),
        (f"No repeats allowed.\n{MASTER}", "Master Number"),
        ("Find 3 digits, 1–5, repeats allowed.\n123 X", "3x5"),
    ],
)
def test_the_rules_are_inferred(typed, name):
    reading = read_puzzle(typed)
    assert (reading.variant.name, reading.inferred) == (name, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7140 XQ", "cannot read “XQ”"),
        ("714 XO", "has 3 symbols"),
        ("7140", "has no feedback"),
        ("7140 two right", "how many are in the right place"),
        ("7140 1B", "B could mean"),
        ("7140 XXXO", "no other place"),
        ("7140 XXOOO", "only 4"),
        ("7140 X0", "cannot read “X0”"),
        ("7l4O XO", "cannot read"),
        ("**<@42>**", "one board at a time"),
    ],
)
def test_a_bad_line_is_named_wherever_it_is(line, cause):
    rows = MASTER.splitlines()
    for place in (2,) if "@" in line else (0, 2, 4):
        with pytest.raises(UnreadableError, match=cause) as caught:
            read_puzzle("\n".join([*rows[:place], line, *rows[place:]]))
        assert caught.value.line == place + 1


def test_clues_on_one_line_keep_its_number():
    reading = read_puzzle("A riddle\nShe tried 5726, 7358, 1191, 7628, 4882 and 9307.\nWhat is her PIN?")
    assert reading.clues == read_puzzle(SEPTA).clues
    assert [line.number for line in reading.lines] == [1, *[2] * 6, 3]


def test_the_limits():
    assert len(read_puzzle("4321 XO\n" * 50).clues) == 50
    for typed, cause in [
        ("4321 XO\n" * 51, "limit is 50"),
        ("é" * MAX_BYTES, "64 KB"),
        (" \n", "no clues"),
        ("So. " * 1001, "1,000"),
    ]:
        with pytest.raises(UnreadableError, match=cause):
            read_puzzle(typed)


def test_mangled_text_is_read_or_refused_and_never_crashes():
    rng, read = Random(1), 0
    pieces = [
        *"0123456789xXoOABbw \n\t-,.:()|`#@²٣①\0\ud800●🔴⚪",
        "one ",
        " right",
        " bull",
        "12345678",
        " not ",
        ". The digits add up to 9. ",
        "\nDigits 1 to 5, no repeats.\n",
        " each ",
        "\nOne clue is false.",
        "R G B Y ",
    ]
    variants = [None, None, *map(get_variant, ("mastermind", "pin", "words"))]
    for _ in range(500):
        typed = list(rng.choice([*SPELLINGS, SEPTA, LOCK, PEGS, random_post(rng)[1], random_post(rng)[1]]))
        for _ in range(rng.randrange(1, 6)):
            at = rng.randrange(len(typed) + 1)
            typed[at : at + rng.choice((0, 1, 1, 9))] = rng.choice(pieces)
        try:
            reading = read_puzzle("".join(typed), rng.choice(variants))
        except EngineError:
            continue
        read += 1
        for guess, feedback in reading.clues:
            assert sum(feedback) <= len(guess) == reading.variant.length
            assert set(guess) <= set(reading.variant.symbols)
    assert read > 25


@pytest.mark.parametrize("notation", Notation)
def test_typed_feedback_reads_back_in_every_notation(notation):
    variant = get_variant("mastermind")
    for feedback in {variant.score(secret, "1234") for secret in variant.secrets()}:
        assert read_feedback(notation.write(feedback), variant, "1234") == feedback


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("master-number", " `x o o` ", (1, 2)),
        ("master-number", "12", (1, 2)),
        ("master-number", "1234: 1,2", (1, 2)),
        ("master-number", "0", (0, 0)),
        ("master-number", "You got it!", (4, 0)),
        ("mastermind", "2b", (2, 0)),
        ("pin", "2", (2, 0)),
        ("pin", "one right", (1, 0)),
    ],
)
def test_feedback_as_people_type_it(name, typed, meant):
    assert read_feedback(typed, get_variant(name), "1234") == meant


@pytest.mark.parametrize("typed", ["", "maybe", "2", "4 right", "1B", "XXXO", "5,0", "X" * 999])
def test_unclear_or_impossible_feedback_is_refused(typed):
    with pytest.raises(InvalidFeedbackError):
        read_feedback(typed, get_variant("master-number"), "1234")


def test_a_lock_with_sentences_under_its_codes():
    reading = read_puzzle(
        "6 8 2\nOne number is correct and well placed\n\n420\nAll correct but none in place"
    )
    assert reading.clues == (("682", (1, 0)), ("420", (0, 3)))
    with pytest.raises(UnreadableError, match="as feedback"):
        read_puzzle("123 one digit is wrong")
