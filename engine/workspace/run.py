"""One immutable hierarchy, with the settings, documents and ontology version that made it."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from engine.arrays import Array
from engine.errors import LexmapError
from engine.labels.labellers import Labeller, UnitLabels
from engine.ontology.concepts import Ontology
from engine.recent import Recent
from engine.settings import Settings
from engine.som.maps import Hierarchy
from engine.som.paths import UnitPath, format_path
from engine.vectors.space import Space
from engine.workspace.documents import DocumentInfo

if TYPE_CHECKING:
    from engine.workspace.workspace import Workspace

T = TypeVar("T")
MEMOS = 64


class Size(NamedTuple):
    documents: int = 0
    segments: int = 0
    maps: int = 0
    units: int = 0
    depth: int = 0


@dataclass(frozen=True)
class RunRecord:
    mode: str
    """"fresh"; "warm", retrained from the parent's maps; or "extended", with documents placed on them or taken off."""
    parent: int | None
    ontology: int | None
    settings: Settings
    collection: str
    space: str
    hierarchy: str
    size: Size = field(default_factory=Size)
    id: int = 0
    """0 until the run is saved."""
    name: str = ""
    created: str = ""

    @staticmethod
    def from_row(row: sqlite3.Row) -> "RunRecord":
        parsed: dict[str, Any] = {
            "settings": Settings(**json.loads(row["settings"])),
            "size": Size(*json.loads(row["size"])),
        }
        return RunRecord(**(dict(row) | parsed))


class Run:
    """Its arrays are mapped from disk when first used."""

    def __init__(self, workspace: "Workspace", record: RunRecord) -> None:
        self.workspace, self.record = workspace, record
        self.id, self.settings = record.id, record.settings
        self.labelled: dict[tuple[str, UnitPath], list[UnitLabels]] = {}
        """The labels found so far. Runs with the same maps may share them."""
        self._memos: Recent[Any, tuple[threading.Lock, list[Any]]] = Recent(MEMOS)
        self._memos_lock = threading.Lock()

    def __repr__(self) -> str:
        return f"<Run {self.id} of {self.workspace.name}: {self.record.size}>"

    @cached_property
    def space(self) -> Space:
        return self.workspace.arrays.load(Space, self.record.space)

    @cached_property
    def hierarchy(self) -> Hierarchy:
        return self.workspace.arrays.load(Hierarchy, self.record.hierarchy)

    @cached_property
    def ontology(self) -> Ontology:
        return self.workspace.ontology(self.record.ontology)

    @cached_property
    def document_index(self) -> dict[str, int]:
        """Each document's position in `space.documents`."""
        return {id: index for index, id in enumerate(self.space.documents)}

    @property
    def entries(self) -> list[DocumentInfo]:
        """In the order of `space.documents`."""
        return self.memo(
            "entries", lambda: list(map(self.workspace.documents.entries().__getitem__, self.space.documents))
        )

    @cached_property
    def places(self) -> Array:
        """Where each segment starts in the collection: its document's key plus its start."""
        keys = np.array([entry.key for entry in self.entries], np.int64)
        return keys[self.space.segments.documents] + self.space.segments.starts

    def rows_at(self, places: Array) -> Array:
        """The segment that holds each place in the collection, or -1. So runs with other segments can be compared."""
        order = self.memo("order", lambda: np.argsort(self.places))
        rows = order[np.maximum(self.places[order].searchsorted(places, side="right") - 1, 0)]
        into, segments = places - self.places[rows], self.space.segments
        return np.where((into >= 0) & (into < segments.ends[rows] - segments.starts[rows]), rows, -1)

    def memo(self, key: Any, compute: Callable[[], T]) -> T:
        """Remembers the latest few results that depend only on this run and its documents' metadata.

        Threads that want the same result wait for the first to compute it.
        """
        key = (self.workspace.documents.revision, key)
        with self._memos_lock:
            turn, result = self._memos[key] = self._memos.pop(key, (threading.Lock(), []))
        with turn:
            if not result:
                result.append(compute())
        return result[0]

    def labels(self, path: UnitPath, settings: Settings | None = None) -> list[UnitLabels]:
        """For each unit of the map at `path`, under the run's own label settings or under those given."""
        labelling = _labelling(settings or self.settings)
        if (labelling, path) not in self.labelled:
            stored = self.workspace.database.value(
                "SELECT units FROM labels WHERE hierarchy = ? AND labelling = ? AND path = ?",
                self.record.hierarchy, labelling, format_path(path),
            )  # fmt: skip
            self.labelled[labelling, path] = (
                [UnitLabels(*unit) for unit in json.loads(stored)] if stored else self._label(path, settings)
            )
        return self.labelled[labelling, path]

    def _label(self, path: UnitPath, settings: Settings | None) -> list[UnitLabels]:
        above = (self.hierarchy.locate(path[:depth]) for depth in range(1, len(path) + 1))
        titles = {self.labels(holder.path, settings)[unit].title for holder, unit in above}
        taken = frozenset(title for title in titles if title is not None)
        return self.labeller(settings).label(self.hierarchy.maps[path], taken)

    def labeller(self, settings: Settings | None = None) -> Labeller:
        return self.memo(("labeller", settings), lambda: Labeller(self.space, settings or self.settings))

    def count(self) -> Size:
        """From the arrays. A saved run has it in its record."""
        space, maps = self.space, self.hierarchy.maps
        units = sum(grid.units for grid in maps.values())
        return Size(len(space.documents), len(space.segments), len(maps), units, self.hierarchy.depth)

    def store_labels(self, paths: Iterable[UnitPath]) -> None:
        key = (self.record.hierarchy, _labelling(self.settings))
        labels = [(*key, format_path(path), json.dumps(self.labels(path))) for path in paths]
        with self.workspace.database.transaction() as connection:
            connection.executemany("INSERT OR IGNORE INTO labels VALUES (?, ?, ?, ?)", labels)

    def save(self, name: str = "", labelled: bool = True) -> "Run":
        """Stores a draft and makes it current, in one transaction. Gives the stored run."""
        workspace, record, maps = self.workspace, self.record, self.hierarchy.maps
        paths = list(maps) if labelled else [()]
        for path in paths:
            self.labels(path)
        with workspace.locked():
            if not workspace.documents.entries().keys() >= set(self.space.documents):
                raise LexmapError("A document of this map has just been purged. Make the map again.")
            workspace.arrays.save(record.space, self.space)
            workspace.arrays.save(record.hierarchy, self.hierarchy)
            with workspace.database.transaction():
                self.store_labels(paths)
                id = workspace.database.write(
                    "INSERT INTO runs (name, mode, parent, ontology, settings, collection, space, hierarchy, size) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    name, record.mode, record.parent, record.ontology, json.dumps(asdict(self.settings)),
                    record.collection, record.space, record.hierarchy, json.dumps(self.count()),
                )  # fmt: skip
                workspace.make_current(id)
        return workspace.run(id)


def _labelling(settings: Settings) -> str:
    return json.dumps(settings.of("labels"))
