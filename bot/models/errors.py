"""Expected reasons for not doing what was asked."""


class RefusalError(Exception):
    """Its message is shown privately to the caller, as markdown: escape any user's text in it."""


class UnknownError(RefusalError):
    """A button or box names something that does not exist in this server."""

    def __init__(self) -> None:
        super().__init__("That is no longer available. `/play` starts a game, and `/help` shows the rest.")


class AlreadyDoneError(UnknownError):
    """A draft has been acted on already, most often by the first tap of two."""

    def __init__(self, result: int | None) -> None:
        RefusalError.__init__(self, "That has already been done.")
        self.result = result
        """The id of what the draft became."""


class BusyError(RefusalError):
    """The solver's or the database's queue is full, or this member's share of it is."""


class OverloadError(BusyError):
    def __init__(self) -> None:
        super().__init__("I have too much to do, so that was not taken. Try again in a minute.")


class ReplayedError(Exception):
    """Discord delivered an interaction again. The first delivery was answered, so this one is dropped."""


class StorageError(Exception):
    """The database is locked, full or read-only. The transaction changed nothing, and may be tried again."""
