"""The bot as its own process, against the loopback server: `python -m benchmarks.service --help`.

Needs Linux and the development tools.
"""
