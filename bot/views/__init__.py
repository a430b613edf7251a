"""State in, message out. Nothing here does I/O."""
