"""The space of a collection that came as SOMLib vectors in place of text.

Each vector is stored as a document of two lines, its name and "term value · term value …", from which it is read
back exactly. So runs, search, notes and exports need know nothing of vectors.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from engine.arrays import Array, dense, from_entries, unit_rows
from engine.languages.words import WORD
from engine.settings import Settings
from engine.vectors.context import NO_CONTEXT
from engine.vectors.projection import fit_projection, project
from engine.vectors.shards import Segments
from engine.vectors.space import Space
from engine.vectors.terms import Terms

FIXED = {
    "segment_size": 0, "shortest_segment": 0, "stemming": False, "phrases": False, "min_share": None,
    "max_share": None, "weighting": "plain", "context": 0, "smoothing": None,
}  # fmt: skip
"""The settings for turning text into vectors, each at the value that switches its step off."""


def vector_as_text(name: str, terms: Sequence[str], columns: Array, values: Array) -> str:
    # str gives the shortest digits that read back as the same float32.
    entries = (f"{terms[columns[n]]} {str(values[n]).removesuffix('.0')}" for n in np.argsort(-values, stable=True))
    return f"{name}\n{' · '.join(entries)}".rstrip("\n")


def given_space(
    documents: list[str], texts: Iterable[str], terms: Sequence[str], segments: Segments, settings: Settings
) -> Space:
    """The matrix is the vectors as given. As in SOMToolbox, maps are trained on them at unit length."""
    numbers = {term: number for number, term in enumerate(terms)}
    columns, values = [], []
    for text in texts:
        fields = text.partition("\n")[2].split()
        columns.append(np.array([numbers.setdefault(term, len(numbers)) for term in fields[::3]], np.int32))
        values.append(np.array(fields[1::3], np.float32))
    rows = np.repeat(np.arange(len(documents)), list(map(len, columns)))
    matrix = from_entries(rows, np.concatenate(columns), np.concatenate(values), (len(documents), len(numbers)))
    points, basis = unit_rows(matrix.astype(np.float64)).astype(np.float32), np.zeros((len(numbers), 0), np.float32)
    if settings.dimensions >= len(numbers):
        points = dense(points)
    elif settings.dimensions:
        basis = fit_projection(points, settings.dimensions)
        points = unit_rows(project(points, basis))
    ones = np.ones(len(numbers), np.float32)
    vocabulary = Terms([" ".join(WORD.findall(term.lower())) for term in numbers], list(numbers), ones)
    return Space(documents, segments, vocabulary, 0, ones, basis, NO_CONTEXT, matrix, [points])
