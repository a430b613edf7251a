"""Compile the solver once, so that the test processes do not each do it."""

from bot.cli.common import load_solver

if __name__ == "__main__":
    load_solver()
