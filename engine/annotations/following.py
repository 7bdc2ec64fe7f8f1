"""Where a stored remark lies in a given run: on which unit, or on which words of which version of its document."""

import json
import sqlite3
from dataclasses import dataclass, replace

from engine.annotations.anchors import Anchor, Fit, follow, follow_region
from engine.som.paths import format_path, parse_path
from engine.versions.alignment import Range, follow_range
from engine.workspace.documents import DocumentInfo, Documents
from engine.workspace.workspace import Run

_OWN_UNIT = 2
"""The score of a remark in the hierarchy in which it was made. It beats any score from `follow`."""


@dataclass(frozen=True)
class Remark:
    """A remark as one run shows it."""

    id: int
    kind: str
    """It is "note", "highlight", "passage" (on a reading list), "title", "labels" or "region"."""
    text: str
    created: str
    is_waiting: bool = False
    """Whether the run lacks its unit, its document or its words."""
    path: str | None = None
    """For a remark on a unit, where that is in the run; None if the run has no such unit."""
    document: str | None = None
    """The run's version of the document; for a waiting remark, the version that it was written on."""
    start: int | None = None
    end: int | None = None
    map: str | None = None
    """For a remark on a unit, the map that it was made on: "subjects" or "points"."""
    about: tuple[str, ...] = ()
    """That unit's computed title and first labels when the remark was made."""
    nearest: str | None = None
    """For a waiting remark on a unit, the run's unit that has most of its text."""


def placed(run: Run, row: sqlite3.Row) -> Remark:
    """Finds the unit or the text in this run that a row of the table `remarks` is about."""
    remark = Remark(row["id"], row["kind"], row["text"], row["created"])
    if row["anchor"]:
        fit = fit_of(run, row)
        path, nearest = (format_path(unit) if unit else None for unit in (fit.path, fit.nearest))
        about = tuple(json.loads(row["about"]))
        return replace(remark, is_waiting=not path, path=path, map=row["map"], about=about, nearest=nearest)
    written = row["document"], row["start"], row["end"]
    known: dict[tuple, tuple[str, int | None, int | None] | None] = run.memo("followed words", dict)
    if written not in known:
        known[written] = _words_in(run, *written)
    document, start, end = known[written] or written
    return replace(remark, is_waiting=not known[written], document=document, start=start, end=end)


def fit_of(run: Run, row: sqlite3.Row) -> Fit:
    """Finds the unit of a remark that has an anchor, if the run shows the map (subjects or points) it was made on."""
    if row["map"] != run.record.map:
        return Fit(None)
    stored = row["anchor"]
    if row["kind"] == "region":
        return run.recent(("followed region", stored), lambda: follow_region(run, Anchor.from_json(stored)))
    # A purge may have emptied a unit's map, which is then gone.
    if row["hierarchy"] == run.record.hierarchy and (path := parse_path(row["path"]))[:-1] in run.hierarchy.maps:
        return Fit(path, _OWN_UNIT)
    known: dict[str, Fit] = run.memo("followed anchors", dict)
    if stored not in known:
        known[stored] = follow(run, Anchor.from_json(stored))
    return known[stored]


def range_in(documents: Documents, version: DocumentInfo, written_on: str, start: int, end: int) -> Range | None:
    """Where a range of the version `written_on` lies in another version, or None if its words are gone."""
    if documents.entry(written_on).text_hash == version.text_hash:
        return start, end
    return follow_range(documents.text(written_on), documents.text(version.id), start, end)


def _words_in(run: Run, document: str, start: int | None, end: int | None) -> tuple[str, int | None, int | None] | None:
    """The (id, start, end) of a range in the run's version of the document; None if the run lacks it or its words."""
    if not (version := run.version_of(document)):
        return None
    if end is None:
        return version.id, None, None
    found = range_in(run.workspace.documents, version, document, start or 0, end)
    return (version.id, *found) if found else None
