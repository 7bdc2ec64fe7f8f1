"""A question's cosines with short texts, and what they mean.

One model gives unrelated texts 0.1 and another 0.7, so thresholds are set on a common scale.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, in_threads
from engine.models.encoder import Encoder
from engine.workspace.workspace import Run

_PARTS = 4
_PAIRS = (
    ("my neighbour's wall stands on my land", "The building encroaches on the adjoining plot of the claimant."),
    ("can I get my money back for a faulty car", "The buyer of a defective vehicle may rescind the sale."),
    ("I was hurt at the factory", "The worker suffered an injury in an industrial accident."),
    ("who looks after the children when we split up", "Custody of the minors was awarded to the mother on divorce."),
    ("somebody copied my photographs", "The reproduction of the images infringed the author's copyright."),
    ("my pension was cut", "The authority reduced the applicant's old-age benefit."),
    ("do I have to pay tax on a gift", "A donation is chargeable to duty above the exempt amount."),
    ("they would not let us demonstrate", "The ban on the march interfered with the freedom of assembly."),
)
"""Model-written questions, each with a sentence that answers it and no other."""


class Scale(NamedTuple):
    zero: float
    """The model's usual cosine for a question and an unrelated sentence."""
    span: float
    """How much higher that for a question and its answer is."""
    unrelated: Array
    """The mean vector of legal sentences on all kinds of subjects."""


def cosines_with(encoder: Encoder, question: Array, texts: Sequence[str]) -> Array:
    return _vectors(encoder, texts) @ question


def term_vectors(run: Run, encoder: Encoder, terms: list[int]) -> Array:
    """(terms, dimensions), for columns of the run's space. The model reads each term only once."""
    known: dict[int, Array] = run.memo(("term vectors", encoder.name), dict)
    new = [term for term in terms if term not in known]
    known.update(zip(new, _vectors(encoder, [run.space.terms.spellings[term] for term in new]), strict=True))
    return np.array([known[term] for term in terms])


def _vectors(encoder: Encoder, texts: Sequence[str]) -> Array:
    """Somebody is waiting, so even texts that would make one batch are shared out among the cores."""
    by_length = np.argsort([len(text) for text in texts], kind="stable")
    vectors = np.zeros((len(texts), encoder.dimensions), np.float32)

    def fill(part: Array) -> None:
        vectors[part] = encoder.encode([texts[position] for position in part.tolist()])

    in_threads(fill, filter(len, np.array_split(by_length, _PARTS)[::-1]))
    return vectors


@lru_cache(maxsize=2)
def scale_of(encoder: Encoder) -> Scale:
    questions, answers = (encoder.encode(texts) for texts in zip(*_PAIRS, strict=True))
    cosines, is_pair = questions @ answers.T, np.eye(len(_PAIRS), dtype=bool)
    zero = float(cosines[~is_pair].mean())
    return Scale(zero, float(cosines[is_pair].mean()) - zero, answers.mean(axis=0))
