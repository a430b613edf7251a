"""Working out the rules of a puzzle that came without any."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.errors import InvalidVariantError
from engine.notation import Notation
from engine.presets import presets
from engine.puzzles.lines import Row
from engine.puzzles.replies import BARE, UNPLACED
from engine.symbols import Style
from engine.variant import Variant


def likely_variants(rows: Sequence[Row]) -> list[Variant]:
    """The rules to try, strictest first: different digits, then repeats."""
    replies = [row.reply for row in rows if row.reply]
    length, used = len(rows[0].code), set("".join(row.code for row in rows))
    exact_only = any(reply.doubt in (BARE, UNPLACED) and reply.exact for reply in replies)
    notations = Counter(reply.notation for reply in replies if reply.notation)
    notation = notations.most_common(1)[0][0] if notations else Notation.XO
    if any(row.coloured for row in rows) or (notation is Notation.PEGS and not used & set("09")):
        count = 10 if "0" in used else max(8 if length == 5 else 6, int(max(used)))
        pegs = Variant(
            name=f"{length}x{count}",
            length=length,
            symbol_count=count,
            style=Style.COLOURS,
            exact_only=exact_only,
            notation=Notation.PEGS,
        )
        return [_named(pegs)]
    repeating = exact_only or any(len(set(row.code)) < length for row in rows)
    different = Variant(
        name=f"{length}x10-distinct",
        length=length,
        symbol_count=10,
        repeats=False,
        guess_repeats=repeating,
        exact_only=exact_only,
        notation=notation,
    )
    try:
        return [_named(different), replace(different, name=f"{length}x10", repeats=True, guess_repeats=True)]
    except InvalidVariantError:
        return [different]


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
