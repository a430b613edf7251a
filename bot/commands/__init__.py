"""What users can do, one cog a feature: read the interaction, call a service, send a view."""

from bot.commands.score import Score
from bot.plumbing.feature import Feature

FEATURES: tuple[type[Feature], ...] = (Score,)
