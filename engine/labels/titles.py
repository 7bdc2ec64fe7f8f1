"""A unit's title: the umbrella term above its labels."""

from collections.abc import Collection

from engine.arrays import Array
from engine.labels.profiles import Profiles
from engine.vectors.space import Space

LEAST_COVER = 0.6
"""A concept may be the title if so many of the unit's documents have it or a narrower one."""
LEAST_MERIT = 0.4
"""And if its merit is at least this share of the best label's."""
PHRASE_BONUS = 1.7


def title_merits(profiles: Profiles, space: Space) -> Array:
    """High for a term that most of a unit's documents and headings have, and few others."""
    cover = profiles.documents * profiles.inside**0.25 + profiles.headings
    return cover * profiles.precision**0.7 * space.terms.fitness[profiles.terms] ** 0.7


def choose_title(
    labels: list[int], profiles: Profiles, entries: Array, merits: Array, space: Space, taken: Collection[int]
) -> int:
    """The concept that best covers the unit, else its best phrase, unless a word is far better.

    `entries` are the unit's own. Titles that a sibling or a unit above has `taken` come last.
    """
    terms = profiles.terms[entries]
    own = merits[entries[terms.searchsorted(labels)]].tolist()
    weighed = {
        t: m * (PHRASE_BONUS if " " in space.terms.spellings[t] else 1) for t, m in zip(labels, own, strict=True)
    }
    choices = sorted(labels, key=weighed.__getitem__, reverse=True)
    if space.concepts:
        concepts = entries[terms >= space.first_concept]
        concepts = concepts[
            (profiles.documents[concepts] >= LEAST_COVER) & (merits[concepts] >= LEAST_MERIT * max(own))
        ]
        choices = profiles.terms[concepts[(-merits[concepts]).argsort()]].tolist() + choices
    return next((term for term in choices if term not in taken), choices[0])
