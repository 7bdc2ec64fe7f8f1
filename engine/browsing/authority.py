"""Which documents lead, and which of a document's paragraphs do: those that the most other documents cite.

A document counts once as a citer, however often it cites. So do its duplicates and translations together.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.holders import holders_of
from engine.browsing.links import PinFinder
from engine.browsing.mentions import Mention, pinned_mentions_of
from engine.browsing.network import network_of, positions_by_key, works_of
from engine.workspace.workspace import Run


class Standing(NamedTuple):
    """How often one document of a set is cited."""

    document: int
    """Its position in `run.entries`."""
    here: int
    """How many documents of the set cite it."""
    overall: int
    """How many documents of the whole run cite it."""


def by_authority(run: Run, documents: Iterable[int] | Array) -> list[Standing]:
    """Orders a set of documents, given as positions in `run.entries`, the leading one first.

    The leading one is cited by the most of the set. A tie goes to the one that the most of the run cite, and then to
    the one that was given first.
    """
    network, given = network_of(run), np.fromiter(documents, np.int64)
    works, size = network.works[given], len(network.works)
    here = np.bincount(network.among(given)[1], minlength=size)[works]
    overall = np.bincount(network.cited, minlength=size)[works]
    order = np.lexsort((-overall, -here))
    return list(map(Standing, given[order].tolist(), here[order].tolist(), overall[order].tolist()))


def citing_mentions(run: Run, document: int) -> list[Mention]:
    """Every place at which another work of the run cites this document, by citing document and then by offset."""
    return run.recent(("citing mentions", document), lambda: _read_mentions(run, document))


def _read_mentions(run: Run, document: int) -> list[Mention]:
    holders, positions, works = holders_of(run), positions_by_key(run), works_of(run)
    copies = np.flatnonzero(works == works[document])
    identifiers = sorted({each for copy in copies for each in holders.identifiers[run.entries[copy].key]})

    def is_meant(mention: Mention) -> bool:
        held = holders.find(mention.citation)
        return held is not None and works[positions[held.key]] == works[document]

    def is_by_another(mention: Mention) -> bool:
        return mention.document in positions and works[positions[mention.document]] != works[document]

    return [mention for mention in pinned_mentions_of(run, identifiers) if is_by_another(mention) and is_meant(mention)]


def paragraph_mentions(run: Run, document: int) -> dict[int, list[Mention]]:
    """The `citing_mentions` of each paragraph or article, by the offset at which it starts.

    A citation of a range, such as "§§ 131-40", is one of each paragraph in it. One with no pinpoint is of none.
    """
    entry, finder = run.entries[document], PinFinder(run)
    found: dict[int, list[Mention]] = defaultdict(list)
    for mention in citing_mentions(run, document):
        for offset in finder.offsets(mention.citation, entry):
            found[offset].append(mention)
    return dict(sorted(found.items()))


def paragraph_counts(run: Run, document: int) -> dict[int, int]:
    """How many documents cite each paragraph or article, by the offset at which it starts. Uncited ones are absent."""
    positions, works = positions_by_key(run), works_of(run)
    return {
        offset: len({works[positions[mention.document]] for mention in mentions})
        for offset, mentions in paragraph_mentions(run, document).items()
    }
