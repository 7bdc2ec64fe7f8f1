"""The points of a map that ignores language."""

import numpy as np

from engine.arrays import Array, Sparse, group_sums, unit_rows, with_lengths_of
from engine.settings import Settings
from engine.vectors.across import without_languages
from engine.vectors.coordinates import Coordinates, Features, coordinates_of, fit_basis
from engine.vectors.dictionary import Languages, soft_dictionary, translated_counts
from engine.vectors.shards import Segments
from engine.vectors.twins import leading_rows


def join_languages(
    matrix: Sparse, idf: Array, features: Features, segments: Segments, languages: Languages, settings: Settings
) -> tuple[Array, Coordinates]:
    """Returns the basis and the coordinates for the tf-idf `matrix`.

    The basis takes in the dictionary, so that added documents and edits of the ontology need no model.
    """
    dictionary = soft_dictionary(matrix, idf, features, segments.documents, languages, settings)
    translated, spoken = with_lengths_of(matrix, matrix @ dictionary), languages.of_rows
    basis = without_languages(
        fit_basis(translated, segments, features, settings), translated, spoken, segments.documents
    )

    # A passage and its translations are placed as one, which has the wording of them all.
    rows, twins = np.unique(leading_rows(translated, segments.documents, languages.works, spoken), return_inverse=True)
    merged = with_lengths_of(translated[rows], group_sums(unit_rows(translated), twins, len(rows)))
    counted = translated_counts(features.select(rows), dictionary)
    _, points, context, asides, shares = coordinates_of(
        merged, basis, counted, segments.renumbered(rows), settings, languages=spoken[rows]
    )
    shares = (shares / np.bincount(twins)).astype(np.float32)[twins] if len(shares) else shares
    return dictionary @ basis, Coordinates(matrix, [layer[twins] for layer in points], context, asides[twins], shares)
