"""What one evaluator said about one item in one round. Sets are in the methods' order here, not as they were shown."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

NEITHER = -1
"""As `Answer.best`, it means that no set is better. As `Mark.suspect`, that the evaluator could not tell."""


@dataclass
class Mark:
    """What an evaluator said about one set of labels."""

    rating: int | None = None
    struck: list[int] = field(default_factory=list)
    """The indices of the labels that they struck out."""
    comment: str = ""
    descriptors: str = ""
    """The descriptors that they typed for this set's passages, before any label was shown."""
    suspect: int | None = None
    """The index of the label that they took for the intruder, whose own index is `len(labels)`. None if not asked."""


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
        """Whether every set has a rating. Only then do ratings count, so that the same people judge every method."""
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
    """The evaluator's number in the panel, from 1."""
    answer: Answer
    saved: str = ""


def pseudonym(number: int) -> str:
    """What results call an evaluator."""
    return f"E{number}"
