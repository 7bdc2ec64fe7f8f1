"""Finds text that recurs word for word in many documents: footers, lists of judges, standard formulas."""

import numpy as np

from engine.arrays import Array, encode
from engine.vectors.tokens import BREAK, Tokens

SHORTEST_CLAUSE = 5
"""A clause is a run of tokens between two punctuation marks. Shorter ones than this recur by chance, or are names."""
FEWEST_DOCUMENTS = 6
LEAST_SHARE = 0.15
"""A clause is boilerplate if this share of the documents have it."""


def boilerplate(tokens: Tokens, documents: Array) -> Array:
    """True for each position of the stream that lies in a boilerplate clause. `documents` has each text's document."""
    stems = encode([stem if stem.isalpha() else "" for stem in tokens.forms.stems])[1]
    codes = np.random.default_rng(0).integers(1 << 62, size=stems.max() + 1)[stems]
    ends = np.flatnonzero((tokens.forms.kinds == BREAK).take(tokens.stream))
    lengths = np.diff(ends, prepend=-1)
    # A clause's hash is the sum of its stems' random codes. Overflow does no harm.
    hashes = np.add.reduceat(codes.take(tokens.stream), ends - lengths + 1)
    long = np.flatnonzero(lengths > SHORTEST_CLAUSE)
    clauses = np.unique(hashes[long], return_inverse=True)[1]
    owners = documents[tokens.offsets.searchsorted(ends[long], side="right") - 1]
    holders = np.bincount(np.unique(clauses << 32 | owners) >> 32)
    recurs = np.zeros(len(ends), bool)
    recurs[long] = holders[clauses] >= max(FEWEST_DOCUMENTS, LEAST_SHARE * (documents[-1] - documents[0] + 1))
    return recurs.repeat(lengths)
