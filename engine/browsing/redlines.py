"""The changes of wording between two documents, each of which is stored in a workspace or given as a file."""

from dataclasses import replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from engine.amendments.compared import Compared, is_later, read_bytes
from engine.amendments.comparison import ProvisionComparison
from engine.browsing.descriptions import find_document
from engine.errors import LexmapError
from engine.workspace.workspace import Workspace

OPEN_COMPARISONS = 4


class ComparedFile(NamedTuple):
    """A file that is compared without joining the collection."""

    name: str
    data: bytes


Source = str | ComparedFile
"""A stored document's id, or a file."""


def redline(
    earlier: str | PathLike[str], later: str | PathLike[str], workspace: Workspace | str | Path | None = None
) -> ProvisionComparison:
    """Compares two files in any format, provision by provision.

    A name that is no file's path is looked up in the `workspace`, as an id, a file or a CELEX number.
    """
    opened = None if workspace is None else Workspace.of(workspace)
    return ProvisionComparison.of(_find(earlier, opened), _find(later, opened))


def compare_wording(workspace: Workspace, earlier: Source, later: Source) -> ProvisionComparison:
    """Like `redline`, but the latest few results are kept."""
    return _compare(workspace, workspace.documents.revision, earlier, later)


def in_order_of_time(workspace: Workspace, one: Source, other: Source) -> tuple[Source, Source]:
    """The earlier version first. If nothing shows which that is, the order stays."""
    revision = workspace.documents.revision
    a, b = (_load(workspace, revision, source).document for source in (one, other))
    return (other, one) if is_later(a, b) else (one, other)


@lru_cache(OPEN_COMPARISONS)
def _compare(workspace: Workspace, revision: int, earlier: Source, later: Source) -> ProvisionComparison:
    return ProvisionComparison.of(_load(workspace, revision, earlier), _load(workspace, revision, later))


@lru_cache(OPEN_COMPARISONS)
def _load(workspace: Workspace, _revision: int, source: Source) -> Compared:
    return Compared.read(*source) if isinstance(source, ComparedFile) else _stored(workspace, source)


def _stored(workspace: Workspace, id: str) -> Compared:
    """With the title, file and metadata that the document has now, which people may have corrected."""
    entry = workspace.documents.entry(id)
    document = replace(workspace.documents.load(id), file=entry.file, title=entry.title, metadata=entry.metadata)
    # Pages that could not be read are recorded under names such as "lease.pdf, page 3".
    pages = [skipped for skipped in workspace.documents.skipped() if skipped.file.startswith(f"{entry.file}, ")]
    return Compared(document, tuple(pages))


def _find(name: str | PathLike[str], workspace: Workspace | None) -> Compared:
    path = Path(name)
    if path.is_file():
        return Compared.read(path.name, read_bytes(path))
    if workspace is None:
        raise LexmapError(f"{path}: there is no such file. For a stored document, name its workspace too.")
    run = workspace.run()
    return _stored(workspace, run.entries[find_document(run, str(name))].id)
