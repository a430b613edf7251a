"""What all services share."""

import functools
from collections.abc import Callable, Coroutine
from random import SystemRandom
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.services.workers import Workers
from bot.store.database import Database, Tx

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound="Service")

SYSTEM_RANDOM = SystemRandom()
"""The source of every secret: nothing about it can be derived from a date, an id or this code."""


class Service:
    def __init__(self, database: Database, workers: Workers) -> None:
        self.database = database
        self.workers = workers


def writes(method: Callable[Concatenate[S, Tx, P], T]) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Make a method one transaction. Callers await it and leave out `tx`."""

    @functools.wraps(method)
    async def run(self: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.write(lambda tx: method(self, tx, *args, **kwargs))

    return run


def reads(method: Callable[Concatenate[S, Tx, P], T]) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Like `writes`, for a method that changes nothing."""

    @functools.wraps(method)
    async def run(self: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.read(lambda tx: method(self, tx, *args, **kwargs))

    return run
