"""The daily puzzle's tables."""
