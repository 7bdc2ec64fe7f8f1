"""The workspace's one SQLite file, shared by threads and processes."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any

from engine.errors import LexmapError
from engine.workspace.state import State

FILE = "lexmap.sqlite"
FORMAT = 2
"""The format that `schema/` describes. `migrations.py` leads to it from each earlier one."""
SCHEMA = Path(__file__).with_name("schema")
PATIENCE_SECONDS = 120
NO_ROOM = "Free some disk space and try again."
_COPY_IT = "Copy the workspace to a folder that you may write to."
LISTED = "(SELECT value FROM json_each(?))"
"""SQL for "the values of this JSON list", as in `WHERE id IN {LISTED}`. SQLite limits the number of parameters."""
_REMEDIES = {
    sqlite3.SQLITE_FULL: NO_ROOM,
    sqlite3.SQLITE_IOERR: NO_ROOM,
    sqlite3.SQLITE_READONLY: _COPY_IT,
    sqlite3.SQLITE_BUSY: "Another program is writing to it: try again when that is done.",
}


def file_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a share's server becomes part of the path: file:////server/share/file."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE
        self.is_read_only = not os.access(folder, os.W_OK) or (self.file.exists() and not os.access(self.file, os.W_OK))
        self._local = threading.local()
        self._in_memory: tuple[str, sqlite3.Connection] | None = None

    @property
    def connection(self) -> sqlite3.Connection:
        """The calling thread's own connection."""
        if not hasattr(self._local, "connection"):
            connection = self._connect()
            connection.row_factory = sqlite3.Row
            # Temporary tables stay in memory, or SQLite would put confidential text outside the workspace.
            connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON;"
                "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 33554432; PRAGMA temp_store = MEMORY"
            )
            self._local.connection = connection
        return self._local.connection

    def _connect(self) -> sqlite3.Connection:
        address = self._in_memory[0] if self._in_memory else f"{file_uri(self.file)}?{self._mode()}"
        return sqlite3.connect(address, timeout=PATIENCE_SECONDS, isolation_level=None, uri=True)

    def _mode(self) -> str:
        if not self.is_read_only:
            return "mode=rw"
        # Even with mode=ro, SQLite creates the -wal and -shm files. immutable=1 avoids that, but is only safe if
        # nobody is writing, which is so if there is no -wal file.
        return "mode=ro" if self.file.with_name(f"{FILE}-wal").exists() else "immutable=1"

    @contextmanager
    def upgrading(self) -> Iterator[sqlite3.Connection]:
        """The transaction for a migration.

        A read-only file is first copied into memory, and the copy is used from then on.
        """
        is_read_only = self.is_read_only
        if is_read_only:
            address = f"file:lexmap-{secrets.token_hex(8)}?mode=memory&cache=shared"
            # The copy lasts for as long as this connection is open.
            keeper = sqlite3.connect(address, uri=True, check_same_thread=False)
            with closing(self._connect()) as original:
                original.backup(keeper)
            self._in_memory, self.is_read_only = (address, keeper), False
        try:
            with self.transaction() as connection:
                yield connection
        finally:
            self.is_read_only = is_read_only

    def refuse_if_read_only(self) -> None:
        if self.is_read_only:
            raise LexmapError(f"Nothing can be saved in {self.file.parent}, which is read-only. {_COPY_IT}")

    def is_open_here_alone(self) -> bool:
        """Whether no other connection has the file open.

        It finds out by leaving WAL mode, which SQLite allows only then. So after True the file must be deleted.
        """
        try:
            self.connection.execute("PRAGMA busy_timeout = 0")
            return self.value("PRAGMA journal_mode = DELETE") == "delete"
        except sqlite3.OperationalError:
            return False
        finally:
            self.close()

    def create(self) -> None:
        """Creates the database file with empty tables. The file appears whole or not at all."""
        partial = self.file.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        tables = "".join(script.read_text("utf-8") for script in sorted(SCHEMA.glob("*.sql")))
        with closing(sqlite3.connect(partial)) as connection:
            connection.executescript(
                f"PRAGMA page_size = 16384; BEGIN; {tables} PRAGMA user_version = {FORMAT}; COMMIT;"
                "PRAGMA journal_mode = WAL"
            )
        partial.replace(self.file)

    def format(self) -> int:
        """The format that the file says it has, read without writing anything."""
        try:
            with closing(self._connect()) as connection:
                return connection.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.DatabaseError as error:
            remedy = "Check its permissions and the free disk space, or restore it."
            raise LexmapError(f"{self.file} cannot be opened ({error}). {remedy}") from None

    def rows(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        return self.connection.execute(sql, values).fetchall()

    def row(self, sql: str, *values: Any) -> sqlite3.Row | None:
        return next(iter(self.rows(sql, *values)), None)

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def value(self, sql: str, *values: Any) -> Any:
        return next(iter(self.column(sql, *values)), None)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Takes SQLite's write lock at once. A transaction inside another is part of the outer one."""
        connection = self.connection
        if connection.in_transaction:
            yield connection
            return
        self.refuse_if_read_only()
        try:
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield connection
        except sqlite3.OperationalError as error:
            if remedy := _REMEDIES.get(error.sqlite_errorcode & 0xFF):
                raise LexmapError(f"Nothing could be saved in {self.file.parent} ({error}). {remedy}") from error
            raise

    def write(self, sql: str, *values: Any) -> int:
        """Runs one statement in a transaction. Returns the id of the row that it inserted."""
        with self.transaction() as connection:
            return connection.execute(sql, values).lastrowid or 0

    def insert_many(self, into: str, rows: Sequence[Sequence[Any]]) -> None:
        """Inserts hundreds of rows with each statement: SQLite releases the GIL only while a statement runs."""
        for first in range(0, len(rows), 500):
            chunk = rows[first : first + 500]
            slots = ",".join([f"({','.join('?' * len(chunk[0]))})"] * len(chunk))
            self.write(f"INSERT INTO {into} VALUES {slots}", *(value for row in chunk for value in row))

    def state(self, name: State) -> Any:
        return self.value("SELECT value FROM state WHERE name = ?", name)

    def set_state(self, name: State, value: Any) -> None:
        self.write("REPLACE INTO state VALUES (?, ?)", name, value)

    def close(self) -> None:
        """Closes this thread's connection. Those of other threads close with their threads."""
        if connection := vars(self._local).pop("connection", None):
            connection.close()

    def close_everywhere(self) -> None:
        """Closes the connections of all threads, since Windows cannot delete a file that is open."""
        self.close()
        self._local = threading.local()
