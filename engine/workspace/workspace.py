"""An open workspace and its open runs. Each refers to the other, so they share this module."""

import shutil
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import TypeVar

import numpy as np
from filelock import FileLock, Timeout

from engine.arrays import Array
from engine.corpus.files import as_text
from engine.errors import JustPurged, LexmapError
from engine.labels.inherited import Inherited, handed_down
from engine.labels.labellers import Labeller, titles_above
from engine.labels.spoken import Spoken, by_frequency
from engine.labels.unit_labels import UnitLabels
from engine.ontology.concepts import Ontology
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.shell import for_shell
from engine.som.maps import Hierarchy, Map
from engine.som.paths import UnitPath
from engine.vectors.space import Space
from engine.vectors.space_change import SpaceChange
from engine.workspace.array_store import ArrayStore
from engine.workspace.cache import Cache
from engine.workspace.database import FILE, Database
from engine.workspace.documents import DocumentInfo, Documents
from engine.workspace.identities import Identities
from engine.workspace.label_table import INHERITED, Labels, LabelTable, labelling
from engine.workspace.memos import Memos
from engine.workspace.migrations import upgrade
from engine.workspace.ontology_table import OntologyTable
from engine.workspace.origins import Origins
from engine.workspace.privacy import make_private
from engine.workspace.run_table import RunRecord, RunTable, Size
from engine.workspace.state import State
from engine.workspace.trace_table import TraceTable

T = TypeVar("T")
LOCK = "lexmap.lock"
OPEN_RUNS = 4
RECENT_ANSWERS = 64


