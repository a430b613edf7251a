"""A time allowance for long work. The caller supplies the clock, so the engine reads none itself."""

from collections.abc import Callable


class Budget:
    """`seconds` on `clock`, counted from now. Another thread may `cancel` it."""

    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self.seconds = seconds
        self._clock = clock
        self._deadline = clock() + seconds
        self._cancelled = False
        self._whole: Budget | None = None

    @property
    def remaining(self) -> float:
        """Seconds left; zero once the time is up or the work is cancelled."""
        if self._cancelled or (self._whole is not None and self._whole.expired):
            return 0.0
        return max(0.0, self._deadline - self._clock())

    @property
    def expired(self) -> bool:
        return self.remaining <= 0

    def cancel(self) -> None:
        self._cancelled = True

    def at_most(self, seconds: float) -> "Budget":
        """A budget of `seconds` from now, which also ends when this one does."""
        part = Budget(min(seconds, self.remaining), self._clock)
        part._whole = self
        return part

    def share(self, fraction: float) -> "Budget":
        """A budget for `fraction` of the time left."""
        return self.at_most(self.remaining * fraction)
