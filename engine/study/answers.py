"""What one evaluator said about one item in one round. Sets are counted here as the methods are, never as shown."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

NEITHER = -1
"""As a preference, that no set is better; as a suspect, that the intruder could not be told."""


@dataclass
class Mark:
    """What concerns one set."""

    rating: int | None = None
    struck: list[int] = field(default_factory=list)
    comment: str = ""
    descriptors: str = ""
    """As typed for this set's passages, before any label was shown."""
    suspect: int | None = None
    """The label taken for the intruder, which itself counts as one past the last label. None if not asked."""


@dataclass
class Answer:
    marks: list[Mark]
    best: int | None = None
    cannot_judge: bool = False
    reason: str = ""
    described: bool = False
    """Whether the descriptors are handed in, and so can no longer change."""

    @property
    def rated(self) -> bool:
        """Only then do its ratings count, so that every method is judged by the same people."""
        return not self.cannot_judge and all(mark.rating is not None for mark in self.marks)

    @property
    def done(self) -> bool:
        return self.cannot_judge or (self.rated and self.best is not None)

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Answer":
        return replace(Answer(**stored), marks=[Mark(**mark) for mark in stored["marks"]])


class Response(NamedTuple):
    round: int
    item: int
    evaluator: int
    """Their number in the panel, from 1."""
    answer: Answer
    saved: str = ""


def pseudonym(number: int) -> str:
    """What results call an evaluator."""
    return f"E{number}"