class Workspace:
    """A folder with one collection, its runs, and what people wrote about them.

    It is safe to share between threads, and to open in several processes.
    """

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).expanduser().resolve()
        if not self.exists(self.path):
            command = f"lexmap build FOLDER --workspace {for_shell(path)}"
            raise LexmapError(f"{path} is not a workspace. Make one with: {command}")
        self.database = Database(self.path)
        upgrade(self.database)
        # This read opens the connection, by which `discard_if_unused` in another process sees the workspace in use.
        self.database.state(State.NAME)
        self.documents = Documents(self.database)
        self.identities = Identities(self.database)
        self.origins = Origins(self.database)
        self.traces = TraceTable(self.database)
        self.ontologies = OntologyTable(self.database)
        self.run_table = RunTable(self.database)
        self.label_table = LabelTable(self.database)
        self.arrays = ArrayStore(self.path / "arrays", lambda key: key in self.run_table.array_keys())
        self.cache = Cache(self.path / "cache")
        self._lock = FileLock(self.path / LOCK, mode=0o600)
        self._open_run = lru_cache(OPEN_RUNS)(lambda record: Run(self, record))

    @staticmethod
    def exists(path: Path) -> bool:
        return (path / FILE).is_file()

    @classmethod
    def of(cls, workspace: "str | PathLike[str] | Workspace") -> "Workspace":
        return workspace if isinstance(workspace, Workspace) else cls(workspace)

    @classmethod
    def create(cls, path: str | PathLike[str]) -> "Workspace":
        """Opens the workspace at this path, making an empty one if there is none."""
        folder = Path(path).expanduser().resolve()
        if not cls.exists(folder):
            if folder.is_file() or any(not entry.name.startswith((".", "lexmap.")) for entry in folder.glob("*")):
                raise LexmapError(f"{path} holds other files. Give a new or empty folder as the workspace.")
            folder.mkdir(0o700, parents=True, exist_ok=True)
            make_private(folder)
            with FileLock(folder / LOCK, mode=0o600):
                if not cls.exists(folder):
                    Database(folder).create()
        return cls(folder)

    @property
    def name(self) -> str:
        """What the collection is called on screen."""
        return self.database.state(State.NAME) or as_text(self.path.name).removesuffix(".lexmap")

    def rename(self, name: str) -> None:
        self.database.set_state(State.NAME, as_text(name))

    @property
    def holds_vectors(self) -> bool:
        """Whether the collection came as SOMLib vectors, and so has no text."""
        return self.database.state(State.GIVEN_TERMS) is not None

    def runs(self, map: str = "subjects") -> list[RunRecord]:
        """The records of the runs that have this map, oldest first. Every run has a subject map."""
        return self.run_table.all(map)

    @property
    def current(self) -> int | None:
        """The id of the current run, if there is a run."""
        return self.database.state(State.CURRENT_RUN)

    def run(self, run: int | str | None = None, map: str = "subjects") -> "Run":
        """Opens a run by its id or name, or by default the current run."""
        if (wanted := self.current if run in (None, "") else run) is None:
            raise LexmapError("This workspace has no map yet. Add documents, or run: lexmap build")
        return self._open_run(self.run_table.find(wanted, map))

    def documents_of(self, record: RunRecord) -> list[str]:
        """A saved run's `space.documents`, without opening the rest of its arrays."""
        return self.arrays.load_field(record.space, "documents")

    def make_current(self, run: int) -> None:
        with self.database.transaction():
            self.database.set_state(State.CURRENT_RUN, self.run(run).id)

    def save(self, run: "Run", name: str = "", labelled: bool = True, beside: int | None = None) -> "Run":
        """Stores an unsaved run and makes it current, in one transaction. Returns the stored run.

        Unless `labelled`, only the top map's labels are stored, and the others are computed when they are asked for.
        `beside` is the id of a saved run with the same documents and ontology. The new run takes over from it the map
        that it lacks itself: the point map or the subject map.
        """
        with self._storing(run, labelled) as record:
            id = self.run_table.insert(replace(record, name=name))
            if beside is not None:
                self.run_table.share_maps(self.run(beside).id, id)
            self.make_current(id)
        return self.run(id, record.map)

    def add_map(self, id: int, run: "Run") -> None:
        """Stores an unsaved run as the point map of the saved run with this id."""
        with self._storing(run, labelled=True) as record:
            self.run_table.add_map(self.run(id).id, record)

    @contextmanager
    def _storing(self, run: "Run", labelled: bool) -> Iterator[RunRecord]:
        """Saves the run's arrays and labels, and yields its record for the caller to store in the same transaction."""
        record, labels = run.record, run.labels_of(run.hierarchy.maps if labelled else [()])
        with self.locked():
            if not self.documents.entries().keys() >= set(run.space.documents):
                raise JustPurged
            self.arrays.save(record.space, run.space)
            self.arrays.save(record.hierarchy, run.hierarchy)
            with self.database.transaction():
                self.label_table.store(record.hierarchy, labels)
                yield replace(record, size=run.count())

    @contextmanager
    def locked(self, progress: Progress = silent) -> Iterator[bool]:
        """Takes the lock on which builds wait for each other. Readers and people's remarks never need it.

        The lock is re-entrant, and this yields whether it is the outermost hold. To change the collection or its
        runs, use `collection.recovery.writing`, which also clears up.
        """
        self.database.refuse_if_read_only()
        while True:
            try:
                self._lock.acquire(timeout=0.2)
                break
            except Timeout:
                progress("Waiting for another build", 0, 0)
        try:
            yield self._lock.lock_counter == 1
        finally:
            self._lock.release()

    def sweep(self) -> bool:
        """Deletes the arrays that no run has, and returns whether all are gone. The caller must hold the lock."""
        return self.arrays.sweep(self.run_table.array_keys())

    def close(self) -> None:
        self._open_run.cache_clear()
        self.database.close()

    def discard_if_unused(self) -> None:
        """Destroys a workspace that has no run and that nobody else has open, as after a first build that failed."""
        with suppress(Timeout), self._lock.acquire(timeout=0):
            if self.runs() or not self.database.is_open_here_alone():
                return
            self.close()
            self.database.file.unlink()
        if not self.exists(self.path):
            self.destroy()

    def destroy(self) -> None:
        """Deletes what lexmap put into the folder, and the folder if that was all."""
        self.close()
        self.database.close_everywhere()
        self.cache.clear()
        shutil.rmtree(self.arrays.folder, ignore_errors=True)
        with suppress(OSError):
            for file in (*self.path.glob(f"{FILE}*"), self.path / LOCK):
                file.unlink(missing_ok=True)
            self.path.rmdir()


