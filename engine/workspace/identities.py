"""What holds for a document in all its versions: which ids it has had, and what people decided about it."""

import json
from collections.abc import Iterable, Mapping

from engine.workspace.database import LISTED, Database


class Identities:
    """Reads and writes the tables `identities` and `former_ids`. Call `Documents.touch` after a change."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, id: str) -> str | None:
        """The identity of a stored version, or of an erased earlier version of a stored document."""
        sql = "SELECT identity FROM documents WHERE id = ?1 UNION ALL SELECT identity FROM former_ids WHERE id = ?1"
        return self._database.value(sql, id)

    def merge(self, earlier: str, later: str) -> None:
        """Merges the identity `later` into `earlier`. Where both have a value for a field, that of `later` is kept."""
        write = self._database.write
        write(
            "UPDATE documents SET identity = ?1, joined = (SELECT min(joined) FROM documents WHERE identity = ?1) "
            "WHERE identity = ?2",
            earlier, later,
        )  # fmt: skip
        write("UPDATE former_ids SET identity = ? WHERE identity = ?", earlier, later)
        sql = "DELETE FROM identities WHERE identity = ? RETURNING added, corrected, table_rows, is_removed"
        if row := self._database.row(sql, later):
            for column in ("added", "corrected", "table_rows"):
                self._patch(earlier, column, json.loads(row[column]))
            self.set_removed([earlier] if row["is_removed"] else [], True)

    def removed(self) -> set[str]:
        """The identities that builds leave out."""
        return set(self._database.column("SELECT identity FROM identities WHERE is_removed"))

    def set_removed(self, identities: Iterable[str], is_removed: bool) -> None:
        self._database.write(
            "INSERT INTO identities (identity, is_removed) SELECT value, ?1 FROM json_each(?2) WHERE true "
            "ON CONFLICT DO UPDATE SET is_removed = ?1",
            is_removed, json.dumps([*identities]),
        )  # fmt: skip

    def described(self) -> set[str]:
        """The identities to which people have added or corrected metadata."""
        return set(self._database.column("SELECT identity FROM identities WHERE added != '{}' OR corrected != '{}'"))

    def values(self) -> dict[str, dict[str, str]]:
        """For each identity, the metadata that people have added, with their corrections over it."""
        rows = self._database.rows("SELECT identity, json_patch(added, corrected) FROM identities")
        return {identity: json.loads(values) for identity, values in rows}

    def add_metadata(self, identity: str, values: Mapping[str, str], table_row: str) -> None:
        """Adds values from a row of a user's metadata table.

        `table_row` is a digest of that row, by which `table_rows` finds the document again, or "" if that is not
        needed.
        """
        self._patch(identity, "added", values)
        if table_row:
            self._patch(identity, "table_rows", {table_row: True})

    def table_rows(self) -> dict[str, str]:
        """For the digest of each remembered row of a metadata table, the identity that got its values."""
        rows = self._database.rows("SELECT key, identity FROM identities, json_each(table_rows)")
        return {row["key"]: row["identity"] for row in rows}

    def correct(self, identity: str, values: Mapping[str, str | None]) -> None:
        self._patch(identity, "corrected", values)

    def corrections(self, identity: str) -> dict[str, str]:
        return json.loads(self._database.value("SELECT corrected FROM identities WHERE identity = ?", identity) or "{}")

    def retire(self, ids: Iterable[str]) -> None:
        """Keeps the ids of versions that are about to be deleted, so that links to them lead to later ones."""
        sql = f"REPLACE INTO former_ids SELECT id, identity FROM documents WHERE id IN {LISTED}"
        self._database.write(sql, json.dumps([*ids]))

    def sweep(self) -> None:
        """Forgets the documents of which no version is stored."""
        for table in ("identities", "former_ids"):
            self._database.write(f"DELETE FROM {table} WHERE identity NOT IN (SELECT identity FROM documents)")

    def _patch(self, identity: str, column: str, values: Mapping[str, object]) -> None:
        """Sets these keys of a JSON column. None deletes one."""
        self._database.write(
            f"INSERT INTO identities (identity, {column}) VALUES (?1, json_patch('{{}}', ?2)) "
            f"ON CONFLICT DO UPDATE SET {column} = json_patch({column}, ?2)",
            identity, json.dumps(values),
        )  # fmt: skip
