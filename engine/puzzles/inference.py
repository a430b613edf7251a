"""Working out the rules of a puzzle that came without any."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.notation import Notation
from engine.presets import presets
from engine.puzzles.lines import Row
from engine.puzzles.replies import BARE, UNPLACED
from engine.symbols import Style
from engine.variant import MAX_CODES, Variant

# The first three are as the bot's own boards and puzzles put them.
_STATED = re.compile(
    r"(?P<length>[2-8]) (?P<different>different )?(?P<noun>digits|colou?rs|symbols), "
    r"(?P<first>0(?=-9)|1)-(?P<last>[2-9])\b(?(different)|, (repeats allowed|and they may repeat))"
)
_EXACT_ONLY = re.compile(r"1 right means one \w+ is right and in its place")
_NO_ZERO = "not starting with 0"
_REPEATS = re.compile(r"(?<!no )\b(repeats (are )?allowed|(digits|numbers) (may|can) (repeat|be repeated))")


def likely_variants(rows: Sequence[Row], prose: str) -> list[Variant]:
    """The rules to try, strictest first: those that the prose states, or different digits, then repeats."""
    replies = [row.reply for row in rows if row.reply]
    length, used = len(rows[0].code), set("".join(row.code for row in rows))
    exact_only = any(reply.doubt in (BARE, UNPLACED) and reply.exact for reply in replies)
    exact_only |= bool(_EXACT_ONLY.search(prose)) and not any(reply.misplaced for reply in replies)
    notations = Counter(reply.notation for reply in replies if reply.notation)
    notation = notations.most_common(1)[0][0] if notations else Notation.XO
    repeating = exact_only or any(len(set(row.code)) < length for row in rows)

    def rules(count: int, *, repeats: bool, style: Style = Style.DIGITS) -> Variant:
        loose = Variant(
            name="", length=length, symbol_count=2, style=style, exact_only=exact_only, notation=notation
        )
        name = f"{length}x{count}{'' if repeats else '-distinct'}"
        return _named(
            replace(
                loose,
                name=name,
                symbol_count=count,
                repeats=repeats,
                guess_repeats=repeats or repeating,
                leading_zero=_NO_ZERO not in prose,
            )
        )

    if (stated := _STATED.search(prose)) and int(stated["length"]) == length:
        style = Style.COLOURS if stated["noun"].startswith("colo") else Style.DIGITS
        return [
            rules(
                int(stated["last"]) + (stated["first"] == "0"), repeats=not stated["different"], style=style
            )
        ]
    if any(row.coloured for row in rows) or (notation is Notation.PEGS and not used & set("09")):
        count = 10 if "0" in used else max(8 if length == 5 else 6, int(max(used)))
        return [rules(count, repeats=True, style=Style.COLOURS)]
    if _REPEATS.search(prose) and 10**length <= MAX_CODES:
        return [rules(10, repeats=True)]
    return [rules(10, repeats=repeats) for repeats in (False, True) if not repeats or 10**length <= MAX_CODES]


def _named(variant: Variant) -> Variant:
    """The preset with these rules, in the puzzle's own notation, if there is one."""
    matches = [
        preset
        for preset in presets().values()
        if replace(preset, name=variant.name, max_guesses=variant.max_guesses, notation=variant.notation)
        == variant
    ]
    matches.sort(key=lambda preset: preset.notation is not variant.notation)
    return replace(matches[0], notation=variant.notation) if matches else variant


def describe(variant: Variant) -> str:
    """The rules that matter to a solver, as a phrase: `4 different digits, 0–9`."""
    if variant.words:
        return f"an English word of {variant.length} letters"
    text = f"{variant.length} {'' if variant.repeats else 'different '}{variant.style.noun}s"
    text += f", {variant.symbols[0]}–{variant.symbols[-1]}{', repeats allowed' if variant.repeats else ''}"
    return text + (f"; only {variant.style.noun}s in the right place count" if variant.exact_only else "")
