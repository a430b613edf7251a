"""Code spaces, strategies and exact search."""