class Run:
    """One hierarchy, with the settings, documents and ontology version that made it. It never changes.

    A saved run maps its arrays from disk when they are first used. An unsaved one is given its `space` and
    `hierarchy`. Runs with the same maps may be given the same `labels`, to which each adds what it computes.
    """

    def __init__(
        self,
        workspace: Workspace,
        record: RunRecord,
        *,
        space: Space | None = None,
        hierarchy: Hierarchy | None = None,
        labels: Labels | None = None,
    ) -> None:
        self.workspace, self.record = workspace, record
        self.id, self.settings = record.id, record.settings
        self.known_labels: Labels = {} if labels is None else labels
        self.language = ""
        """The language that the reader wants titles and labels in; "" for the commonest. See `in_language`."""
        self._in_languages: dict[str, Run] = {}
        self._inherited: dict[UnitPath, Inherited] = {}
        self._space, self._hierarchy = space, hierarchy
        self._memos, self._recent = Memos(), Memos(RECENT_ANSWERS)

    def __repr__(self) -> str:
        return f"<Run {self.id} of {self.workspace.name}: {self.record.size}>"

    @property
    def space(self) -> Space:
        self._space = self._space or self.workspace.arrays.load(Space, self.record.space)
        return self._space

    @property
    def hierarchy(self) -> Hierarchy:
        self._hierarchy = self._hierarchy or self.workspace.arrays.load(Hierarchy, self.record.hierarchy)
        return self._hierarchy

    @cached_property
    def ontology(self) -> Ontology:
        return self.workspace.ontologies.load(self.record.ontology)

    @cached_property
    def document_index(self) -> dict[str, int]:
        """Each document's position in `space.documents`, by id."""
        return {id: index for index, id in enumerate(self.space.documents)}

    @property
    def entries(self) -> list[DocumentInfo]:
        """The run's documents, in the order of `space.documents`."""
        return self.memo("entries", self._look_up_entries)

    def _look_up_entries(self) -> list[DocumentInfo]:
        try:
            return list(map(self.workspace.documents.entries().__getitem__, self.space.documents))
        except KeyError:
            raise JustPurged from None

    @property
    def languages(self) -> list[str]:
        """The codes of the languages of the run's documents, the commonest first."""
        return self.memo("own languages", lambda: by_frequency(entry.language for entry in self.entries))

    @property
    def spoken(self) -> Spoken:
        """The language of each segment."""
        languages = (entry.language for entry in self.entries)
        return self.memo("spoken", lambda: Spoken(list(languages), self.space.segments.documents))

    def in_language(self, code: str | None) -> "Run":
        """The same run for a reader of this language, such as "de". One that no document has changes nothing."""
        code = code if code and code in self.languages[1:] else ""
        if code == self.language:
            return self
        if code not in self._in_languages:
            other = copy(self)
            other.language = code
            self._in_languages[code] = other
        return self._in_languages[code]

    def version_of(self, id: str) -> DocumentInfo | None:
        """The run's version of the document that has, or once had, this id."""
        if id in self.document_index:
            return self.entries[self.document_index[id]]
        by_identity = self.memo("identities", lambda: {entry.identity: entry for entry in self.entries})
        return by_identity.get(self.workspace.identities.of(id) or "")

    def shares_documents(self, ids: Iterable[str]) -> bool:
        """Whether the run has any of these documents, in any version."""
        return any(map(self.version_of, ids))

    @cached_property
    def places(self) -> Array:
        """Where each segment starts in the collection: its document's key plus its start."""
        keys = np.array([entry.key for entry in self.entries], np.int64)
        return keys[self.space.segments.documents] + self.space.segments.starts

    @property
    def regions(self) -> Array:
        """The region of each unit of the top map, from 0. Empty if that has no regions."""
        return np.array([named.region for named in self.labels(()) if named.region is not None], int)

    def rows_at(self, places: Array) -> Array:
        """For each place in the collection (a document's key plus an offset), the row of its segment, or -1."""
        order, ascending = self.memo("sorted places", lambda: (np.argsort(self.places), np.sort(self.places)))
        rows = order[np.maximum(ascending.searchsorted(places, side="right") - 1, 0)]
        into, segments = places - self.places[rows], self.space.segments
        return np.where((into >= 0) & (into < segments.ends[rows] - segments.starts[rows]), rows, -1)

    def memo(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Caches `compute()` under `key` until the stored documents change. Nothing is evicted, so keys must be few."""
        return self._memos.get(key, compute, self.workspace.documents.revision)

    def recent(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Like `memo`, but keeps only the `RECENT_ANSWERS` last used values. Use it for keys such as search queries."""
        return self._recent.get(key, compute, self.workspace.documents.revision)

    def labels(self, path: UnitPath, settings: Settings | None = None) -> list[UnitLabels]:
        """The labels of each unit of the map at `path`, under the run's own label settings or under those given."""
        key = (labelling(settings or self.settings), path)
        if key not in self.known_labels:
            stored = self.workspace.label_table.load(self.record.hierarchy, *key)
            self.known_labels[key] = stored or self._label(path, settings or self.settings)
        return self.known_labels[key]

    def shown_labels(self, path: UnitPath) -> list[UnitLabels]:
        """The run's own `labels`, in the reader's `language` wherever a unit has enough text in it."""
        if self.language not in self.languages:
            return self.labels(path)

        def relabel() -> list[UnitLabels]:
            above = titles_above(self.hierarchy, path, self.shown_labels)
            return self.labeller().relabel(self.hierarchy.maps[path], self.labels(path), self.language, above)

        return self.memo(("labels in", self.language, path), relabel)

    def _label(self, path: UnitPath, settings: Settings) -> list[UnitLabels]:
        inherited = self._inherited.get(path) or self.workspace.label_table.inherited(self.record.hierarchy, path)
        made_under, units = inherited or (None, None)
        return self.labeller(settings).label_within(
            self.hierarchy, path, lambda above: self.labels(above, settings), units, made_under == labelling(settings)
        )

    def inherit(self, parent: "Run", change: SpaceChange, grid: Map) -> None:
        """Lets one map of this unsaved run take over the parent's titles. They are saved with the run."""
        old = parent.hierarchy.maps.get(grid.path)
        if parent.languages[:1] != self.languages[:1] and len(self.languages) > 1:
            return  # The parent's titles are in what is no longer the commonest language.
        if old and (units := handed_down(parent.labels(grid.path), old, grid, change)):
            self._inherited[grid.path] = Inherited(labelling(parent.settings), units)

    def labels_of(self, paths: Iterable[UnitPath]) -> Labels:
        """The labels of these maps, and all that the run has inherited, in the form in which they are stored."""
        inherited = {(INHERITED + one.labelling, path): one.units for path, one in self._inherited.items()}
        return inherited | {(labelling(self.settings), path): self.labels(path) for path in paths}

    def labeller(self, settings: Settings | None = None) -> Labeller:
        return self.recent(("labeller", settings), lambda: Labeller(self.space, settings or self.settings, self.spoken))

    def taus(self, settings: Settings | None = None) -> tuple[float, float]:
        """τ1 and τ2 of the run's settings or of those given, with the defaults for its size filled in."""
        return (settings or self.settings).taus(len(self.hierarchy.top.rows), len(self.space.documents))

    def count(self) -> Size:
        """Counts from the arrays. A saved run has the result in `record.size`."""
        space, maps = self.space, self.hierarchy.maps
        units = sum(grid.units for grid in maps.values())
        return Size(len(space.documents), len(space.segments), len(maps), units, self.hierarchy.depth)
