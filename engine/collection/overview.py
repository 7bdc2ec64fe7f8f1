"""A collection at a glance: what it holds, and where its documents came from."""

from pathlib import Path

from engine.collection.intake import moved_source
from engine.corpus.files import SourceFile, as_text
from engine.workspace.workspace import Workspace

_COUNTS = {
    "runs": "SELECT count(*) FROM runs",
    "notes": "SELECT count(*) FROM remarks WHERE kind = 'note'",
    "highlights": "SELECT count(*) FROM remarks WHERE kind = 'highlight'",
    "collected passages": "SELECT count(*) FROM remarks WHERE kind = 'passage'",
    "saved searches": "SELECT count(*) FROM remarks WHERE kind = 'search'",
    "marks": "SELECT count(*) FROM remarks WHERE kind IN ('relevant', 'irrelevant')",
    "concepts": "SELECT count(content) FROM draft_rows",
    "studies": "SELECT count(*) FROM studies",
    "private links": "SELECT count(digest) FROM guests",
}


def contents(workspace: Workspace) -> dict[str, int]:
    """Counts what the workspace holds: {"documents": 130, "runs": 2, "notes": 0, ...}."""
    counts = {noun: workspace.database.value(sql) for noun, sql in _COUNTS.items()}
    return {"documents": len(workspace.documents.current()), **counts}


def sources(workspace: Workspace) -> list[Path]:
    """The folders and files that builds have read, the largest first. Uploads have no path, and are left out."""
    stored = workspace.database.column("SELECT source FROM files GROUP BY source ORDER BY count(*) DESC")
    return [path for path in map(Path, stored) if path.is_absolute()]


def has_source(workspace: Workspace, source: Path) -> bool:
    return Path(as_text(source)) in sources(workspace)


def former_place(workspace: Workspace, files: list[SourceFile]) -> Path | None:
    """The former path of a source that was moved or renamed, if it had over half as many files as these."""
    old = moved_source(workspace, files)
    return Path(old) if old and 2 * len(workspace.origins.files(old)) > len(files) else None
