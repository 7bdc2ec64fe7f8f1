"""A folder with one collection, its runs, and what people wrote about them."""

import hashlib
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from os import PathLike
from pathlib import Path

from filelock import FileLock, Timeout

from engine.collection.uploads import settle
from engine.corpus.files import as_text
from engine.errors import LexmapError
from engine.ontology.concepts import Ontology
from engine.progress import Progress, silent
from engine.workspace.array_store import ArrayStore
from engine.workspace.cache import Cache
from engine.workspace.database import FILE, Database
from engine.workspace.documents import Documents
from engine.workspace.run import Run, RunRecord

LOCK = "lexmap.lock"
OPEN_RUNS = 4


class Workspace:
    """Safe to share between threads, and to open in several processes."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).expanduser().resolve()
        if not self.exists(self.path):
            raise LexmapError(f"{path} is not a workspace. Make one with: lexmap build FOLDER --workspace {path}")
        self.database = Database(self.path)
        self.database.check_format()
        self.documents = Documents(self.database)
        self.arrays = ArrayStore(self.path / "arrays")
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
            folder.chmod(0o700)
            with FileLock(folder / LOCK, mode=0o600):
                if not cls.exists(folder):
                    Database(folder).create()
        return cls(folder)

    @property
    def name(self) -> str:
        """What the collection is called on screen."""
        return self.database.state("name") or as_text(self.path.name).removesuffix(".lexmap")

    def rename(self, name: str) -> None:
        self.database.set_state("name", as_text(name))

    def runs(self) -> list[RunRecord]:
        """Oldest first."""
        return [RunRecord.from_row(row) for row in self.database.rows("SELECT * FROM runs ORDER BY id")]

    @property
    def current(self) -> int | None:
        """The id of the current run, if there is a run."""
        return self.database.state("current run")

    def run(self, run: int | str | None = None) -> Run:
        """By id or name; by default the current one."""
        if run in (None, "") and (run := self.current) is None:
            raise LexmapError("This workspace has no map yet. Add documents, or run: lexmap build")
        row = self.database.row(
            "SELECT * FROM runs WHERE ?1 IN (CAST(id AS TEXT), name) ORDER BY CAST(id AS TEXT) = ?1 DESC, id DESC",
            str(run),
        )
        if row is None:
            raise LexmapError(f'There is no run "{str(run)[:40]}". `lexmap runs` lists them.')
        return self._open_run(RunRecord.from_row(row))

    def make_current(self, run: int) -> None:
        with self.database.transaction():
            self.database.set_state("current run", self.run(run).id)

    def name_run(self, run: int, name: str) -> None:
        self.database.write("UPDATE runs SET name = ? WHERE id = ?", " ".join(name.split())[:200], self.run(run).id)

    def delete_run(self, run: int, progress: Progress = silent) -> None:
        with self.locked(progress), self.database.transaction():
            if self.run(run).id == self.current:
                raise LexmapError(f"Run {run} is the current one. Make another current first.")
            try:
                self.database.write("DELETE FROM runs WHERE id = ?", run)
            except sqlite3.IntegrityError:
                raise LexmapError(f"A study uses run {run}, so it cannot be deleted.") from None
            self.database.write("DELETE FROM labels WHERE hierarchy NOT IN (SELECT hierarchy FROM runs)")

    def ontology(self, version: int | None) -> Ontology:
        """None stands for the empty one."""
        if version is None:
            return Ontology()
        if (content := self.database.value("SELECT content FROM ontologies WHERE version = ?", version)) is None:
            raise LexmapError(f"There is no version {version} of the ontology. Choose one that a run has used.")
        return Ontology.from_json(content)

    def ontology_version(self, ontology: Ontology) -> int | None:
        """Stores the ontology, unless an equal one has a version already."""
        if not ontology.concepts and not ontology.part_weights:
            return None
        content = ontology.to_json()
        name = hashlib.sha256(content.encode()).hexdigest()
        with self.database.transaction():
            known = self.database.value("SELECT version FROM ontologies WHERE digest = ?", name)
            return known or self.database.write("INSERT INTO ontologies (digest, content) VALUES (?, ?)", name, content)

    @contextmanager
    def locked(self, progress: Progress = silent) -> Iterator[None]:
        """Builds take turns, while readers and people's remarks never wait for one. The lock is re-entrant."""
        while True:
            try:
                self._lock.acquire(timeout=0.2)
                break
            except Timeout:
                progress("Waiting for another build", 0, 0)
        try:
            if self._lock.lock_counter == 1:
                settle(self)
            yield
        except Exception:
            self._tidy()
            raise
        else:
            self._tidy()
        finally:
            self._lock.release()

    def _tidy(self) -> None:
        """What cannot be tidied now, on a full disk say, is left to the next holder of the lock."""
        from engine.collection.recovery import tidy

        if self._lock.lock_counter == 1:
            with suppress(OSError, sqlite3.OperationalError, LexmapError):
                tidy(self)

    def sweep(self) -> None:
        """Deletes the arrays that no run has. For the holder of the lock."""
        self.arrays.sweep(self.database.column("SELECT space FROM runs UNION SELECT hierarchy FROM runs"))

    def close(self) -> None:
        self._open_run.cache_clear()
        self.database.close()

    def destroy(self) -> None:
        """Deletes what lexmap put into the folder, and the folder if that was all."""
        self.close()
        self.cache.clear()
        shutil.rmtree(self.arrays.folder, ignore_errors=True)
        with suppress(OSError):
            for file in (*self.path.glob(f"{FILE}*"), self.path / LOCK):
                file.unlink(missing_ok=True)
            self.path.rmdir()
