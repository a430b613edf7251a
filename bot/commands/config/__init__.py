"""`/config`: what moderators set up. Every handler here checks Manage Server before all else."""

from bot.commands.config.group import config_group

__all__ = ["config_group"]
