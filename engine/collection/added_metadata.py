"""Gives documents the metadata of a user's table. It stays with them through new versions, names and row numbers."""

from collections import Counter
from pathlib import Path

from engine.collection.notices import Notice, Notify, some_of
from engine.corpus.metadata_table import MetadataTable, Row
from engine.errors import LexmapError
from engine.formats.tables import write_table
from engine.versions.version import names_row
from engine.workspace.documents import DocumentInfo
from engine.workspace.packing import digest
from engine.workspace.workspace import Workspace


def add_metadata(workspace: Workspace, table: MetadataTable, notify: Notify) -> int:
    """Stores each row's values with the document that it names, and returns the number of such documents.

    Columns that the table does not have stay as they are.
    """
    entries = _by_name(workspace)
    names = {name: same[0].celex for name, same in entries.items()}
    by_name = {entry.identity: row for name, row in table.rows_for(names).items() for entry in entries[name]}
    # "cases.csv#8" means the document that stood in row 8 when it was first used, wherever that stands now.
    given = workspace.identities.table_rows()
    owners = {row.number: given[key] for row in table.rows if (key := _row_digest(row)) in given}
    matches = {identity: row for identity, row in by_name.items() if row.number not in owners}
    matches |= {owners[row.number]: row for row in table.rows if row.number in owners}
    if not matches:
        raise LexmapError("No row of the metadata names a document. Its file or celex column must match the files.")
    with workspace.database.transaction():
        for identity, row in matches.items():
            workspace.identities.add_metadata(identity, row.values, _row_digest(row))
        workspace.documents.touch()
    if moved := [row.key for identity, row in by_name.items() if owners.get(row.number, identity) != identity]:
        said = f"Some documents have changed rows since {table.name} was first used"
        notify(Notice(f"{said}. These lines stay with the documents that they named then: {some_of(moved)}."))
    used = owners.keys() | {row.number for row in matches.values()}
    if unused := [f"{row.number} ({row.key})" for row in table.rows if row.number not in used]:
        share = f"{len(unused):,} of the {len(table.rows):,} rows of {table.name}"
        notify(Notice(f"No document was found for {share}, which were left out: {some_of(unused)}."))
    return len(matches)


def added_table(workspace: Workspace) -> bytes | None:
    """A CSV file for `add_metadata` with all that people have added or corrected, or None if there is nothing."""
    given = workspace.identities.values()
    rows = [
        {**values, "file": name}
        for name, entries in _by_name(workspace).items()
        if (values := given.get(entries[0].identity))
    ]
    columns = dict.fromkeys(["file", *(column for row in rows for column in row)])
    return write_table(list(columns), rows, "csv") if rows else None


def _by_name(workspace: Workspace) -> dict[str, list[DocumentInfo]]:
    """The documents that files give, by file name. If two share a name, each gets its source's folder as a prefix."""
    entries = list(map(workspace.documents.entries().__getitem__, workspace.documents.from_source()))
    namesakes = Counter(entry.file for entry in entries)
    named: dict[str, list[DocumentInfo]] = {}
    for entry in entries:
        source = Path(workspace.origins.sources_of(entry.id)[0] if namesakes[entry.file] > 1 else "")
        named.setdefault(f"{source.name}/{entry.file}" if source.is_absolute() else entry.file, []).append(entry)
    return named


def _row_digest(row: Row) -> str:
    """A digest of a row that names its document by a row number, as in "cases.csv#8". It is "" for any other row."""
    return digest(row.path, row.values) if names_row(row.key) else ""
