"""A proof that is too long for a message."""

from bot.views.puzzle import proof_text
from engine.puzzles import Proof, Step

CASE = [Step("Suppose 5 is first (5???)."), Step("Then " + "x" * 80, depth=1), Step("So it is not.")]
PROOF = Proof((*CASE * 10, Step("The code is 1234.")))


def test_cases_are_cut_first_and_the_conclusion_never():
    assert "- Suppose 5 is first (`5???`).\n  - Then" in proof_text(PROOF, 4000)
    assert proof_text(PROOF, 600).endswith("- The code is 1234.\n-# 10 steps left out to fit.")
    for room in range(100, 1500, 37):
        shown = proof_text(PROOF, room)
        assert len(shown) <= room
        assert "The code is 1234." in shown
