"""Records the files that were read, and which documents each of them gave.

A *source* is a folder, archive or file that was passed to a build. A file *gives* the documents that were read from it.
A document is *missing* if its file is gone or no longer gives it. It stays in the collection until
`collection.succession` has looked for it under other names and has called `let_go`.
"""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.corpus.document import Skipped
from engine.corpus.records import READER_VERSION
from engine.workspace.database import LISTED, Database
from engine.workspace.state import State

_LISTING = ""
"""The file name of a special row in `files`, which holds what was skipped while a source's files were listed."""
_JOINED = "origins JOIN files ON origins.file = files.id JOIN documents ON key = document"


class KnownFile(NamedTuple):
    id: int
    file: str
    stamp: str
    """The `SourceFile.stamp` that the file had when it was read."""
    reader: int
    """The `READER_VERSION` with which it was read, or 0 if it must be read again."""
    is_gone: bool


class Missing(NamedTuple):
    source: str
    document: str
    since: int
    """The value of `State.LINKED_KEY` when it went missing. Documents with a lower `joined` were there at the time."""
    is_overwritten: bool
    """Whether it was a whole file that now gives another document."""


class Origins:
    def __init__(self, database: Database) -> None:
        self._database = database

    def sources(self) -> list[str]:
        return self._database.column("SELECT DISTINCT source FROM files")

    def files(self, source: str) -> dict[str, KnownFile]:
        return {known.file: known for known in self._known("source = ? AND file != ?", source, _LISTING)}

    def file(self, source: str, name: str) -> KnownFile | None:
        return next(iter(self._known("source = ? AND file = ?", source, name)), None)

    def gone_files(self) -> list[KnownFile]:
        return self._known("is_gone")

    def record(self, source: str, name: str, stamp: str, skipped: Sequence[Skipped], is_whole: bool = True) -> int:
        """Notes that a file was read, and returns its id. Its documents are missing until `give` names them again.

        A file that was not read whole counts as read by an older reader, so the next build reads it again.
        """
        id = self.record_skipped(source, name, skipped)
        reader = READER_VERSION if is_whole else 0
        self._database.write("UPDATE files SET (stamp, reader, is_gone) = (?, ?, 0) WHERE id = ?", stamp, reader, id)
        self._mark_missing([id])
        return id

    def record_skipped(self, source: str, name: str, skipped: Sequence[Skipped]) -> int:
        """Notes why a file could not be read this time. It keeps its documents, and the next build tries again."""
        return self._database.value(
            "INSERT INTO files (source, file, stamp, skipped, reader) VALUES (?1, ?2, '', ?3, ?4) "
            "ON CONFLICT DO UPDATE SET skipped = ?3 RETURNING id",
            source, name, json.dumps(skipped), READER_VERSION,
        )  # fmt: skip

    def record_listing(self, source: str, skipped: Sequence[Skipped], gone: Collection[int]) -> None:
        """Notes what could not be listed in a source, and the ids of the files that are no longer in it."""
        self._database.write("DELETE FROM files WHERE source = ? AND file = ?", source, _LISTING)
        if skipped:
            self.record_skipped(source, _LISTING, skipped)
        self._database.write(f"UPDATE files SET is_gone = 1, skipped = '[]' WHERE id IN {LISTED}", json.dumps([*gone]))
        self._mark_missing(gone)

    def give(self, file: int, key: int) -> None:
        """Records that the file with this id gives the document with this key."""
        self._database.write("REPLACE INTO origins (file, document) VALUES (?, ?)", file, key)

    def hand_over(self, earlier: str, key: int) -> None:
        """Makes every file that gave the version with the id `earlier` give the version with this key instead."""
        sql = "UPDATE OR REPLACE origins SET document = ? WHERE document = (SELECT key FROM documents WHERE id = ?)"
        self._database.write(sql, key, earlier)

    def forget_if_idle(self, file: int) -> None:
        """Deletes the record of a file that gives no document."""
        self._database.write(
            "DELETE FROM files WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM origins WHERE file = ?1)", file
        )

    def move_source(self, old: str, new: str) -> None:
        self._database.write("UPDATE OR REPLACE files SET source = ? WHERE source = ?", new, old)

    def read_all_again(self) -> None:
        """Makes the next build read every file, as it would for a better reader."""
        self._database.write("UPDATE files SET reader = 0")

    def given_by(self, file: int) -> list[str]:
        return self._database.column(f"SELECT documents.id FROM {_JOINED} WHERE files.id = ?", file)

    def found(self, identity: str | None = None) -> list[str]:
        """The ids of the versions that a file gives and that are not missing.

        `identity` limits them to one document.
        """
        sql = "SELECT DISTINCT id FROM documents JOIN origins ON key = document WHERE missing_since IS NULL"
        return self._database.column(f"{sql} AND identity = ?", identity) if identity else self._database.column(sql)

    def missing(self) -> list[Missing]:
        rows = self._database.rows(
            "SELECT source, documents.id, missing_since, documents.file = files.file AND EXISTS "
            "(SELECT 1 FROM origins AS other WHERE other.file = files.id AND other.missing_since IS NULL) "
            f"FROM {_JOINED} WHERE missing_since NOT NULL"
        )
        return [Missing(*row) for row in rows]

    def missing_with_text(self, text_hash: str) -> list[str]:
        sql = (
            f"SELECT documents.id FROM {_JOINED} WHERE documents.id BETWEEN ?1 AND ?1 || 'g' AND missing_since NOT NULL"
        )
        return self._database.column(sql, text_hash)

    def let_go(self, missing: Iterable[Missing]) -> None:
        """Deletes the rows of `origins` for these missing documents, and then those of gone files that give nothing."""
        with self._database.transaction() as connection:
            connection.executemany(
                "DELETE FROM origins WHERE missing_since NOT NULL "
                "AND document = (SELECT key FROM documents WHERE id = ?2) "
                "AND (SELECT source FROM files WHERE id = origins.file) = ?1",
                [(one.source, one.document) for one in missing],
            )
            connection.execute("DELETE FROM files WHERE is_gone AND id NOT IN (SELECT file FROM origins)")

    def stamp_of(self, id: str) -> str:
        """The stamp of a file that gives this version, or "" if none does."""
        sql = f"SELECT stamp FROM {_JOINED} WHERE documents.id = ? AND (missing_since IS NULL OR is_gone)"
        return self._database.value(sql, id) or ""

    def sources_of(self, id: str) -> list[str]:
        return self._database.column(f"SELECT source FROM {_JOINED} WHERE documents.id = ? ORDER BY source", id)

    def _known(self, condition: str, *values: str) -> list[KnownFile]:
        sql = f"SELECT id, file, stamp, reader, is_gone FROM files WHERE {condition}"
        return [KnownFile(*row) for row in self._database.rows(sql, *values)]

    def _mark_missing(self, files: Collection[int]) -> None:
        self._database.write(
            f"UPDATE origins SET missing_since = ? WHERE missing_since IS NULL AND file IN {LISTED}",
            self._database.state(State.LINKED_KEY) or 0, json.dumps([*files]),
        )  # fmt: skip
