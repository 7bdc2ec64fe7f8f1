"""What the database says of each run. The arrays themselves are in the `ArrayStore`."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from engine.errors import LexmapError
from engine.settings import Settings
from engine.workspace.database import Database
from engine.workspace.packing import digest

_SELECT = (
    "SELECT id, name, created, ontology, collection, mode, parent, settings, space, hierarchy, size "
    "FROM runs JOIN run_maps ON run = id"
)


class MissingMap(LexmapError):
    """The run exists, but its point map has not been made yet."""


class Size(NamedTuple):
    documents: int = 0
    segments: int = 0
    maps: int = 0
    units: int = 0
    depth: int = 0


@dataclass(frozen=True)
class RunRecord:
    """A run with one of its two maps. The records of both share id, name, created, collection and ontology."""

    mode: str
    """It is "fresh", "warm" (retrained from the parent's maps) or "extended" (documents added to them or taken off)."""
    parent: int | None
    ontology: int | None
    settings: Settings
    collection: str
    """The `collection_key` of its documents."""
    space: str
    """The key of its `Space` in the array store."""
    hierarchy: str
    """The key of its `Hierarchy` in the array store."""
    size: Size = field(default_factory=Size)
    id: int = 0
    """0 until the run is saved."""
    name: str = ""
    created: str = ""

    @property
    def map(self) -> str:
        return self.settings.map


def collection_key(documents: Iterable[str]) -> str:
    """A digest of document ids, which is equal for runs of the same documents."""
    return digest("collection", sorted(documents))


class RunTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, map: str | None) -> list[RunRecord]:
        """The runs that have this map, oldest first. With None, a record for each map of each run."""
        rows = self._database.rows(f"{_SELECT} WHERE map = coalesce(?, map) ORDER BY id, map DESC", map)
        return [_record(row) for row in rows]

    def has(self, run: int, map: str) -> bool:
        return bool(self._database.value("SELECT 1 FROM run_maps WHERE run = ? AND map = ?", run, map))

    def find(self, run: int | str, map: str) -> RunRecord:
        """The record of the run with this id, or else of the latest run with this name."""
        id = self._database.value(
            "SELECT id FROM runs WHERE ?1 IN (CAST(id AS TEXT), name) ORDER BY CAST(id AS TEXT) = ?1 DESC, id DESC",
            str(run),
        )
        if id is None:
            raise LexmapError(f'There is no run "{str(run)[:40]}". `lexmap runs` lists them.')
        if (row := self._database.row(f"{_SELECT} WHERE id = ? AND map = ?", id, map)) is None:
            raise MissingMap(f"Run {id} has no point map yet. Choose Points in Explore, and it is made.")
        return _record(row)

    def was_deleted(self, id: str) -> bool:
        """Whether there once was a run with this id. Ids are never used again."""
        issued = self._database.value("SELECT seq FROM sqlite_sequence WHERE name = 'runs'") or 0
        is_there = self._database.value("SELECT 1 FROM runs WHERE CAST(id AS TEXT) = ?", id)
        return not is_there and id in map(str, range(1, issued + 1))

    def latest_id(self) -> int:
        return self._database.value("SELECT max(id) FROM runs") or 0

    def array_keys(self) -> list[str]:
        return self._database.column("SELECT space FROM run_maps UNION SELECT hierarchy FROM run_maps")

    def insert(self, record: RunRecord) -> int:
        """Returns the new run's id."""
        with self._database.transaction():
            id = self._database.write(
                "INSERT INTO runs (name, ontology, collection) VALUES (?, ?, ?)",
                record.name, record.ontology, record.collection,
            )  # fmt: skip
            self.add_map(id, record)
        return id

    def add_map(self, run: int, record: RunRecord) -> None:
        """Stores a map of a run. If the run has that map already, nothing changes."""
        self._database.write(
            "INSERT OR IGNORE INTO run_maps VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            run, record.map, record.mode, record.parent, json.dumps(asdict(record.settings)), record.space,
            record.hierarchy, json.dumps(record.size),
        )  # fmt: skip

    def share_maps(self, giver: int, run: int) -> None:
        """Gives a run those of the giver's maps that it lacks."""
        self._database.write(
            "INSERT OR IGNORE INTO run_maps SELECT ?, map, mode, parent, settings, space, hierarchy, size "
            "FROM run_maps WHERE run = ?",
            run, giver,
        )  # fmt: skip

    def delete_map(self, run: int, map: str) -> None:
        self._database.write("DELETE FROM run_maps WHERE run = ? AND map = ?", run, map)

    def rename(self, run: int, name: str) -> None:
        self._database.write("UPDATE runs SET name = ? WHERE id = ?", " ".join(name.split())[:200], run)

    def replace_arrays(self, record: RunRecord) -> None:
        """Points a saved run at other arrays. Only a purge does that."""
        self._database.write("UPDATE runs SET collection = ? WHERE id = ?", record.collection, record.id)
        self._database.write(
            "UPDATE run_maps SET space = ?, hierarchy = ?, size = ? WHERE run = ? AND map = ?",
            record.space, record.hierarchy, json.dumps(record.size), record.id, record.map,
        )  # fmt: skip

    def delete(self, run: int) -> bool:
        """Deletes a run and returns True. If a study uses the run, it deletes nothing and returns False."""
        try:
            self._database.write("DELETE FROM runs WHERE id = ?", run)
        except sqlite3.IntegrityError:
            return False
        return True


def _record(row: sqlite3.Row) -> RunRecord:
    parsed: dict[str, Any] = {
        "settings": Settings(**json.loads(row["settings"])),
        "size": Size(*json.loads(row["size"])),
    }
    return RunRecord(**(dict(row) | parsed))
