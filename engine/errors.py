"""The ways in which the engine refuses. Every message is a sentence fit to show a player."""


class EngineError(ValueError):
    """The base of every refusal."""


class InvalidVariantError(EngineError):
    """The rules are unknown, impossible or past a limit."""


class MalformedCodeError(EngineError):
    """The text is not a code of this variant: the wrong length, or a foreign symbol."""


class IllegalCodeError(EngineError):
    """The code is well formed, but the rules do not allow it here."""


class InvalidFeedbackError(EngineError):
    """The feedback cannot be read, or no secret could ever produce it."""


class ContradictionError(EngineError):
    """No code fits all the clues."""


class OutOfBudgetError(EngineError):
    """The work ran out of time, was cancelled, or is too large to start."""
