"""The stored documents. Their text is kept once, so the source folder may go."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from engine.corpus.document import Citation, Document, Skipped
from engine.corpus.files import as_text
from engine.corpus.naming.shared_lines import Untitled, choose_titles
from engine.corpus.records import READER_VERSION, TITLE_CANDIDATES, Record, parse_blocks
from engine.errors import LexmapError
from engine.formats.dates import iso_date
from engine.workspace.database import Database
from engine.workspace.state import State

CORRECTABLE = ("title", "court", "number", "date", "type")


@dataclass(frozen=True, slots=True)
class DocumentInfo:
    """A document without its text."""

    id: str
    key: int
    length: int
    file: str
    title: str
    language: str
    fingerprint: str
    metadata: dict[str, str]
    """The document's own, under what `--metadata` added. Several values in one column are separated by |."""
    recut: int = 0
    """How often a better reader, or corrected markup, has changed its blocks or its language but not its text."""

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
        self._entries: tuple[int, dict[str, DocumentInfo]] = (-1, {})

    @property
    def revision(self) -> int:
        """Rises whenever `entries` would change."""
        return self._database.state(State.REVISION) or 0

    def touch(self) -> None:
        self._database.set_state(State.REVISION, self.revision + 1)

    def entries(self) -> dict[str, DocumentInfo]:
        """All that are stored, by id; also those that only earlier runs hold."""
        if (revision := self.revision) != self._entries[0]:
            rows = self._database.rows(
                "SELECT id, key, length, file, title, language, fingerprint, "
                "json_patch(json_patch(metadata, added_metadata), coalesce(corrected, '{}')), recut "
                "FROM documents LEFT JOIN identities USING (identity) ORDER BY id"
            )
            entries, untitled = {}, {}
            for id, key, length, file, title, language, fingerprint, stored, recut in rows:
                metadata = {name: value for name, value in json.loads(stored).items() if value}
                if (candidates := metadata.pop(TITLE_CANDIDATES, ())) and "title" not in metadata:
                    untitled[id] = Untitled(candidates, file, fingerprint)
                title = metadata.pop("title", title)
                entries[id] = DocumentInfo(id, key, length, file, title, language, fingerprint, metadata, recut)
            entries |= {id: replace(entries[id], title=title) for id, title in choose_titles(untitled).items()}
            self._entries = revision, entries
        return self._entries[1]

    def entry(self, id: str) -> DocumentInfo:
        if found := self.entries().get(id):
            return found
        raise LexmapError(f'There is no document "{id[:60]}" in this workspace. Search for it by name.')

    def current(self) -> list[str]:
        """The ids of the collection as it stands, sorted."""
        # An upload brings a removed document back.
        uploading = self.pending_source()
        removed = self.removed().keys() - (self.from_source(uploading) if uploading else ())
        return [id for id in self.from_source() if id not in removed]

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
            database.insert_many(
                "documents (key, id, identity, length, file, title, language, fingerprint, metadata, stated, reader)",
                [(key, record.id, record.id, record.length, record.file, *described)],
            )
            sql = "INSERT INTO texts VALUES (?, ?, CAST(? AS TEXT), ?)"
            database.write(sql, key, record.blocks, record.text, record.xml)
        cited = [(key, *citation) for citation in record.citations]
        database.insert_many("citations (document, start, end, kind, name, target, pin)", cited)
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
            self._database.write(
                "INSERT INTO identities (identity, corrected) SELECT identity, json_patch('{}', ?1) FROM documents "
                "WHERE id = ?2 ON CONFLICT DO UPDATE SET corrected = json_patch(corrected, ?1)",
                json.dumps(patch), self.entry(id).id,
            )  # fmt: skip
            self.touch()

    def corrections(self, id: str) -> dict[str, str]:
        """The values that `correct` has laid over the document's own."""
        sql = "SELECT corrected FROM identities JOIN documents USING (identity) WHERE id = ?"
        stored = json.loads(self._database.value(sql, id) or "{}")
        return {name: value for name, value in stored.items() if name in CORRECTABLE}

    def delete(self, entries: Iterable[DocumentInfo]) -> None:
        """Deletes documents with all rows that refer to them, and the record of each file that gave no others."""
        database, listed = self._database, "(SELECT value FROM json_each(?))"
        keys = json.dumps([entry.key for entry in entries])
        files = json.dumps(database.column(f"SELECT file FROM origins WHERE document IN {listed}", keys))
        database.write(f"DELETE FROM documents WHERE key IN {listed}", keys)
        database.write(f"DELETE FROM files WHERE id IN {listed} AND id NOT IN (SELECT file FROM origins)", files)
        database.write("DELETE FROM identities WHERE identity NOT IN (SELECT identity FROM documents)")

    def from_source(self, source: str | None = None) -> list[str]:
        """The ids, sorted, that the files of this source or of any give, removed or not."""
        return self._database.column(
            "SELECT id FROM documents WHERE key IN (SELECT document FROM origins JOIN files ON origins.file = files.id "
            "WHERE ?1 IS NULL OR source = ?1) ORDER BY id",
            source,
        )

    def superseded(self, files: Collection[str]) -> list[DocumentInfo]:
        """What files of these names held before they were changed."""
        given = set(self.from_source())
        return [entry for entry in self.entries().values() if entry.file in files and entry.id not in given]

    def removed(self) -> dict[str, str]:
        """The ids that builds leave out, each with a digest of the file that need not be read again, or "".

        They outlive a purge, so they hold no name.
        """
        return json.loads(self._database.state(State.REMOVED) or "{}")

    def mark_removed(self, ids: Iterable[str], file: str = "") -> None:
        self._database.set_state(State.REMOVED, json.dumps(self.removed() | dict.fromkeys(ids, file)))
        self.touch()

    def unmark_removed(self, ids: Iterable[str]) -> None:
        removed = self.removed()
        for file in {removed.pop(id, "") for id in ids} - {""}:
            removed = {id: "" if other == file else other for id, other in removed.items()}
        self._database.set_state(State.REMOVED, json.dumps(removed))

    def languages(self) -> list[str]:
        return self._database.column("SELECT DISTINCT language FROM documents WHERE language != '' ORDER BY 1")

    def text(self, id: str) -> str:
        return self._database.value("SELECT text FROM texts WHERE document = ?", self.entry(id).key)

    def stored(self, id: str) -> tuple[bytes, str, str]:
        """Text as UTF-8, blocks as JSON, and language: what a worker needs, at the least cost to the caller."""
        entry = self.entry(id)
        sql = "SELECT CAST(text AS BLOB), blocks FROM texts WHERE document = ?"
        text, blocks = self._database.rows(sql, entry.key)[0]
        return text, blocks, entry.language

    def load(self, id: str) -> Document:
        entry = self.entry(id)
        text, blocks, xml = self._database.rows("SELECT text, blocks, xml FROM texts WHERE document = ?", entry.key)[0]
        cited = self._database.rows(
            "SELECT start, end, kind, name, target, pin FROM citations WHERE document = ?", entry.key
        )
        citations = tuple(Citation(*row) for row in cited)
        return Document(
            entry.file, entry.title, text, parse_blocks(blocks), entry.language, entry.metadata, citations,
            entry.fingerprint, xml,
        )  # fmt: skip

    def find(self, name: str, among: Sequence[str]) -> DocumentInfo:
        """By id, by file, or by a CELEX number that only one of these documents has."""
        if entry := self.named(name, among):
            return entry
        raise LexmapError(f'This run has no document "{name}". Give its id, file or CELEX number.')

    def named(self, name: str, among: Sequence[str]) -> DocumentInfo | None:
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


def _plain(name: str) -> str:
    """macOS stores accents in file names apart from their letters."""
    return unicodedata.normalize("NFC", name).casefold()
