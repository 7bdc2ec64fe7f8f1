"""Texts as their pairs of adjacent words. Stop words count, so "shall not assign" differs from "may assign"."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Array, Sparse, encode, unit_rows
from engine.vectors.tokens import BREAK, tokenise


def word_pairs(texts: Sequence[str], languages: Sequence[str], sample: Array) -> Sparse:
    """(texts, pairs): rows of length 1. A pair of stems weighs the more, the rarer it is in the texts at `sample`."""
    tokens = tokenise(texts, languages, stemming=True)
    stems, of_form = encode(tokens.forms.stems)
    positions = np.flatnonzero(tokens.forms.kinds[tokens.stream] != BREAK)
    words, owners = of_form[tokens.stream[positions]].astype(np.int64), tokens.texts_at(positions)
    is_pair = owners[:-1] == owners[1:]
    pairs, columns = np.unique((words[:-1] * len(stems) + words[1:])[is_pair], return_inverse=True)
    held = Sparse((np.ones(len(columns), np.float32), (owners[1:][is_pair], columns)), (len(texts), len(pairs))).sign()
    held.data *= (1 + np.log((1 + len(sample)) / (1 + held[sample].sum(axis=0))))[held.indices]
    return unit_rows(held)
