"""Who is asking, where and when."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Caller:
    server_id: int
    """The server's id; in DMs, the user's id negated, so that DMs are a server of one."""
    channel_id: int
    user_id: int
    name: str
    moderator: bool
    interaction_id: int
    now: float
    """Unix time. Nothing below the commands reads a clock."""

    @property
    def in_dm(self) -> bool:
        return self.server_id < 0
