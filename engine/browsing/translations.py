"""Which of a run's documents are language versions of one *work*. Wherever documents are counted, a work counts once.

Documents are given as positions in `run.entries`. One without translations is a work of its own.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from engine.arrays import Array
from engine.translations.works import work_numbers
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run


def works(run: Run) -> Array:
    """For each document, the number of its work, which is the position of the first of its language versions."""
    return run.memo("works in languages", lambda: work_numbers(run.workspace, [entry.id for entry in run.entries]))


def work_of(run: Run, entry: DocumentInfo) -> int:
    """The number of the work of one of the run's documents."""
    return int(works(run)[run.document_index[entry.id]])


def count_works(run: Run, documents: Array | Iterable[int] | None = None) -> int:
    """How many works these documents are, or all of the run's. A document may be given several times."""
    if documents is None:
        return len(np.unique(works(run)))
    return len(np.unique(works(run)[documents if isinstance(documents, np.ndarray) else list(documents)]))


def one_of_each(run: Run, documents: Array | Iterable[int], language: str = "") -> Array:
    """Keeps one of the given documents for each work, at the place where the work first comes.

    It is the one in `language`, by default the reader's, or else the one in the language that is commonest in the run.
    """
    given = np.array(documents if isinstance(documents, np.ndarray) else list(documents), int)
    if len(run.languages) < 2:
        return given[np.sort(np.unique(given, return_index=True)[1])]
    order = np.argsort(_preferences(run, language or run.language)[given], kind="stable")
    _, best = np.unique(works(run)[given[order]], return_index=True)
    _, firsts = np.unique(works(run)[given], return_index=True)
    return given[order[best]][np.argsort(firsts)]


def versions_of(run: Run, document: int) -> list[int]:
    """All documents of this one's work, itself included, in the order of `run.languages`."""

    def collect() -> dict[int, list[int]]:
        members, numbers = defaultdict(list), works(run)
        for position in np.argsort(_preferences(run, ""), kind="stable").tolist():
            members[int(numbers[position])].append(position)
        return members

    return run.memo("language versions", collect)[int(works(run)[document])]


def translations_of(run: Run, entry: DocumentInfo) -> list[DocumentInfo]:
    """The run's versions of this document in other languages, in the order of `run.languages`."""
    if entry.id not in run.document_index:
        return []
    others = (run.entries[position] for position in versions_of(run, run.document_index[entry.id]))
    return [other for other in others if other.language != entry.language]


def _preferences(run: Run, language: str) -> Array:
    """For each document, the rank of its language: `language` comes first, and then the run's commonest."""

    def rank() -> Array:
        ranks = {code: rank for rank, code in enumerate(run.languages)} | ({language: -1} if language else {})
        return np.array([ranks.get(entry.language, len(ranks)) for entry in run.entries], int)

    return run.memo(("language ranks", language), rank)
