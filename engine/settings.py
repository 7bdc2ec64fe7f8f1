"""Every parameter, once. Flags, controls, validation and the reference page come from here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from engine.errors import LexmapError

STAGES = ("segments", "terms", "vectors", "map", "labels")
MAPS = ("subjects", "points")
MOST_UNITS = 2500
SMOOTHING = 0.7

TAU1 = {"qe": (0.008, 0.019, 0.2), "mqe": (0.7, 0.94, 1.0)}
"""The lowest useful, the default and the highest useful τ1 for each error measure."""
TAU2 = {"qe": (0.0002, 0.2), "mqe": (0.3, 1.0)}
"""The useful range of τ2 for each error measure."""


@dataclass(frozen=True)
class Parameter:
    name: str
    stage: str
    """The first stage that reads it; that one and all later ones rerun when it changes."""
    kind: type
    default: Any
    help: str
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def parse(self, value: Any) -> Any:
        """The value in its own type, from that or from what a person typed."""
        text = str(value).strip().lower()
        if self.default is None and text in ("none", "auto", ""):
            return None
        if self.kind is bool:
            if text not in _TRUTH:
                raise LexmapError(f"{self.name} is {value!r}. Write true or false.")
            return _TRUTH[text]
        if self.kind is str:
            if self.choices and text not in self.choices:
                raise LexmapError(f"{self.name} is {value!r}. Choose one of: {', '.join(self.choices)}.")
            return text
        return self._number(text)

    def _number(self, text: str) -> float:
        assert self.low is not None and self.high is not None
        try:
            number = float(text.replace(",", ".") if self.kind is float else text)
        except ValueError:
            number = float("nan")
        if not self.low <= number <= self.high or (self.kind is int and not number.is_integer()):
            what = "a whole number" if self.kind is int else "a number"
            raise LexmapError(f"{self.name} is {text!r}. Give {what} from {self.low} to {self.high}.")
        return self.kind(number)


_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


def _setting(stage: str, default: Any, help: str, low: Any = None, high: Any = None, choices: Any = ()) -> Any:
    kind = float if default is None else type(default)
    return field(default=default, metadata={"spec": (stage, kind, default, help, low, high, choices)})


@dataclass(frozen=True)
class Settings:
    # fmt: off
    map: str = _setting(
        "segments", "subjects", "The hierarchy: what documents are about, or what single passages decide.",
        choices=MAPS)
    segment_size: int = _setting(
        "segments", 2000, "Characters to a segment, at least 200; 0 maps whole documents.", 0, 1_000_000)
    shortest_segment: int = _setting(
        "terms", 0, "Shorter segments stay off the map, unless they are an operative part.", 0, 1_000_000)
    stemming: bool = _setting("segments", True, "Count the inflected forms of a word as one term.")
    phrases: bool = _setting("terms", True, "Find phrases such as “value added tax”.")
    min_share: float | None = _setting(
        "terms", None, "A term must occur in this share of the segments. Unset, it adapts to the collection.", 0, 1)
    max_share: float | None = _setting(
        "terms", None, "A term may occur in at most this share of the segments. Unset, it adapts.", 0, 1)
    weighting: str = _setting(
        "vectors", "topical", "Plain tf-idf, or damped counts with more weight on terms that bunch in few documents.",
        choices=("topical", "plain"))
    dimensions: int = _setting("vectors", 128, "Dimensions of the projection; 0 trains on the terms.", 0, 1024)
    context: float = _setting(
        "vectors", 1.0, "How much a segment takes on from the rest of its document; 0 is nothing.", 0, 4)
    smoothing: float | None = _setting(
        "vectors", None, "How far a segment is drawn towards the most similar ones of other documents; 0 is not at "
        "all. Unset, it is 0.7, or 0 on a subject map without context.", 0, 0.95)
    tau1: float | None = _setting(
        "map", None, "Breadth: the smaller τ1, the more units each map grows. Unset, it suits the collection.",
        0.0001, 1)
    tau2: float | None = _setting(
        "map", None, "Depth: the smaller τ2, the more units get a map of their own. Unset, it suits the collection.",
        0.000001, 1)
    error: str = _setting(
        "map", "qe", "A unit's error: the sum (qe) or the mean (mqe) of its segments' distances.",
        choices=("qe", "mqe"))
    training: str = _setting(
        "map", "batch", "Train on all segments at once, or on one at a time as the 2001 paper does.",
        choices=("batch", "online"))
    prune_terms: bool = _setting("map", False, "Train child maps without the terms that hardly vary in them.")
    flat: str = _setting("map", "", "One fixed grid, as ROWSxCOLUMNS, in place of a growing hierarchy.")
    max_units: int = _setting("map", 120, "A map stops growing before it has more units than this.", 4, MOST_UNITS)
    max_depth: int = _setting("map", 4, "The most layers.", 1, 8)
    unit_segments: int = _setting(
        "map", 10, "A map stops growing before its units average fewer segments than this, or below the top "
        "than twice this.", 1, 10_000)
    seed: int = _setting("map", 0, "Fixes every random choice.", 0, 2**32 - 1)
    labeller: str = _setting(
        "labels", "distinctive", "Rank LabelSOM's candidates by how they set a unit apart, or by the paper's rule.",
        choices=("distinctive", "literal"))
    lambda1: float = _setting(
        "labels", 1.0, "λ1: a label's quantisation error is at most this share of the unit's highest.", 0, 1)
    lambda2: float | None = _setting(
        "labels", None, "λ2: a label weighs at least this share of the unit's heaviest term. Unset, it suits the "
        "labeller.", 0, 1)
    label_count: int = _setting("labels", 10, "The most labels to a unit.", 1, 50)
    # fmt: on

    def __post_init__(self) -> None:
        for name, parameter in PARAMETERS.items():
            object.__setattr__(self, name, parameter.parse(getattr(self, name)))
        if 0 < self.segment_size < 200:
            raise LexmapError(f"segment_size is {self.segment_size}. Give at least 200, or 0 for whole documents.")
        if shape := self.flat_shape:
            object.__setattr__(self, "flat", "{}x{}".format(*shape))

    @staticmethod
    def of_map(map: str) -> "Settings":
        """The defaults for the subject map or for the point map."""
        return Settings(map=map, **(POINT_DEFAULTS if map == "points" else {}))

    @property
    def flat_shape(self) -> tuple[int, int] | None:
        if not self.flat:
            return None
        sides = re.fullmatch(r"(\d{1,9})\s*[x×*]\s*(\d{1,9})", self.flat)
        if not sides or not 2 <= int(sides[1]) * int(sides[2]) <= MOST_UNITS:
            raise LexmapError(f"flat is {self.flat!r}. Give rows and columns, such as 40x10: 2 to {MOST_UNITS} units.")
        return int(sides[1]), int(sides[2])

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """A copy with these values. The name "preset" stands for all of a preset's, which the others override."""
        changes = {name.strip().lower().replace("-", "_"): value for name, value in changes.items()}
        preset = str(changes.pop("preset", "") or "").lower()
        if preset and preset not in PRESETS:
            raise LexmapError(f"There is no preset {preset!r}. Choose one of: {', '.join(PRESETS)}.")
        if unknown := sorted(changes.keys() - PARAMETERS.keys()):
            raise LexmapError(f"There is no setting {unknown[0]!r}. `lexmap tune --help` lists them.")
        base = replace(Settings.of_map(self.map), **PRESETS[preset]) if preset else self
        if PARAMETERS["error"].parse(changes.get("error", base.error)) != base.error:
            # The two error measures have different scales, so a τ for one means nothing to the other.
            base = replace(base, tau1=None, tau2=None)
        return replace(base, **changes)

    def through(self, stage: str) -> dict[str, Any]:
        """The settings that a stage's result depends on."""
        stages = STAGES[: STAGES.index(stage) + 1]
        return {name: value for name, value in vars(self).items() if PARAMETERS[name].stage in stages}

    def of(self, stage: str) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if PARAMETERS[name].stage == stage}

    @property
    def smoothing_share(self) -> float:
        default = SMOOTHING if self.context or self.map == "points" else 0
        return default if self.smoothing is None else self.smoothing

    def taus(self, segments: int, documents: int | None = None) -> tuple[float, float]:
        """τ1 and τ2, with defaults filled in for a top map of so many segments and documents."""
        if self.error == "mqe":
            return self.tau1 or TAU1["mqe"][1], self.tau2 or 0.8
        # A map has about 0.8 / τ1 units, and a leaf holds at most about τ2 of the collection.
        if self.map == "points":
            # A few dozen contracts have as many kinds of clause as a hundred.
            units, tau2 = min(max(0.55 * segments**0.5, min(segments / 20, 26)), 46), 40 / segments
        else:
            # A long document may have several subjects.
            subjects = max(documents or segments, segments / 40)
            units, tau2 = (
                min(1.6 * subjects**0.5, subjects / 5, 36),
                max(6.5 / segments, min(0.13 / segments**0.42, 0.0006)),
            )
        return self.tau1 or float(f"{min(0.8 / units, 0.2):.2g}"), self.tau2 or float(f"{min(tau2, 1):.2g}")


PARAMETERS = {f.name: Parameter(f.name, *f.metadata["spec"]) for f in fields(Settings)}

POINT_DEFAULTS: dict[str, Any] = {"segment_size": 800, "unit_segments": 16}
"""The point map's defaults, where they differ from the subject map's."""

PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "paper": {
        "shortest_segment": 1000,
        "stemming": False,
        "phrases": False,
        "min_share": 0.0011,
        "max_share": 0.12,
        "weighting": "plain",
        "dimensions": 0,
        "context": 0,
        "error": "mqe",
        "training": "online",
        "prune_terms": True,
        "max_depth": 3,
        "labeller": "literal",
        "label_count": 15,
    },
}
