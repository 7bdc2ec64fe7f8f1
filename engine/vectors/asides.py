"""Finds *asides*: segments that make no point of law. The point map gathers them in units of their own."""

import numpy as np

from engine.arrays import Array
from engine.corpus.document import FORMAL_PARTS, HEADING_PARTS, VOICES
from engine.vectors.shards import Corpus, Segments
from engine.vectors.tokens import BREAK, LINK, STOP

ASIDES = {
    "formalities": "Formalities",
    "facts": "Facts and submissions",
    "law": "Provisions quoted",
    "unshared": "No shared point",
}
"""Each kind with its title. `Space.asides` numbers them from 1, so add only at the end."""
LEAST_FUNCTION_WORDS = 0.4
"""A segment whose share of function words is below this times the median is a list, an address or a table."""


def number_of(kind: str) -> int:
    return 1 + list(ASIDES).index(kind)


def is_prose(corpus: Corpus) -> Array:
    """False for each segment that has too few function words to be made of sentences."""
    function_words, words = [], []
    for tokens in corpus.tokens:
        kinds, is_word = tokens.forms.kinds, np.array([spelling.isalpha() for spelling in tokens.forms.spellings])
        is_function = is_word & ((kinds == STOP) | (kinds == LINK))
        function_words.append(np.add.reduceat(is_function.take(tokens.stream), tokens.offsets[:-1], dtype=np.int32))
        words.append(np.add.reduceat((kinds != BREAK).take(tokens.stream), tokens.offsets[:-1], dtype=np.int32))
    counted = [np.bincount(corpus.piece_segments, np.concatenate(pieces)) for pieces in (function_words, words)]
    shares = counted[0] / counted[1].clip(1)
    return shares >= LEAST_FUNCTION_WORDS * np.median(shares)


def own_asides(segments: Segments, prose: Array) -> Array:
    """(segments, kinds): 1 where a segment's part, voice or wording says that it is of a kind of `ASIDES`."""
    formal = np.isin(segments.parts, FORMAL_PARTS + HEADING_PARTS) | ~prose
    voiced = [
        ~formal & np.isin(segments.voices, [VOICES.index(voice) for voice in voices])
        for voices in (("facts", "parties"), ("law",))
    ]
    return np.stack([formal, *voiced, np.zeros_like(formal)], axis=1).astype(np.float32)


def unit_asides(asides: Array, members: Array, units: int) -> Array:
    """For each unit, the commonest value of `asides` among its segments. `members` has the unit of each segment."""
    kinds = 1 + len(ASIDES)
    return np.bincount(members.astype(int) * kinds + asides, minlength=units * kinds).reshape(units, -1).argmax(axis=1)
