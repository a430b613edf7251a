"""Refusing a member's write that would be stored, but answered too late.

Only a request's first write can be refused, so no request is left half done. The bot's own writes wait.
"""

import time
from typing import NoReturn

from bot import metrics
from bot.models.errors import OverloadError
from bot.models.request import REQUEST

LONGEST_QUEUE = 300
LONGEST_WAIT_SECONDS = 2.5  # of Discord's three


class Admission:
    """One write's place in the queue. Raises `BusyError` at once if too many are ahead of it."""

    def __init__(self, ahead: int) -> None:
        request = REQUEST.get()
        self._request = request if request and not request.admitted else None
        self._queued_at = time.perf_counter()
        if self._request and ahead >= LONGEST_QUEUE:
            _refuse()

    def check_in_time(self) -> None:
        """Call when its turn has come: a short queue of slow writes is as bad as a long one."""
        waited = time.perf_counter() - self._queued_at
        if self._request and waited > LONGEST_WAIT_SECONDS and not self._request.answered():
            _refuse()

    def committed(self) -> None:
        if self._request:
            self._request.admitted = True


def _refuse() -> NoReturn:
    metrics.OVERLOAD.inc()
    raise OverloadError
