"""A proof as it is shown and stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

METHOD = 0


@dataclass(frozen=True)
class Step:
    text: str
    depth: int = 0


@dataclass(frozen=True)
class Proof:
    steps: tuple[Step, ...]
    method: int = METHOD

    def to_dict(self) -> dict[str, Any]:
        return {"method": self.method, "steps": [{"text": s.text, "depth": s.depth} for s in self.steps]}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Proof":
        return cls(tuple(Step(step["text"], step["depth"]) for step in stored["steps"]), stored["method"])
