"""A mode is one rules file and one view file, and nothing else has to know its name."""

import ast
import json
import sys
from pathlib import Path

import pytest

import bot
from bot import modes
from bot.client import CodebreakerBot
from bot.modes.context import Context, UnansweredError
from bot.settings import Settings
from bot.views import boards
from bot.views.boards.size_check import largest_boards
from engine import get_variant
from tests.config.desk import attached
from tests.games.playing import board, fill, guess, press, start
from tests.privacy.test_members import forget, privacy, tables_naming
from tests.world import named, text

HERE = Path(__file__).parent


@pytest.fixture
def toy_rules(monkeypatch):
    """As if the file had been in `bot/modes` at start-up."""
    monkeypatch.setattr(modes, "__path__", [*modes.__path__, str(HERE / "rules")])
    found = {name: mode for name, mode in modes.find_modes().items() if name not in modes.MODES}
    yield found
    for module in ("bot.modes.toy", "bot.views.boards.toy"):
        sys.modules.pop(module, None)


@pytest.fixture
def toy(toy_rules, monkeypatch):
    monkeypatch.setattr(boards, "__path__", [*boards.__path__, str(HERE / "cards")])
    for name, mode in toy_rules.items():
        monkeypatch.setitem(modes.MODES, name, mode)


async def test_a_new_mode_is_played_shared_ranked_and_forgotten(toy, world):
    alice, channel = world.alice, world.channel
    await start(world, "2468", mode="sprint")
    assert "`1248` XOO" in text(await guess(world, alice, "1248"))
    await world.restart()
    await press(alice, await guess(world, alice, "2468"), "Share")
    assert f"{named(alice)} cracked **Three tries · Sprint** in 2 guesses" in text(world.public()[0])

    stats = text(await alice.slash(channel, "stats"))
    assert "1 sprint" in stats and "Average **2.00**" in stats
    assert "alice" in text(await alice.slash(channel, "leaderboard"))
    assert "Cracked in 2" in text(await alice.slash(channel, "review"))
    assert "sprint" in {match.mode for match, _ in largest_boards(get_variant())}

    (server,) = json.loads(await attached(await privacy(world, alice, "Download it")))["servers"].values()
    assert [(game["mode"], game["name"], len(game["moves"])) for game in server["games"]] == [
        ("sprint", "alice", 2)
    ]
    await forget(world, alice)
    assert tables_naming(world, alice) == set()


async def test_a_mode_can_deal_several_boards_each_and_take_no_place(toy, world):
    await start(world, mode="rounds")
    await fill(world.bob, board(world), "Guess", "1248")
    await guess(world, world.bob, "2468")
    await fill(world.carol, board(world), "Guess", "2468")
    assert "2468" not in text(await guess(world, world.carol, "1357"))
    await guess(world, world.bob, "1357")
    assert f"{named(world.carol)} 2, {named(world.bob)} 3" in text(board(world))

    assert "10 guesses left" in text(await start(world, by=world.bob))
    assert "Anyone can guess" in text(await start(world, mode="coop"))
    await world.env.advance_time(601)
    assert "1 rounds" in text(await world.carol.slash(world.channel, "stats"))


async def test_a_mode_without_its_cards_stops_the_start(toy_rules, monkeypatch, tmp_path):
    monkeypatch.setitem(modes.MODES, "sprint", toy_rules["sprint"])
    with pytest.raises(ModuleNotFoundError, match=r"bot\.views\.boards\.toy"):
        await CodebreakerBot(Settings(database=tmp_path / "unused.db", _env_file=None)).setup_hook()


def test_no_code_outside_the_modes_compares_a_modes_name():
    root, found = Path(bot.__file__).parent, []
    for path in set(root.rglob("*.py")) - set(root.glob("modes/*.py")):
        source = path.read_text(encoding="utf-8")
        found += [path for name in modes.MODES if f"mode = '{name}'" in source]
        for node in ast.walk(ast.parse(source)) if "mode" in source else ():
            if isinstance(node, ast.Compare) and "mode" in ast.unparse(node):
                found += [
                    path for part in ast.walk(node) if getattr(part, "value", None) in list(modes.MODES)
                ]
    assert found == []


def test_a_question_keeps_its_keyword_arguments():
    context = Context(0, None, {})
    for base, expected in ((2, 3), (16, 17)):
        with pytest.raises(UnansweredError) as unanswered:
            context.ask(int, "11", base=base)
        question = unanswered.value.question
        context.answers[question] = question.answer(None)
        assert context.ask(int, "11", base=base) == expected
