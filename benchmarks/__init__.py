"""Measurements. Run each module from the repository's root, as in `python -m benchmarks.speed`."""
