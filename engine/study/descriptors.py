"""Comparing labels with the descriptors that an evaluator wrote."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.languages.language import languages
from engine.vectors.tokens import stemmer


class Overlap(NamedTuple):
    precision: float
    """The share of labels that match a descriptor."""
    recall: float
    """The share of descriptors that a label matches."""


def split_descriptors(text: str) -> list[str]:
    """Splits typed text at line breaks, commas and semicolons, and drops list markers."""
    parts = (re.sub(r"^\s*(?:[-•*–]|\d+[.)])\s+", "", part).strip() for part in re.split(r"[\n,;]", text))
    return [part for part in parts if part]


def stems(text: str, language: str) -> frozenset[str]:
    """The stems of a text's words. Function words are left out, unless there is nothing else."""
    known = languages().get(language) or languages()[""]
    words = re.findall(r"\d+(?:/\d+)+|[^\W_]+", unicodedata.normalize("NFC", text).lower())
    kept = [word for word in words if word not in known.stop and word not in known.links] or words
    return frozenset(_stem(word, language) for word in kept)


def overlap(labels: Sequence[str], text: str, language: str, exact: bool) -> Overlap | None:
    """Compares labels with the descriptors in `text`; None if it has none.

    Two terms match if they have the same stems or, unless `exact`, if one has all the stems of the other.
    """
    written = {stems(descriptor, language) for descriptor in split_descriptors(text)} - {frozenset()}
    if not written:
        return None
    given = [stems(label, language) for label in labels]
    pairs = [
        (index, descriptor)
        for index, label in enumerate(given)
        for descriptor in written
        if label and (label == descriptor if exact else label <= descriptor or descriptor <= label)
    ]
    return Overlap(len({pair[0] for pair in pairs}) / len(given), len({pair[1] for pair in pairs}) / len(written))


@lru_cache(20_000)
def _stem(word: str, language: str) -> str:
    return stemmer(language)(word)
