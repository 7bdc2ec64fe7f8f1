"""Builds the table "Who has it", which shows for each document and each unit of a map the passages in that unit."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import Mask, masked
from engine.browsing.overlays import all_of
from engine.browsing.passages import Passage, joined_passages
from engine.browsing.translations import one_of_each, versions_of, works
from engine.browsing.units import Unit, map_at, show, unit_rows
from engine.languages.names import language_name
from engine.languages.words import fold
from engine.workspace.workspace import Run

WHAT_CELLS_MEAN = (
    "A filled cell names passages that lexmap placed there by their wording, so read them before you rely on it. "
    "An empty cell means “none found”."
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
    """The rows: positions in `run.entries`, sorted by title. Documents whose cells are all empty come last."""

    def cells(self, document: int) -> list[list[Passage]]:
        """For each of `units`, the document's passages in it. Those that follow each other are joined.

        Where it has none, they are those of the first of its language versions that has.
        """
        cells = self._own_cells(document)
        for version in versions_of(self.run, document):
            if version != document:
                cells = [own or theirs for own, theirs in zip(cells, self._own_cells(version), strict=True)]
        return cells

    def borrowed(self, document: int, cell: Sequence[Passage]) -> str:
        """Such as "in the German version", if the cell's passages are not the document's own. Else ""."""
        is_own = not cell or cell[0].document.id == self.run.entries[document].id
        return "" if is_own else f"in the {language_name(cell[0].document.language)} version"

    def _own_cells(self, document: int) -> list[list[Passage]]:
        rows = masked(np.array(self.run.space.document_rows(document), int), self.mask)
        found: dict[str, list[Passage]] = {unit.path: [] for unit in self.units}
        for passage in joined_passages(self.run, rows, self.path.count("(") + 1):
            found.get(passage.unit, []).append(passage)
        return list(found.values())


def who_has(run: Run, path: str = "", mask: Mask = None, hits: Mask = None) -> WhoHas:
    """The table for the map at `path`. Each document with a segment in `mask` has a row, and only `hits` fill cells."""
    map_at(run, path)
    found = all_of(mask, hits)
    units = [unit for unit in show(run, path, found) if unit.segments and not unit.is_aside]
    units.sort(key=lambda unit: (bool(unit.kind), -unit.documents, unit.title))
    rows = np.concatenate([np.empty(0, int), *(unit_rows(run, unit.path, found) for unit in units)])
    return WhoHas(run, path, found, units, np.concatenate(having_and_lacking(run, rows, mask)))


def caution(run: Run) -> str:
    """Why "none found" is not "none"."""
    said = "A document may still deal with it, in other words or within a passage on something else."
    has_languages = len(run.languages) > 1 and not run.space.model
    return said + " Passages in different languages seldom meet, and this collection has several." * has_languages


def having_and_lacking(run: Run, rows: Array, mask: Mask = None) -> tuple[Array, Array]:
    """Splits the documents with a segment in `mask` into those that have one of these `rows` and those that do not.

    Both arrays hold positions in `run.entries`, sorted by title. Of language versions they hold one, and a document
    lacks the rows only if all its versions do.
    """
    owners = run.space.segments.documents
    having, chosen = np.unique(owners[rows]), np.unique(owners[unit_rows(run, "", mask)])
    lacking = chosen[~np.isin(works(run)[chosen], works(run)[having])]
    return _by_title(run, one_of_each(run, having)), _by_title(run, one_of_each(run, lacking))


def pinpoints_of(listed: Sequence[Passage]) -> str:
    """The passages' pinpoints in one line, such as "paras 12–15; para 30". It is empty if they have none."""
    return "; ".join(dict.fromkeys(filter(None, (passage.pinpoint_and_speaker for passage in listed))))


def _by_title(run: Run, documents: Array) -> Array:
    entries = run.entries
    return np.array(sorted(documents.tolist(), key=lambda n: fold(entries[n].title or entries[n].file)), int)
