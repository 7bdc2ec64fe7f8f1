"""Which of a run's documents cite which."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.browsing.holders import holders_of
from engine.browsing.mentions import TARGETED
from engine.browsing.translations import works as first_translations
from engine.corpus.document import Citation
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Network:
    """The citations between a run's works.

    A *work* is a decision or an act together with its duplicates and translations. It is named by the position of its
    first document in `run.entries`. No work cites itself.
    """

    works: Array
    """For each document of the run, its work."""
    citing: Array
    cited: Array
    """The work `citing[n]` cites the work `cited[n]`. Each pair is here once."""

    def among(self, documents: Array) -> tuple[Array, Array]:
        """The same as `citing` and `cited`, for the pairs of which both works have one of these documents."""
        chosen = np.zeros(len(self.works), bool)
        chosen[self.works[documents]] = True
        inside = chosen[self.citing] & chosen[self.cited]
        return self.citing[inside], self.cited[inside]

    def one_of_each(self, documents: Array) -> Array:
        """These documents in their order, without those whose work has come before."""
        return documents[np.sort(np.unique(self.works[documents], return_index=True)[1])]


def network_of(run: Run) -> Network:
    return run.memo("network of citations", lambda: _read_network(run))


def works_of(run: Run) -> Array:
    """The same as `Network.works`, for which no citation has to be read."""
    return run.memo("works", lambda: _find_works(run))


def positions_by_key(run: Run) -> dict[int, int]:
    """Each document's position in `run.entries`, by its key."""
    return run.memo("positions by key", lambda: {entry.key: index for index, entry in enumerate(run.entries)})


def _find_works(run: Run) -> Array:
    holders, entries = holders_of(run), run.entries
    first_copies: dict[str, int] = {}
    earlier_holders: dict[str, list[int]] = defaultdict(list)
    works: list[int] = []
    translated = first_translations(run).tolist()
    for index, entry in enumerate(entries):
        identifiers = holders.identifiers[entry.key]
        namesakes = (other for identifier in identifiers for other in earlier_holders[identifier])
        versions = [other for other in namesakes if holders.are_versions(entry, entries[other])]
        first = min([first_copies.setdefault(entry.fingerprint or entry.id, index), translated[index], *versions])
        works.append(index if first == index else works[first])
        if first == index or not versions:
            for identifier in identifiers:
                earlier_holders[identifier].append(index)
    return np.array(works, np.int64)


def citations_within(run: Run) -> Iterator[tuple[Citation, list[int]]]:
    """Each way in which an identifier of the run's documents is cited, with the positions of the citing documents."""
    positions = positions_by_key(run)
    identifiers = sorted({identifier for own in holders_of(run).identifiers.values() for identifier in own})
    rows = run.workspace.database.rows(
        f"SELECT kind, value, date, json_group_array(DISTINCT document) FROM {TARGETED} GROUP BY value, date, kind",
        json.dumps(identifiers),
    )
    for kind, target, date, keys in rows:
        citers = [positions[key] for key in json.loads(keys) if key in positions]
        yield Citation(0, 0, kind, "", target, date=date), citers


def _read_network(run: Run) -> Network:
    holders, positions, works = holders_of(run), positions_by_key(run), works_of(run)
    citing: list[int] = []
    cited: list[int] = []
    for citation, citers in citations_within(run):
        if held := holders.find(citation):
            citing += citers
            cited += [positions[held.key]] * len(citers)
    pairs = np.unique(works[citing] * len(works) + works[cited])
    citing_works, cited_works = np.divmod(pairs, len(works))
    are_two = citing_works != cited_works
    return Network(works, citing_works[are_two], cited_works[are_two])
