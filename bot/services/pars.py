"""What good play needs in a variant, worked out once for each set of rules."""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace

from bot.models.par import Par
from bot.services.base import Service
from bot.services.workers import Workers
from bot.store.database import Database
from engine import Budget, OutOfBudgetError, Variant
from engine.solver import evaluate, hint
from engine.variant import MAX_GUESSES

_SECONDS = 2.5
_REMEMBERED = 2000


class Pars(Service):
    def __init__(self, database: Database, workers: Workers) -> None:
        super().__init__(database, workers)
        self._known: OrderedDict[str, Par] = OrderedDict()

    def known(self, variant: Variant) -> Par | None:
        return self._known.get(_unlimited(variant).fingerprint)

    async def of(self, user_id: int, variant: Variant) -> Par:
        if par := self.known(variant):
            return par
        rules = _unlimited(variant)
        par = await self.workers.search.run(user_id, _SECONDS, lambda budget: _work_out(rules, budget))
        self._known[rules.fingerprint] = par
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return par


def _unlimited(variant: Variant) -> Variant:
    return replace(variant, max_guesses=MAX_GUESSES)


def best_play(variant: Variant, budget: Budget) -> Par:
    """The average alone, as if there were no limit on guesses."""
    best = hint(_unlimited(variant), (), budget=budget)
    return Par(best.expected, best.proved and not best.estimated, found=not best.estimated)


def _work_out(variant: Variant, budget: Budget) -> Par:
    par = best_play(variant, budget.share(0.5))
    with suppress(OutOfBudgetError):
        minimax = evaluate(variant, "knuth", budget=budget)
        return par._replace(average=min(par.average, minimax.average), enough=minimax.max)
    return par
