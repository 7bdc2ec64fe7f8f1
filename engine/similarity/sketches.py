"""How alike two passages are in their words."""

import re
from collections.abc import Sequence
from zlib import crc32

import numpy as np

_WORD = re.compile(r"\w+")
_BUCKETS = 64
_EMPTY = np.iinfo(np.uint32).max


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
