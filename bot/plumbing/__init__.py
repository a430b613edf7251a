"""What every feature needs of discord.py: routing, replying, errors and timers."""
