"""Clue puzzles: reading, solving, proving and generating."""
