"""Builds the table "Who has it", which shows for each document and each unit of a map the passages in that unit."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import Mask, masked
from engine.browsing.passages import Passage, joined_passages
from engine.browsing.units import Unit, map_at, show, unit_rows
from engine.workspace.workspace import Run

NONE_FOUND = (
    "An empty cell means “none found”: lexmap placed no passage of that document there. "
    "The document may still deal with it, in other words or within a passage on something else."
)


@dataclass(frozen=True)
class WhoHas:
    """A table of documents by the units of one map."""

    run: Run
    path: str
    mask: Mask
    units: list[Unit]
    """The columns: the commonest first and mixed ones last. Units that are empty or set aside are left out."""
    documents: Array
    """The rows: every document with a chosen segment, as a position in `run.entries`, sorted by title."""

    def cells(self, document: int) -> list[list[Passage]]:
        """For each of `units`, the document's passages in it. Those that follow each other are joined."""
        rows = masked(np.array(self.run.space.document_rows(document), int), self.mask)
        found: dict[str, list[Passage]] = {unit.path: [] for unit in self.units}
        for passage in joined_passages(self.run, rows, self.path.count("(") + 1):
            found.get(passage.unit, []).append(passage)
        return list(found.values())


def who_has(run: Run, path: str = "", mask: Mask = None) -> WhoHas:
    """The table for the map at `path`."""
    map_at(run, path)
    units = [unit for unit in show(run, path, mask) if unit.segments and not unit.is_aside]
    units.sort(key=lambda unit: (bool(unit.kind), -unit.documents, unit.title))
    return WhoHas(run, path, mask, units, _by_title(run, _documents_in(run, "", mask)))


def having_and_lacking(run: Run, path: str, mask: Mask = None) -> tuple[Array, Array]:
    """Splits the documents with a chosen segment into those that have one in this unit and those that do not.

    Both arrays hold positions in `run.entries`, sorted by title.
    """
    having = _documents_in(run, path, mask)
    return _by_title(run, having), _by_title(run, np.setdiff1d(_documents_in(run, "", mask), having))


def pinpoints_of(listed: Sequence[Passage]) -> str:
    """The passages' pinpoints in one line, such as "paras 12–15; para 30". It is empty if they have none."""
    return "; ".join(dict.fromkeys(filter(None, (passage.pinpoint_and_speaker for passage in listed))))


def _documents_in(run: Run, path: str, mask: Mask) -> Array:
    return np.unique(run.space.segments.documents[unit_rows(run, path, mask)])


def _by_title(run: Run, documents: Array) -> Array:
    entries = run.entries
    return np.array(sorted(documents.tolist(), key=lambda n: (entries[n].title or entries[n].file).casefold()), int)
