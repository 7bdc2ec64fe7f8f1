"""A unit's title: the umbrella term above its labels."""

from collections.abc import Collection

from engine.arrays import Array
from engine.labels.profiles import Profiles
from engine.vectors.space import Space

LEAST_COVER = 0.6
"""A concept may be the title if so many of the unit's documents have it or a narrower one."""
LEAST_RANK = 0.5
"""A title ranks at least this share as high as the best label."""


def choose_title(
    labels: list[int], profiles: Profiles, entries: Array, ranks: Array, space: Space, taken: Collection[int]
) -> int:
    """The concept that best covers the unit, else its best phrase, else its best label.

    `entries` are the unit's candidates, best first. Titles that a sibling or a unit above has `taken` come last.
    """
    strong = entries[ranks[entries] >= LEAST_RANK * ranks[entries[0]]]
    terms = profiles.terms[strong]
    concepts = strong[(terms >= space.first_concept) & (profiles.documents[strong] >= LEAST_COVER)]
    covering = profiles.terms[concepts[(-ranks[concepts] * profiles.documents[concepts]).argsort()]].tolist()
    close = set(terms.tolist())
    phrases = [term for term in labels if term in close and " " in space.terms.spellings[term]]
    return next((term for term in (*covering, *phrases, *labels) if term not in taken), labels[0])
