"""What holds for the bot's source as a whole."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from itertools import accumulate
from pathlib import Path

import pytest

import bot

ROOT = Path(bot.__file__).parent


@pytest.fixture(scope="module")
def modules():
    """Each module's top-level statements, by its name."""
    return {name_of(path): ast.parse(path.read_text(encoding="utf-8")).body for path in ROOT.rglob("*.py")}


def name_of(path):
    return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


def with_packages(name):
    return set(accumulate(name.split("."), "{}.{}".format))


def imported(statements, modules):
    for node in statements:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for inner in (f"{node.module}.{alias.name}" for alias in node.names):
                yield inner if inner in modules else node.module


def test_no_class_name_is_defined_twice(modules):
    names = Counter(node.name for body in modules.values() for node in body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_imports_form_no_cycle_so_any_module_can_be_the_first(modules):
    """Importing a module also runs its packages, unless they are the importer's own and so have begun."""
    graph = TopologicalSorter()
    for name, statements in modules.items():
        for target in imported(statements, modules):
            graph.add(name, target, *with_packages(target) - with_packages(name))
    order = list(graph.static_order())  # which raises on a cycle, and names it
    assert order.index("bot.models.match") < order.index("bot.client")
