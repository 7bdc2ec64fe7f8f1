"""A user's collections, all of which their server serves.

They are the workspaces in the user's data folder, and any other that the user has served or shared. Each has a *key*,
which names it in addresses. The workspace stores its key, so addresses outlast a change of its name or its place.
"""

import json
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from cachetools import LRUCache

from engine.corpus.files import as_text
from engine.errors import LexmapError
from engine.evaluation import invitations
from engine.evaluation.invitations import Guest
from engine.workspace.database import FILE
from engine.workspace.packing import digest
from engine.workspace.state import State
from engine.workspace.workspace import Workspace
from explorer.private_files import lock_folder, write_private

KEY_CHARACTERS = 8
KEPT_OPEN = 6
"""Each open workspace holds a database connection for each of the server's threads."""
FIRST_NAME = "My collection"


@dataclass(frozen=True)
class Collection:
    key: str
    workspace: Workspace

    def guest(self, token: str) -> Guest | None:
        """The reader or evaluator whose token this is. The links in a read-only copy belong to its original."""
        is_copy = _stored_key(self.workspace) not in (None, self.key)
        return None if is_copy else invitations.holder(self.workspace, token)


class Catalogue:
    """Threads may share one, and several processes may use the same folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        """The user's data folder."""
        self.workspaces_folder = folder / "workspaces"
        """The place for workspaces whose location the user did not choose."""
        self._file = folder / "collections.json"
        self._open: LRUCache[tuple[str, Path, int], Collection] = LRUCache(KEPT_OPEN)
        self._lock = threading.Lock()

    def add(self, workspace: Workspace) -> Collection:
        """Lists a workspace, if it is not listed, and keeps it open."""
        collection = self._enter(workspace)
        with self._lock:
            self._open[_cache_key(collection.key, workspace.path)] = collection
        return collection

    def find(self, key: str) -> Collection | None:
        """Returns None if the collection is not listed, or is no longer in its folder."""
        if not (folder := self._folders().get(key)):
            return None
        cache_key = _cache_key(key, folder)
        with self._lock:
            collection = self._open.get(cache_key)
        if not collection and (collection := _open(key, folder)):
            with self._lock:
                collection = self._open.setdefault(cache_key, collection)
        return collection

    def __iter__(self) -> Iterator[Collection]:
        """Yields the collections that can be opened, the last used first. Each is closed when the next is asked for."""
        listed = set()
        for key, folder in self._folders().items():
            if collection := _open(key, folder):
                listed.add(folder)
                with closing(collection.workspace):
                    yield collection
        for folder in sorted(self.workspaces_folder.glob("*")):
            if folder.resolve() not in listed and (workspace := _try_opening(folder)):
                with closing(workspace):
                    yield self._enter(workspace)

    def last_used(self) -> Collection | None:
        key = next((collection.key for collection in self), None)
        return self.find(key) if key else None

    def mark_used(self, collection: Collection) -> None:
        if next(iter(self._folders()), None) != collection.key:
            # A full disk must not keep a page from opening.
            with suppress(OSError), lock_folder(self.folder):
                self._store({collection.key: collection.workspace.path} | self._folders())

    def start(self, name: str) -> Collection:
        """Makes an empty collection in the user's data folder."""
        name = self._unused(name)
        workspace = Workspace.create(self.new_folder(name))
        workspace.rename(name)
        return self.add(workspace)

    def new_folder(self, name: str) -> Path:
        """A place in the user's data folder for the workspace of a collection with this name."""
        return self.workspaces_folder / "-".join([*re.findall(r"\w+", name[:40]), secrets.token_hex(4)])

    def is_own(self, workspace: Workspace) -> bool:
        """Whether a workspace lies in the user's data folder, and not in a place that they chose."""
        return workspace.path.parent == self.workspaces_folder.resolve()

    def free_name(self, name: str) -> str:
        """The name itself or, if a collection has it, the name with a number: "Cases (2)"."""
        taken = {collection.workspace.name.casefold() for collection in self}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(one for one in names if one.casefold() not in taken)

    def rename(self, collection: Collection, name: str) -> None:
        collection.workspace.rename(self._unused(name, collection.key))

    def forget(self, collection: Collection) -> None:
        """Takes a collection off the list, so that it is no longer served. Its folder stays as it is."""
        with lock_folder(self.folder):
            self._store({key: folder for key, folder in self._folders().items() if key != collection.key})
        with self._lock:
            self._open.pop(_cache_key(collection.key, collection.workspace.path), None)

    def _unused(self, name: str, own_key: str = "") -> str:
        """Returns a typed name in its tidy form, or refuses it if it is empty or another collection has it."""
        if not (name := " ".join(name.split())):
            raise LexmapError("A collection needs a name. Type one first.")
        if any(other.key != own_key and other.workspace.name.casefold() == name.casefold() for other in self):
            raise LexmapError(f"There is a collection “{name}” already. Choose another name.")
        return name

    def _enter(self, workspace: Workspace) -> Collection:
        with lock_folder(self.folder):
            folders, key = self._folders(), _stored_key(workspace)
            is_copy = key in folders and folders[key] != workspace.path and _holds(folders[key], key)
            if key is None or is_copy:
                key = _give_key(workspace, is_copy)
            if folders.get(key) != workspace.path:
                others = {other: folder for other, folder in folders.items() if folder != workspace.path}
                self._store(others | {key: workspace.path})
        return Collection(key, workspace)

    def _folders(self) -> dict[str, Path]:
        """The listed folders by key, the last used first. A damaged list is empty, and fills again with use."""
        try:
            return {key: Path(folder) for key, folder in json.loads(self._file.read_bytes()).items()}
        except (FileNotFoundError, ValueError):
            return {}

    def _store(self, folders: dict[str, Path]) -> None:
        write_private(self._file, json.dumps({key: str(folder) for key, folder in folders.items()}, indent=1))


def _try_opening(folder: Path) -> Workspace | None:
    try:
        return Workspace(folder)
    except (LexmapError, OSError):
        return None


def _open(key: str, folder: Path) -> Collection | None:
    """Opens the workspace in this folder, unless it is gone or another has taken its place."""
    workspace = _try_opening(folder)
    if workspace and key in (_stored_key(workspace), _key_of_place(workspace)):
        return Collection(key, workspace)
    return None


def _holds(folder: Path, key: str) -> bool:
    if collection := _open(key, folder):
        collection.workspace.close()
    return collection is not None


def _cache_key(key: str, folder: Path) -> tuple[str, Path, int]:
    """It includes the database's file number, so that no request writes to a file that has been deleted or replaced."""
    try:
        return key, folder, (folder / FILE).stat().st_ino
    except OSError:
        return key, folder, -1


def _stored_key(workspace: Workspace) -> str | None:
    key: str | None = workspace.database.state(State.KEY)
    return key


def _key_of_place(workspace: Workspace) -> str:
    """The key of a workspace in which none can be stored."""
    return digest(as_text(workspace.path))[:KEY_CHARACTERS]


def _give_key(workspace: Workspace, is_copy: bool) -> str:
    """Gives a workspace a new key. A copy also loses its guests' links, since a link must lead to one collection."""
    key = secrets.token_hex(KEY_CHARACTERS // 2)
    try:
        with workspace.database.transaction():
            workspace.database.set_state(State.KEY, key)
            if is_copy:
                invitations.revoke_all(workspace)
    except LexmapError:
        return _key_of_place(workspace)
    return key
