"""The daily puzzle's messages."""
