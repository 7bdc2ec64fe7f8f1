"""What is kept of an erased document, so that it is known when it comes again. The text cannot be had from it.

A trace holds hashes of the whole text, 24 bits of a hash of the name, and a signature: four bits for each bin of a
sketch that has at most one bin for every four shingles. That is at most one bit for each word, and 128 bytes in all.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.corpus.fingerprints import fingerprint
from engine.corpus.records import name_hash, text_hash
from engine.versions.pairing import LEAST_IF_EDITED, Evidence
from engine.versions.shingles import SKETCH_BINS, sketch
from engine.versions.version import Version, contradict

FEWEST_BINS = 16
"""A shorter signature would fit other texts by chance. A text of under 64 shingles therefore has none."""
_VALUES = 16
"""A bin of a signature is one hexadecimal digit."""


class Trace(NamedTuple):
    id: str
    identity: str
    name: str
    """The `name_hash` of the version's name, or of its file if nothing else is known of it."""
    wording: str = ""
    """The start of its fingerprint. It is empty if lexmap 0.1 erased the document, which kept only the id."""
    signature: str = ""
    numbers: str = "{}"
    """JSON: eight bits of a hash of each official number, which tell it from parallel cases of much the same text."""
    rival: float = 0
    """The likeness of the nearest other document at the time."""
    file: str = ""
    """The `file_hash` of the file that gave it, by which it is known even if a better reader finds another text."""
    is_lifted: bool = False
    """Whether the user has let the document in again."""

    def of_text_alone(self) -> "Trace":
        """A trace that only the very same wording fits."""
        return self._replace(name="", signature="", file="")


def trace(version: Version, identity: str, rival: float, stamp: str) -> Trace:
    """`stamp` is that of the file which gave this version, or empty if that file has changed since."""
    shingles = version.shingles()
    bins = SKETCH_BINS
    while 4 * bins > len(shingles):
        bins //= 2
    signature = "".join(f"{value:x}" for value in _signature(shingles, bins)) if bins >= FEWEST_BINS else ""
    file = stamp and file_hash(version.file, stamp)
    numbers = json.dumps(_hashed_numbers(version))
    return Trace(version.id, identity, name_hash(version.name), _wording(version), signature, numbers, rival, file)


def file_hash(name: str, stamp: str) -> str:
    """It leaves out the folders, so that it is the same for a file that has moved."""
    return hashlib.sha256(f"{PurePosixPath(name).name}\n{stamp}".encode()).hexdigest()[:24]


class Traces:
    """Many traces, arranged for looking up one version after another."""

    def __init__(self, traces: Iterable[Trace]) -> None:
        self._by_hash: defaultdict[str, list[Trace]] = defaultdict(list)
        self._by_name: defaultdict[str, list[Trace]] = defaultdict(list)
        by_bins = defaultdict(list)
        for one in traces:
            for whole in filter(None, (text_hash(one.id), one.wording, one.file)):
                self._by_hash[whole].append(one)
            if one.signature:
                by_bins[len(one.signature)].append(one)
            else:
                self._by_name[one.name].append(one)
        self._signed = [
            (group, np.array([[int(digit, _VALUES) for digit in one.signature] for one in group], np.uint8))
            for group in by_bins.values()
        ]

    def of_file(self, name: str, stamp: str) -> Trace | None:
        """The trace of the document that this very file gave, unless that has been let in again."""
        traces = self._by_hash.get(file_hash(name, stamp))
        return traces[0] if traces and not any(one.is_lifted for one in traces) else None

    def of_version(self, version: Version, stamp: str) -> tuple[Trace, Evidence] | None:
        """The trace that the version fits best, if it fits any."""
        fits = self._fits(version, stamp) if self._by_hash else ()
        return max(fits, key=lambda fit: (fit[1], fit[0].is_lifted), default=None)

    def _fits(self, version: Version, stamp: str) -> Iterator[tuple[Trace, Evidence]]:
        name, file = name_hash(version.name), name_hash(version.file)
        for whole in (version.text_hash, _wording(version), file_hash(version.file, stamp)):
            for one in self._by_hash.get(whole, ()):
                yield one, Evidence(1, one.name in (name, file))
        # Where there is no signature, the name alone must do.
        for one in (*self._by_name.get(name, ()), *self._by_name.get(file, ())):
            if version.has_own_name or not one.wording:
                yield one, Evidence(0, True)
        shingles = version.shingles()
        for group, signatures in self._signed:
            bins = signatures.shape[1]
            agreeing = (signatures == _signature(shingles, bins)).mean(axis=1)
            likenesses = (agreeing - 1 / _VALUES) / (1 - 1 / _VALUES)
            # The estimate is rough, so two standard errors are taken off it.
            likenesses -= 2 * np.sqrt((agreeing * (1 - agreeing) + 1 / bins) / bins)
            for index in np.flatnonzero(likenesses >= LEAST_IF_EDITED):
                one = group[index]
                evidence = Evidence(float(likenesses[index]), one.name == name)
                is_another = not evidence.is_slight_edit and contradict(
                    json.loads(one.numbers), _hashed_numbers(version)
                )
                if evidence.suffices(one.rival) and not is_another:
                    yield one, evidence


def _signature(shingles: Array, bins: int) -> Array:
    return (sketch(shingles, bins) % _VALUES).astype(np.uint8)


def _wording(version: Version) -> str:
    return fingerprint(version.load_text())[:16]


def _hashed_numbers(version: Version) -> dict[str, str]:
    return {kind: name_hash(number)[:2] for kind, number in version.numbers.items()}
