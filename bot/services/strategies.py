"""Comparing the strategies on a variant."""

from functools import partial

from bot.charts.strategies import strategies_chart
from bot.models.caller import Caller
from bot.models.strategies import Comparison
from bot.services.base import Service
from bot.services.workers import Workers
from bot.store.database import Database
from engine import Budget, EngineError, Variant
from engine.solver import STRATEGIES, Evaluation, evaluate

SECONDS_EACH = 4.0
_REMEMBERED = 500


class Strategies(Service):
    def __init__(self, database: Database, workers: Workers) -> None:
        super().__init__(database, workers)
        self._known: dict[tuple[str, str], Evaluation] = {}

    async def compare(self, caller: Caller, variant: Variant) -> Comparison:
        """Each strategy is a job of its own, so that other members' hints can go in between."""
        found, left_out = [], {}
        for name in STRATEGIES:
            try:
                found.append(await self._evaluate(caller, variant, name))
            except EngineError as refusal:
                left_out[name] = str(refusal)
        found.sort(key=lambda evaluation: (evaluation.average, evaluation.max))
        chart = None
        if found:
            chart = await self.workers.search.run(
                caller.user_id, SECONDS_EACH, lambda _: strategies_chart(found)
            )
        return Comparison(variant, found, left_out, chart)

    async def _evaluate(self, caller: Caller, variant: Variant, name: str) -> Evaluation:
        key = (variant.fingerprint, name)
        if key not in self._known:
            evaluation = await self.workers.search.run(
                caller.user_id, SECONDS_EACH, partial(_play, variant, name)
            )
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[key] = evaluation
        return self._known[key]


def _play(variant: Variant, name: str, budget: Budget) -> Evaluation:
    return evaluate(variant, name, budget=budget)
