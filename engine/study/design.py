"""What is fixed before anyone answers: the rules, the methods compared, and the items."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from engine.errors import LexmapError
from engine.settings import Parameter

QUESTION = "How well do these labels describe the passages?"
ANCHORS = ("Not at all", "Very well")
"""The words at the two ends of the scale."""
MOST_METHODS = 4
FEWEST_LABELS = 3


def _rule(default: int, title: str, help: str, low: int | None = None, high: int | None = None) -> Any:
    return field(default=default, metadata={"title": title, "spec": (type(default), default, help, low, high)})


@dataclass(frozen=True)
class Design:
    # fmt: off
    units: int = _rule(20, "Units", "How many units to sample.", 1, 200)
    labels: int = _rule(5, "Labels to a set", "The most labels in a set.", FEWEST_LABELS, 15)
    passages: int = _rule(3, "Passages", "Typical passages shown for a unit.", 1, 10)
    seed: int = _rule(0, "Seed", "Fixes the sample of units.", 0, 2**32 - 1)
    scale: int = _rule(5, "Scale", "Ratings go from 1 to this.", 3, 9)
    consensus: int = _rule(75, "Consensus, %", "The percentage of ratings that must lie near the median.", 51, 100)
    within: int = _rule(1, "Within", "How many points from the median count as near.", 0, 3)
    rounds: int = _rule(3, "Rounds", "The most rounds.", 1, 6)
    descriptors: bool = _rule(False, "Own descriptors", "Evaluators write descriptors before they see any label.")
    intruder: bool = _rule(False, "Intruder", "Evaluators look for a label that comes from another unit.")
    # fmt: on

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            object.__setattr__(self, name, rule.parse(getattr(self, name)))
        if self.within >= self.scale - 1:
            raise LexmapError(
                f"On a scale of {self.scale}, every rating is within {self.within} of the median. Lower “within”."
            )

    def reaches(self, part: int, whole: int) -> bool:
        """Whether `part` out of `whole` evaluators are a consensus. A panel of one never has a consensus."""
        return whole > 1 and 100 * part >= self.consensus * whole

    @property
    def rule(self) -> str:
        near = f"within {self.within} point{'s' * (self.within > 1)} of" if self.within else "at"
        return f"at least {self.consensus}% of the ratings {near} the median"


RULES = {f.name: Parameter(f.name, "study", *f.metadata["spec"]) for f in fields(Design)}
RULE_TITLES = {f.name: f.metadata["title"] for f in fields(Design)}


class Method(NamedTuple):
    """One of the things that a study compares: a labeller on a run."""

    name: str
    run: int
    labeller: str
    provenance: str = ""
    """The run's size, ontology and settings, for the report."""


class Excerpt(NamedTuple):
    """Where a passage stands. A study never copies its text."""

    document: str
    start: int
    end: int
    pinpoint: str


@dataclass(frozen=True)
class LabelSet:
    """One method's labels for one unit, with the passages that they are judged against."""

    path: str
    segments: int
    labels: tuple[str, ...]
    excerpts: tuple[Excerpt, ...]
    intruder: str = ""

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "LabelSet":
        excerpts = tuple(Excerpt(*excerpt) for excerpt in stored["excerpts"])
        return replace(LabelSet(**stored), labels=tuple(stored["labels"]), excerpts=excerpts)


@dataclass(frozen=True)
class Item:
    """One unit, or units of different runs that hold much the same text."""

    number: int
    sets: tuple[LabelSet, ...]
    """One set for each method, in the methods' order."""
    overlap: float = 1.0
    """The Dice overlap of the units' text, if they come from different runs."""
    language: str = ""
    turn: int = 0
    """A secret random offset that decides which method's set each evaluator gets in the intruder task."""
    purged: bool = False
    """Whether it lost passages or labels when a document was purged."""

    @property
    def readable(self) -> bool:
        return all(label_set.excerpts for label_set in self.sets)

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Item":
        return replace(Item(**stored), sets=tuple(map(LabelSet.from_json, stored["sets"])))
