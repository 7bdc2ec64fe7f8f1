"""How alike two passages are in their words, and where they differ."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from zlib import crc32

import numpy as np

_WORD = re.compile(r"\w+")
_BUCKETS = 64
_EMPTY = np.iinfo(np.uint32).max
_DIFF_WORDS = 1500

Marked = list[tuple[str, bool]]
"""Stretches of a text, each with whether the other text lacks it."""


def sketch(texts: Sequence[str]) -> np.ndarray:
    """MinHash sketches, (texts, buckets + 1): the least hash of a text's words in each bucket, then the text's hash."""
    sketches = np.full((len(texts), _BUCKETS + 1), _EMPTY, np.uint32)
    words = [set(_WORD.findall(text.lower())) for text in texts]
    hashes = np.array([crc32(word.encode()) for some in words for word in some], np.uint32)
    owners = np.repeat(np.arange(len(texts)), [len(some) for some in words])
    np.minimum.at(sketches, (owners, hashes % _BUCKETS), hashes)
    sketches[:, -1] = [crc32(text.encode()) if text else _EMPTY for text in texts]
    return sketches


def overlap(one: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Estimates the Jaccard similarity of one sketch's words with each of the others'. Only the same text gives 1."""
    filled = one != _EMPTY
    shared = ((others == one) & filled).sum(axis=1)
    return shared / np.maximum(((others != _EMPTY) | filled).sum(axis=1), 1)


def mark_changes(old: str, new: str) -> tuple[Marked, Marked]:
    """Marks the words in which two texts differ. Very long texts are cut to a window around the first difference."""
    a, b = old.split(), new.split()
    start = 0
    if max(len(a), len(b)) > _DIFF_WORDS:
        first = next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
        start = 0 if a == b else max(0, first - _DIFF_WORDS // 20)
    a, b = _window(a, start), _window(b, start)
    left: Marked = []
    right: Marked = []
    for operation, a_start, a_end, b_start, b_end in SequenceMatcher(None, a, b, autojunk=False).get_opcodes():
        for marked, words in ((left, a[a_start:a_end]), (right, b[b_start:b_end])):
            if words:
                marked.append((" ".join(words), operation != "equal"))
    return left, right


def _window(words: list[str], start: int) -> list[str]:
    end = start + _DIFF_WORDS
    return ["…"] * (start > 0) + words[start:end] + ["…"] * (end < len(words))
