"""The daily puzzle: playing it, setting it up and getting it delivered."""

from bot.services.daily.delivery import DailyDelivery
from bot.services.daily.play import Daily
from bot.services.daily.queue import DailyQueue
from bot.services.daily.setup import DailySetup

__all__ = ["Daily", "DailyDelivery", "DailyQueue", "DailySetup"]
