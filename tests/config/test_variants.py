import pytest

from tests.config.desk import choose, config, create, design, menus, offer, solve, type_emoji
from tests.games.playing import guess, press, start
from tests.world import buttons, components, refusal, text


async def offered(member, channel, command="play", typed=""):
    return [choice["name"] for choice in await member.autocomplete(channel, command, "variant", typed)]


async def test_the_preview_shows_a_board_the_codes_and_what_good_play_needs(world):
    editor = await design(world, "Ours")

    assert "A sample board" in text(editor) and "●●●●" in text(editor)
    assert "**1,296 codes.** Best play averages **4.34** guesses, and careful play never" in text(editor)
    assert "needs more than **5**" in text(editor) and "⚠️" not in text(editor)
    assert "Ours" not in "".join(await offered(world.alice, world.channel))

    tight = await choose(world.mod, editor, max_guesses=4)
    assert "With 4 guesses, even good play will often lose. Allow at least 5." in text(tight)
    assert "Save" in buttons(tight)


async def test_an_unproved_average_is_called_the_best_found(world):
    assert "The best play found averages" in text(await design(world, "Ours", like="pin"))


async def test_impossible_rules_give_their_reason_and_can_be_mended(world, hurried):
    editor = await design(world, "Ours", like="master-number")
    for choices, reason in [
        ({"symbol_count": 3}, "3 symbols cannot fill 4 positions without repeats"),
        ({"switches": ["repeats"]}, "guesses must too"),
        ({"switches": ["repeats", "guess_repeats"], "symbol_count": 10, "length": 7}, "limit is 2,100,000"),
        ({"length": 6, "notation": "sentences", "max_guesses": 30}, "A full duel board could take"),
    ]:
        editor = await choose(world.mod, editor, **choices)
        assert reason in text(editor) and "Save" not in buttons(editor)

    assert "Save" in buttons(await choose(world.mod, editor, max_guesses=20, length=4))


async def test_a_saved_variant_is_played_hinted_and_reviewed_by_its_own_rules(world):
    await create(
        world, "Tiny *one*", style="letters", symbol_count=4, length=3, switches=["hard"], notation="ab"
    )
    assert await offered(world.alice, world.channel, typed="TINY") == [
        "Tiny *one*: 3 different letters, A–D. Guesses must fit the replies"
    ]

    board = await start(world, "ABC", variant="tiny *one*")
    assert r"### Tiny \*one\*" in text(board)
    assert "`ABD` 2A0B" in text(await guess(world, world.alice, "abd"))
    assert "In hard mode" in refusal(await guess(world, world.alice, "DCB"))
    hinted = text(await world.alice.slash(world.channel, "hint"))
    assert any(f"`{code}`" in hinted for code in ("ABC", "ACD", "CBD"))
    assert "1 in 3" in text(await press(world.alice, await guess(world, world.alice, "ABC"), "Review"))
    solved = await solve(world.bob, world.channel, "ABD 2A0B\nACD 1A1B\nCBD 1A1B", variant="tiny *one*")
    assert "ABC" in text(solved)
    assert "all 24 codes" in text(await world.bob.slash(world.channel, "strategies", variant="Tiny *one*"))


async def test_real_words_can_be_the_symbols_and_give_way_again(world, hurried):
    editor = await design(world, "Wordy", style="words", switches=["hard"])
    assert "781 words" in text(editor) and "length" not in menus(editor)
    assert "10,000 codes" in text(await choose(world.mod, editor, style="digits"))


async def test_editing_or_deleting_changes_no_game_that_has_started(world):
    await create(world, "Ours", style="digits", notation="xo")
    await start(world, "1122", variant="Ours")
    editor = await choose(world.mod, await config(world, "variant edit", variant="ours"), length=3)
    await press(world.mod, editor, "Save")

    assert "`1234` XO" in text(await guess(world, world.alice, "1234"))
    assert "Find 3 digits" in text(await start(world, by=world.bob, variant="Ours"))

    await press(world.mod, await config(world, "variant delete", variant="Ours"), "Delete it")
    won = await guess(world, world.alice, "1122")
    assert "Cracked in 2" in text(won)
    assert "no longer has **Ours**" in refusal(await press(world.alice, won, "Play again"))


