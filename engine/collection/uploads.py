"""Receives files from a browser. They wait in the workspace's folder, and then join the collection all or none."""

import json
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import IO

from filelock import FileLock, Timeout

from engine import limits
from engine.corpus.files import as_text
from engine.errors import LexmapError
from engine.workspace.state import State
from engine.workspace.workspace import Workspace

FOLDER = "uploads"
_UPLOADED = "source LIKE 'upload %'"
_WITHOUT_DOCUMENTS = "id NOT IN (SELECT file FROM origins)"


class Upload:
    """A folder that receives files in pieces. Its lock file is held meanwhile, to show that it is not abandoned."""

    def __init__(self, workspace: Workspace, size: int) -> None:
        """`size` is the announced number of bytes."""
        if size > limits.UPLOAD_BYTES:
            raise LexmapError(f"That is more than {limits.UPLOAD_BYTES >> 30} GB. Add the files in several lots.")
        if size > shutil.disk_usage(workspace.path).free:
            raise LexmapError("The disk has no room for these files. Free some space and add them again.")
        self.workspace, self.id, self.touched = workspace, secrets.token_hex(8), time.monotonic()
        self.folder = workspace.path / FOLDER / self.id
        self._room, self._writing = size, threading.Lock()
        self.folder.parent.mkdir(0o700, exist_ok=True)
        self._lock = FileLock(self.folder.with_suffix(".lock"), mode=0o600, thread_local=False)
        self._lock.acquire()
        self.folder.mkdir(0o700)

    def receive(self, name: str, offset: int, stream: IO[bytes]) -> None:
        """Appends a piece to the file with this relative path."""
        # Windows paths are the stricter kind: both slashes separate, and a drive is an anchor.
        path = PureWindowsPath("./" + name)
        if not path.parts or ".." in path.parts or "\0" in name or (self.folder / path.parts[0]).parent != self.folder:
            raise LexmapError(f'"{name[:80]}" is not a name that a file can have here. Rename it.')
        file = self.folder.joinpath(*path.parts)
        with self._writing:
            if not self._lock.is_locked:
                raise LexmapError("This upload was cancelled. Add the files again.")
            self.touched = time.monotonic()
            try:
                file.parent.mkdir(0o700, parents=True, exist_ok=True)
                file.touch(0o600)
                if file.stat().st_size != offset:
                    raise LexmapError(f'"{name[:80]}" arrived twice or in disorder. Add the files again.')
                with file.open("ab") as target:
                    while piece := stream.read(limits.MEGABYTE):
                        self._room -= len(piece)
                        if self._room < 0:
                            raise LexmapError("The files grew while they were sent. Add them again.")
                        target.write(piece)
            except OSError as error:
                raise LexmapError(f'"{name[:80]}" cannot be stored: {error.strerror}. Mend that and retry.') from None

    def discard(self) -> None:
        with self._writing:
            shutil.rmtree(self.folder, ignore_errors=True)
            self._lock.release()
            with suppress(OSError):
                self.folder.with_suffix(".lock").unlink()


@contextmanager
def admitting(workspace: Workspace, folder: Path) -> Iterator[None]:
    """Wraps the build that reads an upload. If the process dies, the next writer calls `settle`."""
    workspace.database.set_state(
        State.PENDING_UPLOAD, json.dumps([as_text(folder.resolve()), workspace.run_table.latest_id()])
    )
    try:
        yield
    except Exception:
        settle(workspace)
        raise
    settle(workspace, succeeded=True)


def settle(workspace: Workspace, succeeded: bool = False) -> None:
    """Ends the pending upload. Its documents stay if the build succeeded or saved a run, and else they are dropped."""
    database = workspace.database
    if not (pending := database.state(State.PENDING_UPLOAD)):
        return
    source, latest = json.loads(pending)
    with database.transaction():
        if succeeded or workspace.run_table.latest_id() > latest:
            sent = map(workspace.documents.entry, workspace.documents.from_source(source))
            workspace.identities.set_removed((entry.identity for entry in sent), False)
            sent_again = "file IN (SELECT file FROM files WHERE source = ?)"
            database.write(f"DELETE FROM files WHERE {_UPLOADED} AND {_WITHOUT_DOCUMENTS} AND {sent_again}", source)
            database.write("UPDATE files SET source = ? WHERE source = ?", f"upload {Path(source).name}", source)
        else:
            database.write("DELETE FROM files WHERE source = ?", source)
        database.set_state(State.PENDING_UPLOAD, None)


def abandoned(workspace: Workspace) -> Iterator[Path]:
    """The locks of uploads whose server has died."""
    for lock in (workspace.path / FOLDER).glob("*.lock"):
        with suppress(Timeout):
            with FileLock(lock, timeout=0, mode=0o600):
                pass
            yield lock


def sweep_uploads(workspace: Workspace) -> None:
    for lock in abandoned(workspace):
        shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
        lock.unlink(missing_ok=True)


def dismiss_skipped(workspace: Workspace) -> None:
    """Clears the list of uploaded files that could not be read. Skipped files from folders stay on the list."""
    with workspace.database.transaction():
        workspace.database.write(f"DELETE FROM files WHERE {_UPLOADED} AND {_WITHOUT_DOCUMENTS}")
        workspace.database.write(f"UPDATE files SET skipped = '[]' WHERE {_UPLOADED}")


def has_skipped(workspace: Workspace) -> bool:
    return bool(workspace.database.value(f"SELECT 1 FROM files WHERE {_UPLOADED} AND skipped != '[]'"))
