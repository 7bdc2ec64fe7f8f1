"""The stored documents. Their text is kept once, so the source folder may go."""

import json
import sqlite3
import time
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from pathlib import Path, PurePosixPath
from typing import TypeVar

import numpy as np

from engine.arrays import Array
from engine.corpus.document import Block, Citation, Document, Skipped
from engine.corpus.files import as_text
from engine.corpus.naming.shared_lines import Untitled, choose_titles
from engine.corpus.records import READER_VERSION, TITLE_CANDIDATES, Record, parse_blocks, text_hash
from engine.errors import JustPurged, LexmapError
from engine.formats.dates import iso_date
from engine.versions.version import Version
from engine.workspace.database import LISTED, Database
from engine.workspace.identities import Identities
from engine.workspace.memos import Memos
from engine.workspace.state import State

T = TypeVar("T")
CORRECTABLE = ("title", "court", "number", "date", "type")


@dataclass(frozen=True, slots=True)
class DocumentInfo:
    """One version of a document, without its text."""

    id: str
    key: int
    """Where its text would start if all stored texts stood in a row. `key + offset` is a *place* in the collection."""
    length: int
    file: str
    title: str
    language: str
    fingerprint: str
    metadata: dict[str, str]
    """The file's metadata, overridden by what people added or corrected. A

    separates several values in a column.
    """
    recut: int = 0
    """How often a better reader, or corrected markup, has changed its blocks or its language but not its text."""
    identity: str = ""
    """An id that all versions of the document share."""
    joined: int = 0
    """The key of the document's first version. It orders documents by when they joined the collection."""

    @property
    def text_hash(self) -> str:
        return text_hash(self.id)

    @property
    def celex(self) -> str:
        return self.metadata.get("celex", "")

    @property
    def when(self) -> str:
        """The best that is known of its date, for sorting."""
        return self.metadata.get("date") or self.metadata.get("year") or self.metadata.get("lodged", "")


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._identities = Identities(database)
        self._memos = Memos()

    @property
    def revision(self) -> int:
        """A number that rises whenever `entries` would change."""
        return self._database.state(State.REVISION) or 0

    def touch(self) -> None:
        """Raises `revision`, which makes every process drop what it has cached about the documents."""
        # The number comes from the clock, so that none is used again after a transaction has been rolled back.
        self._database.set_state(State.REVISION, max(self.revision + 1, time.time_ns() // 1000))

    def entries(self) -> dict[str, DocumentInfo]:
        """All versions that are stored, by id; also those that only earlier runs hold."""
        return self._memo("entries", self._read_entries)

    def _read_entries(self) -> dict[str, DocumentInfo]:
        rows = self._database.rows(
            "SELECT id, key, length, file, title, language, fingerprint, recut, identity, joined, metadata, "
            "coalesce(json_patch(json_patch(metadata, added), corrected), metadata) "
            "FROM documents LEFT JOIN (SELECT * FROM identities WHERE (added, corrected) != ('{}', '{}')) "
            "USING (identity) ORDER BY id"
        )
        entries, untitled = {}, {}
        # A line that many documents share is no title. Versions get one fingerprint, so that they count as one there.
        wordings: dict[str, str] = {}
        for id, key, length, file, title, language, fingerprint, recut, identity, joined, read, stored in rows:
            metadata = {name: value for name, value in json.loads(stored).items() if value}
            if (candidates := metadata.pop(TITLE_CANDIDATES, ())) and "title" not in metadata:
                untitled[id] = Untitled(candidates, file, wordings.setdefault(identity, fingerprint))
            title = metadata.pop("title", "") or (title if read == stored else _retitled(title, read, metadata))
            entries[id] = DocumentInfo(
                id, key, length, file, title, language, fingerprint, metadata, recut, identity, joined
            )
        return entries | {id: replace(entries[id], title=title) for id, title in choose_titles(untitled).items()}

    def _memo(self, key: str, compute: Callable[[], T]) -> T:
        return self._memos.get(key, compute, self.revision)

    def entry(self, id: str) -> DocumentInfo:
        if found := self.entries().get(id):
            return found
        raise LexmapError(f'There is no document "{id[:60]}" in this workspace. Search for it by name.')

    def latest(self) -> dict[str, DocumentInfo]:
        """The latest version of each document, by identity: the one that a file gives, or else the newest stored."""
        entries = self.entries()
        ids = self._database.column(
            "SELECT id FROM documents LEFT JOIN origins ON document = key "
            "ORDER BY document NOT NULL, missing_since IS NULL, key"
        )
        return {entries[id].identity: entries[id] for id in ids if id in entries}

    def versions(self, ids: Iterable[str]) -> list[Version]:
        """A `Version` for each of these ids that is stored, oldest first."""
        sql = f"SELECT key, id, file, length, metadata, stated FROM documents WHERE id IN {LISTED} ORDER BY key"
        return [
            Version(id, file, length, metadata, stated, partial(self._text_at, key))
            for key, id, file, length, metadata, stated in self._database.rows(sql, json.dumps([*ids]))
        ]

    def holding(self, places: Array) -> Iterator[tuple[DocumentInfo, Array]]:
        """Yields each stored version that contains any of these places, with a mask of the places that it contains."""
        ordered = self._memo("by key", lambda: sorted(self.entries().values(), key=attrgetter("key")))
        owners = np.array([bisect_right(ordered, place, key=attrgetter("key")) - 1 for place in places.tolist()])
        for index in np.unique(owners[owners >= 0]).tolist():
            entry = ordered[index]
            if (own := (owners == index) & (places < entry.key + entry.length)).any():
                yield entry, own

    def join(self, earlier: str, later: str) -> None:
        """Declares the versions with these ids to be of one document. Call `touch` afterwards."""
        first, second = map(self._identities.of, (earlier, later))
        if first and second and first != second:
            self._identities.merge(first, second)

    def current(self) -> list[str]:
        """The sorted ids of the documents that the next build maps: those of all sources, less the removed ones."""
        entries, removed = self.entries(), self._identities.removed()
        if uploading := self.pending_source():  # An upload brings a removed document back.
            removed -= {entries[id].identity for id in self.from_source(uploading)}
        return [id for id in self.from_source() if id in entries and entries[id].identity not in removed]

    def pending_source(self) -> str | None:
        """The folder of the upload that is being read, if there is one."""
        return json.loads(self._database.state(State.PENDING_UPLOAD) or "[null]")[0]

    def recut(self, ids: Iterable[str]) -> dict[str, int]:
        """How often each of these documents has been recut, leaving out those that never were."""
        entries = self.entries()
        return {id: entries[id].recut for id in ids if id in entries and entries[id].recut}

    def store(self, record: Record) -> int:
        """Adds a document, or replaces all but the text of a known one. Returns its key. Call `touch` afterwards."""
        database = self._database
        described = (record.title, record.language, record.fingerprint, record.metadata, record.stated, READER_VERSION)
        known = database.row(
            "SELECT key, blocks, language FROM documents JOIN texts ON document = key WHERE id = ?", record.id
        )
        if known:
            key, blocks, language = known
            is_recut = (parse_blocks(blocks), language) != (parse_blocks(record.blocks), record.language)
            database.write(
                "UPDATE documents SET (title, language, fingerprint, metadata, stated, reader) = (?, ?, ?, ?, ?, ?), "
                "recut = recut + ? WHERE key = ?",
                *described, is_recut, key,
            )  # fmt: skip
            database.write("UPDATE texts SET blocks = ?, xml = ? WHERE document = ?", record.blocks, record.xml, key)
            database.write("DELETE FROM citations WHERE document = ?", key)
        else:
            key = database.state(State.NEXT_KEY) or 0
            database.set_state(State.NEXT_KEY, key + record.length + 1)
            # An earlier version that was erased may come back, when an edit is undone.
            identity = self._identities.of(record.id) or record.id
            joined = database.value("SELECT coalesce(min(joined), ?) FROM documents WHERE identity = ?", key, identity)
            database.insert_many(
                "documents (key, id, identity, joined, length, file, title, language, fingerprint, metadata, stated, "
                "reader)",
                [(key, record.id, identity, joined, record.length, record.file, *described)],
            )
            sql = "INSERT INTO texts VALUES (?, ?, CAST(? AS TEXT), ?)"
            database.write(sql, key, record.blocks, record.text, record.xml)
        cited = [(key, *citation) for citation in record.citations]
        database.insert_many("citations (document, start, end, kind, name, target, pin, date)", cited)
        return key

    def correct(self, id: str, values: Mapping[str, str | None]) -> None:
        """Lays a person's own values over the fields in `CORRECTABLE`, for all versions of the document.

        "" says that the document has no such value, and None takes a correction back. Other fields stay as they are.
        """
        if unknown := values.keys() - CORRECTABLE:
            raise LexmapError(f'"{min(unknown)[:40]}" cannot be corrected. Choose among {", ".join(CORRECTABLE)}.')
        patch = {name: value and " ".join(value.split()) for name, value in values.items()}
        if "date" in patch:
            date = patch["date"] and iso_date(patch["date"])
            patch |= {"date": date, "year": date and date[:4]}
        with self._database.transaction():
            self._identities.correct(self.entry(id).identity, patch)
            self.touch()

    def corrections(self, id: str) -> dict[str, str]:
        """The values that `correct` has laid over the document's own."""
        stored = self._identities.corrections(self.entry(id).identity)
        return {name: value for name, value in stored.items() if name in CORRECTABLE}

    def delete(self, entries: Collection[DocumentInfo]) -> None:
        """Deletes versions with all rows that refer to them, and the record of each file that is left with none."""
        database, keys = self._database, json.dumps([entry.key for entry in entries])
        files = json.dumps(database.column(f"SELECT file FROM origins WHERE document IN {LISTED}", keys))
        self._identities.retire(entry.id for entry in entries)
        database.write(f"DELETE FROM documents WHERE key IN {LISTED}", keys)
        database.write(f"DELETE FROM files WHERE id IN {LISTED} AND id NOT IN (SELECT file FROM origins)", files)
        self._identities.sweep()
        self.touch()

    def from_source(self, source: str | None = None) -> list[str]:
        """The sorted ids of the versions from `source`, or from any source, including removed and missing ones."""
        return self._database.column(
            "SELECT id FROM documents WHERE key IN (SELECT document FROM origins JOIN files ON origins.file = files.id "
            "WHERE ?1 IS NULL OR source = ?1) ORDER BY id",
            source,
        )

    def languages(self) -> list[str]:
        return self._database.column("SELECT DISTINCT language FROM documents WHERE language != '' ORDER BY 1")

    def text(self, id: str) -> str:
        return self._text_at(self.entry(id).key)

    def _text_at(self, key: int) -> str:
        return self._of_text("text", key)[0]

    def _of_text(self, columns: str, key: int) -> sqlite3.Row:
        if (row := self._database.row(f"SELECT {columns} FROM texts WHERE document = ?", key)) is None:
            raise JustPurged
        return row

    def stored(self, id: str) -> tuple[bytes, str, str]:
        """The text as UTF-8, the blocks as JSON, and the language. Nothing is decoded, since a worker does that."""
        entry = self.entry(id)
        text, blocks = self._of_text("CAST(text AS BLOB), blocks", entry.key)
        return text, blocks, entry.language

    def text_and_blocks(self, id: str) -> tuple[str, tuple[Block, ...]]:
        return self.read(self.entry(id))

    def read(self, entry: DocumentInfo) -> tuple[str, tuple[Block, ...]]:
        """The same as `text_and_blocks`, for a document that has been looked up already."""
        text, blocks = self._of_text("text, blocks", entry.key)
        return text, parse_blocks(blocks)

    def load(self, id: str) -> Document:
        entry = self.entry(id)
        text, blocks, xml = self._of_text("text, blocks, xml", entry.key)
        cited = self._database.rows(
            "SELECT start, end, kind, name, target, pin, date FROM citations WHERE document = ?", entry.key
        )
        citations = tuple(Citation(*row) for row in cited)
        return Document(
            entry.file, entry.title, text, parse_blocks(blocks), entry.language, entry.metadata, citations,
            entry.fingerprint, xml,
        )  # fmt: skip

    def find(self, name: str, among: Sequence[str]) -> DocumentInfo:
        """Like `named`, but raises LexmapError if no document has the name."""
        if entry := self.named(name, among):
            return entry
        raise LexmapError(f'This run has no document "{name}". Give its id, file or CELEX number.')

    def named(self, name: str, among: Sequence[str]) -> DocumentInfo | None:
        """The document among these ids that has this id, file name or CELEX number, or None.

        Exact matches are tried first, and the file name without folders or suffix last. It raises LexmapError if
        several documents match equally well.
        """
        known, name = self.entries(), as_text(name)
        entries = [known[id] for id in among]
        path = PurePosixPath(_plain(name.strip().replace("\\", "/")))
        for fits in (
            lambda entry: entry.id == name or entry.file == name,
            lambda entry: path.parts[-len(parts := PurePosixPath(_plain(entry.file)).parts) :] == parts,
            lambda entry: str(path) in (entry.celex.casefold(), Path(_plain(entry.file)).name),
            lambda entry: str(path) == Path(_plain(entry.file)).stem,
        ):
            found = [entry for entry in entries if fits(entry)]
            if len(found) > 1:
                choices = ", ".join(f"{entry.id} ({entry.file})" for entry in found[:4])
                raise LexmapError(f'{len(found)} documents answer to "{name}". Give an id: {choices}.')
            if found:
                return found[0]
        return None

    def duplicates(self, among: Sequence[str]) -> list[list[DocumentInfo]]:
        """The groups of two or more that have the same content."""
        groups, entries = defaultdict(list), self.entries()
        for id in among:
            groups[entries[id].fingerprint or id].append(entries[id])
        return [sorted(group, key=lambda entry: entry.file) for group in groups.values() if len(group) > 1]

    def skipped(self, source: str | None = None) -> list[Skipped]:
        lists = self._database.column(
            "SELECT skipped FROM files WHERE skipped != '[]' AND (?1 IS NULL OR source = ?1) ORDER BY file", source
        )
        return [Skipped(*pair) for stored in lists for pair in json.loads(stored)]


def _retitled(title: str, stored: str, metadata: dict[str, str]) -> str:
    """The title for `metadata`, which people have laid over the JSON that is `stored` from the file."""
    read = json.loads(stored)
    if all(read.get(name) == metadata.get(name) for name in CORRECTABLE):
        return title
    # The jurisdictions take a while to load, and few workspaces have corrections.
    from engine.corpus.jurisdictions.table import retitled

    return retitled(title, read, metadata)


def _plain(name: str) -> str:
    """Normalises a file name for comparison. macOS stores accents in file names apart from their letters."""
    return unicodedata.normalize("NFC", name).casefold()