async def test_the_default_follows_a_rename_and_lapses_with_its_variant(world, hurried):
    card = await press(world.mod, await create(world, "Ours"), "Make default")
    box = await press(world.mod, card, "Edit", "Rename")
    card = await press(world.mod, await world.mod.submit_modal(box, {"name": " Yours\u200b "}), "Save")

    assert "### Yours\n" in text(await start(world))
    assert (await offered(world.bob, world.channel))[0].startswith("Yours")
    assert "Strategies for Yours" in text(await world.bob.slash(world.channel, "strategies"))

    await press(world.mod, card, "Delete", "Delete it")
    assert "### Master Number" in text(await start(world, by=world.bob))


async def test_a_name_must_be_free_and_readable(world):
    await create(world, "Fruit Salad")
    for name, reason in [
        ("fruit_salad", "already has"),
        ("Bulls & Cows", "built-in"),
        ("5 x 8", "built-in"),
        ("\u200b**", "needs a letter"),
        ("n" * 33, "at most 32"),
    ]:
        assert reason in refusal(await config(world, "variant create", name=name))
    assert "also has Fruit Salad" in refusal(await start(world, variant="fruit"))


async def test_the_twenty_sixth_is_refused_even_if_it_was_begun_in_time(world):
    editor = await design(world, "Late")
    variants = [{"name": f"_*{n:02}*_" * 5, "length": 3, "symbol_count": 4} for n in range(25)]
    await press(
        world.mod, await offer(world.mod, world.channel, {"codebreaker": 1, "variants": variants}), "Import"
    )

    assert "may have 25" in refusal(await press(world.mod, editor, "Save"))
    assert "may have 25" in refusal(await config(world, "variant create", name="More"))
    assert "New variant" not in buttons(await config(world, "variant list"))
    assert len(await offered(world.alice, world.channel)) == 25
    assert "Master Number" in text(
        await press(world.alice, await world.alice.slash(world.channel, "help"), "More", "Guide", "Games")
    )


async def test_a_design_outlives_a_restart(world):
    editor = await design(world, "Ours", length=3)
    await world.restart()
    assert "Saved: Ours" in text(await press(world.mod, editor, "Save"))


def key_emoji(board):
    return [
        part.get("emoji", {}).get("name")
        for part in components(board)
        if ":key:" in part.get("custom_id", "")
    ]


@pytest.mark.parametrize("noticed", ["on the keypad", "at the next game", "by /board"])
async def test_a_deleted_emoji_falls_back_to_its_digit(world, noticed):
    cat, dog = (world.guild.create_emoji(name) for name in ("cat", "dog"))
    await create(world, "Pets", length=2, emoji=":cat: DOG, 🐟")
    await start(world, "33", variant="Pets")
    board = await guess(world, world.alice, ":cat: :dog:")
    assert f"`12` <:cat:{cat.id}><:dog:{dog.id}>" in text(board)
    assert key_emoji(board) == ["cat", "dog", "🐟"]

    world.env.backend.delete_emoji(world.guild.id, dog.id)
    await world.env.settle()
    if noticed == "on the keypad":
        assert key_emoji(await press(world.alice, board, "1")) == ["cat", None, "🐟"]
    elif noticed == "at the next game":
        assert key_emoji(await start(world, by=world.bob, variant="Pets")) == ["cat", None, "🐟"]

    board = await world.alice.slash(world.channel, "board")
    assert f"`12` <:cat:{cat.id}>2" in text(board) and key_emoji(board) == ["cat", None, "🐟"]


async def test_refused_emoji_leave_the_design_as_it_was(world):
    editor = await design(world, "Pets", emoji="🐱🐶🐟🐢")
    assert "called **nope**" in refusal(await type_emoji(world, editor, "🐱 :nope:"))
    assert "4\u00a0🐢" in text(await press(world.mod, editor, "Save"))


async def test_an_old_editor_cannot_undo_a_newer_save_and_cancel_drops_the_design(world, hurried):
    await create(world, "Ours")
    old, new = [await config(world, "variant edit", variant="Ours") for _ in range(2)]
    await press(world.mod, await choose(world.mod, new, length=5), "Save")
    old = await choose(world.mod, old, notation="ab")
    assert "changed after this editor was opened" in refusal(await press(world.mod, old, "Save"))
    assert "Ours" in text(await press(world.mod, old, "Cancel"))
    assert world.sql("SELECT * FROM drafts WHERE kind = 'variant'") == []
