"""How the daily's cards speak of a streak and its freezes."""

from typing import Any

from discord import ui

from bot.models.daily import Series
from bot.models.streaks import MAX_FREEZES, Streak
from bot.views.parts import button, small
from engine.notation import counted

FREEZE = "🧊"


def length(streak: Streak) -> str:
    if streak.current < streak.best:
        return f"Your streak is **{streak.current:,}**, and your best is {streak.best:,}."
    if streak.current == 1:
        return "Your streak is **1**. Solve the next one to keep it going."
    return f"Your streak is **{streak.current:,}**, your best so far."


def freezes(streak: Streak) -> str:
    """What they hold, or how to earn one."""
    to_go = counted(streak.solves_to_freeze, "more solve")
    if streak.freeze_change > 0 and streak.freezes == 1:
        return f"{FREEZE} You earned a freeze! It will save your streak from one miss."
    if streak.freeze_change > 0:
        return f"{FREEZE} You earned another freeze, and now have {streak.freezes}."
    if not streak.freezes:
        return f"{FREEZE} {to_go} to earn a freeze, which saves your streak from one miss."
    held = f"{FREEZE} You have {counted(streak.freezes, 'freeze')}."
    return held if streak.freezes == MAX_FREEZES else f"{held} {to_go} to earn another."


def saved(streak: Streak) -> str | None:
    """For when the latest result was a miss that a freeze covered."""
    if streak.freeze_change >= 0:
        return None
    left = streak.freezes or "none"
    return f"{FREEZE} A freeze saved your streak of **{streak.current:,}**. You have {left} left."


def after_solve(streak: Streak) -> str | None:
    return freezes(streak) if streak.freeze_change else small(freezes(streak))


def after_miss(streak: Streak) -> str | None:
    return saved(streak) or (f"Your best streak is {streak.best:,}." if streak.best else None)


def archive_button(series: Series = Series.PUZZLE, label: str = "Archive", page: int = 0) -> ui.Button[Any]:
    return button(label, "daily-archive", page, series)


def notify_button() -> ui.Button[Any]:
    return button("Notify me", "daily-notify")


def reminders_button() -> ui.Button[Any]:
    """Opens the card that Notify me does, and changes nothing."""
    return button("Reminders", "daily-notifications")
