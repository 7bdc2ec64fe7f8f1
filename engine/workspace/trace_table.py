"""Stores the traces of erased documents: hashes by which later builds recognise those documents and keep them out."""

from collections.abc import Iterable

from engine.corpus.records import name_hash
from engine.versions.traces import Trace
from engine.workspace.database import Database

_COLUMNS = ", ".join(Trace._fields)


class TraceTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Trace]:
        return [Trace(*row) for row in self._database.rows(f"SELECT {_COLUMNS} FROM traces")]

    def store(self, traces: Iterable[Trace]) -> None:
        with self._database.transaction() as connection:
            slots = ", ".join("?" * len(Trace._fields))
            connection.executemany(f"REPLACE INTO traces ({_COLUMNS}) VALUES ({slots})", traces)

    def identities(self, name: str) -> list[str]:
        """The identities of the erased documents whose id or file name is `name`."""
        sql = "SELECT DISTINCT identity FROM traces WHERE id = ? OR name = ?"
        return self._database.column(sql, name, name_hash(name))

    def lift(self, identity: str) -> None:
        """Lets an erased document in again: the next build that finds it stores it."""
        self._database.write("UPDATE traces SET is_lifted = 1 WHERE identity = ?", identity)

    def delete_lifted(self, identity: str) -> None:
        self._database.write("DELETE FROM traces WHERE is_lifted AND identity = ?", identity)
