"""The daily puzzle: `/daily` for members, `/config daily` for moderators, and the courier that posts it."""

from bot.commands.daily.courier import DailyCourier
from bot.commands.daily.play import DailyPlay
from bot.commands.daily.queue import OwnPuzzles
from bot.commands.daily.setup import DailyConfig

DAILY = (DailyCourier, DailyPlay, DailyConfig, OwnPuzzles)
