"""One member against a secret."""

from bot.modes.base import Mode


class Solo(Mode):
    name = "solo"
    title = "Solo"
    summary = "your own private game"
    options = frozenset({"evil"})
