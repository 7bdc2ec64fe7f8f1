"""Asks a language model whether two texts say the same, from the opening words of their longest paragraphs."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from engine.arrays import Array
from engine.languages.sentences import sentences

PROBES = 8
"""So many paragraphs of the shorter text are looked for in the longer."""
SPARE = 1.5
MOST_PROBES = 48
"""The longer text offers `SPARE` times as many for its length, since a translation reorders them, up to this number."""
PROBE_LENGTH = 160
LEAST_LEAD = 1 / 3
"""A paragraph is found if its best match closes this share of the gap between its usual likeness and a perfect one."""
LEAST_FOUND = 0.6
"""Of a translation, this share of the paragraphs are found."""
FEWEST_PROBES = 3
_FIGURES = re.compile(r"\d[\d.,)]*\s?")


class Probes:
    """`encode` gives a unit-length row for each text. No paragraph is given to it twice."""

    def __init__(self, encode: Callable[[Sequence[str]], Array]) -> None:
        self._encode = encode
        self._vectors: dict[str, Array] = {}

    def say_the_same(self, one: str, other: str) -> bool:
        return self.found(one, other) >= LEAST_FOUND

    def found(self, one: str, other: str) -> float:
        """The share of the shorter text's probes that the longer has. It is 0 for texts of a sentence or two."""
        shorter, longer = sorted((one, other), key=len)
        by_sentence = min(shorter.count("\n"), longer.count("\n")) < PROBES
        sought = _openings(shorter, PROBES, by_sentence)
        offered = _openings(longer, min(int(PROBES * SPARE * len(longer) / len(shorter)), MOST_PROBES), by_sentence)
        if min(len(sought), len(offered)) < FEWEST_PROBES:
            return 0
        likenesses = self._embedded(sought) @ self._embedded(offered).T
        # Models differ in how alike they find unrelated sentences, so each is measured against its own median.
        usual, best = np.median(likenesses, axis=1), likenesses.argmax(axis=1)
        is_mutual = likenesses.argmax(axis=0)[best] == np.arange(len(sought))
        return float(np.mean(is_mutual & (likenesses.max(axis=1) - usual >= LEAST_LEAD * (1 - usual))))

    def _embedded(self, texts: list[str]) -> Array:
        if new := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(new, self._encode(new), strict=True))
        return np.array([self._vectors[text] for text in texts])


def _openings(text: str, count: int, by_sentence: bool) -> list[str]:
    """The first words of the text's longest paragraphs or sentences.

    Capitals throughout would mislead a model, and so would figures, which two documents on one deal share.
    """
    pieces = [text[start:end].strip() for start, end in sentences(text)] if by_sentence else text.split("\n")
    openings = dict.fromkeys(_FIGURES.sub("", one[:PROBE_LENGTH]) for one in sorted(pieces, key=len, reverse=True))
    return [opening.lower() if opening.isupper() else opening for opening in list(openings)[:count]]
