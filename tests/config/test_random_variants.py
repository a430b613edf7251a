"""Whatever a moderator is allowed to save can be played to the end, and always fits a message."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.models.appearance import has_room
from bot.services.emoji import SPARE
from bot.views.boards.size_check import largest_boards, overflow
from bot.views.config.preview import preview
from engine import Game, InvalidVariantError, Notation, Style, Variant, get_variant, presets
from tests.config.desk import offer
from tests.games.playing import board, fill, guess, press, secrets, start
from tests.world import buttons, components, text


def random_variants(seed, count, most_codes):
    rng, found = Random(seed), []
    while len(found) < count:
        style, symbols = rng.choice(list(Style)), rng.randint(2, 10)
        switches = ("repeats", "guess_repeats", "leading_zero", "exact_only", "hard")
        try:
            variant = Variant(
                name=f"Random {len(found)}",
                length=rng.randint(2, 8),
                symbol_count=symbols,
                style=style,
                emoji=SPARE[:symbols] if style is Style.EMOJI else (),
                max_guesses=rng.randint(1, 30),
                notation=rng.choice(list(Notation)),
                **{switch: rng.random() < 0.5 for switch in switches},
            )
        except InvalidVariantError:
            continue
        if variant.guess_count <= most_codes and not overflow(variant):
            found.append(variant)
    return found


async def test_random_variants_play_to_the_end_on_hints(world):
    variants = random_variants(seed=8, count=16, most_codes=400)
    content = {"codebreaker": 1, "variants": [variant.to_dict() for variant in variants]}
    await press(world.mod, await offer(world.mod, world.channel, content), "Import")

    for variant in variants:
        shown, played = await start(world, variant=variant.name, practice=True), 0
        while "Play again" not in buttons(shown):
            if played == 1:
                assert "💡" in text(await world.alice.slash(world.channel, "hint", level="deduction"))
            shown = await press(world.alice, await world.alice.slash(world.channel, "hint"), "Play it")
            played += 1
        assert f"`{secrets(world)[0]}`" in text(shown)
        assert "Cracked" in text(shown) or played == variant.max_guesses


def test_every_preview_has_a_sample_game_that_its_rules_allow():
    for variant in random_variants(seed=2, count=60, most_codes=2_100_000):
        game = Game(variant, None)
        *_, secret = codes = re.findall(r"^\d\. `(\w+)`", preview(variant, None)[1], re.MULTILINE)
        for code in codes:
            game = replace(game, secret=secret).play(code)
        assert game.won


def with_custom_emoji(variant):
    emoji = tuple(f"<a:emoji_{n}:{10**18 + n}>" for n in range(variant.symbol_count))
    return replace(variant, style=Style.EMOJI, emoji=emoji)


@pytest.mark.parametrize("notation", Notation)
def test_the_built_in_variants_fit_in_any_notation_that_a_server_chooses(notation):
    for variant in [*presets().values(), get_variant("8x6"), get_variant("8x10-distinct")]:
        assert overflow(replace(variant, notation=notation)) is None


def test_no_board_has_too_many_components_and_the_quick_check_of_room_is_safe():
    plain = random_variants(seed=1, count=25, most_codes=2_100_000)
    for variant in [*plain, *map(with_custom_emoji, plain)]:
        for match, card in largest_boards(replace(variant, name="*" * 32)):
            assert card.total_children_count <= 40
            if match.boards[0].owner is not None and has_room(
                variant, variant.max_guesses * len(match.boards)
            ):
                assert card.content_length() <= 4000


async def test_the_longest_duel_that_may_be_saved_is_played_out(world):
    names = [world.guild.create_emoji(f"emoji_number_{n}").name for n in range(6)]
    variant = {"name": "Wide", "length": 4, "symbol_count": 6, "style": "emoji", "emoji": names}
    refused = await offer(
        world.mod, world.channel, {"codebreaker": 1, "variants": [variant | {"max_guesses": 20}]}
    )
    limit = int(re.search(r"a limit of (\d+)", text(refused))[1])
    content = {"codebreaker": 1, "variants": [variant | {"max_guesses": limit}]}
    await press(world.mod, await offer(world.mod, world.channel, content), "Import")

    await start(world, variant="Wide", opponent=world.bob)
    await fill(world.alice, board(world), "Set my code", "6666")
    await fill(world.bob, board(world), "Accept", "6666")
    for code in list(get_variant("4x5").guesses())[:limit]:
        await guess(world, world.alice, code)
        keypad = await press(world.bob, board(world), "Guess", *code)
        assert len(text(keypad)) <= 4000 and len(components(keypad)) <= 40
        await press(world.bob, keypad, "Guess")
    assert "Both codes held" in text(board(world)) and 3400 < len(text(board(world))) <= 4000
    review = await press(world.alice, board(world), "Review")
    assert "Review: Wide" in text(review) and "Review: Wide" in text(
        await press(world.alice, review, "Move by move")
    )


async def test_a_static_game_gives_up_its_emoji_if_its_probes_need_the_room(world):
    names = [world.guild.create_emoji(f"{n}" * 32).name for n in range(6)]
    rules = {"length": 5, "symbol_count": 6, "max_guesses": 2, "exact_only": True}
    content = {"codebreaker": 1, "variants": [{"name": "Wide", "style": "emoji", "emoji": names, **rules}]}
    await press(world.mod, await offer(world.mod, world.channel, content), "Import")
    assert "Find 5 digits" in text(await start(world, variant="Wide", mode="static"))
