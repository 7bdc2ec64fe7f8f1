"""What people wrote: units' titles and adopted labels, which all share; notes and reading lists, each person's own.

Remarks rest on ranges of text, so they follow their content into later runs.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from engine.annotations.anchors import anchor, follow, without
from engine.errors import LexmapError
from engine.limits import REMARK_CHARACTERS
from engine.som.paths import UnitPath, format_path, parse_path
from engine.workspace.purged import Purged
from engine.workspace.workspace import Run, Workspace

OWNER = "owner"
TITLE_CHARACTERS = 120


@dataclass(frozen=True)
class Remark:
    id: int
    text: str
    created: str
    path: str | None = None
    """For a remark on a unit, where that is in the run asked about; None if the run has no such unit."""
    document: str | None = None
    start: int | None = None
    end: int | None = None


def rename_unit(run: Run, path: str, title: str) -> None:
    """An empty title brings back the computed one."""
    _replace(run, path, "title", " ".join(title.split())[:TITLE_CHARACTERS])


def adopt_labels(run: Run, path: str, labels: Sequence[str]) -> None:
    """They lie over the computed labels; none brings those back."""
    _replace(run, path, "labels", json.dumps(list(labels)) if labels else "")


def titles(run: Run) -> dict[str, str]:
    return {remark.path: remark.text for remark in _list(run, "title", OWNER) if remark.path}


def adopted_labels(run: Run) -> dict[str, list[str]]:
    return {remark.path: json.loads(remark.text) for remark in _list(run, "labels", OWNER) if remark.path}


def note_unit(run: Run, path: str, text: str, person: str = OWNER) -> int:
    return _about_unit(run, parse_path(path), "note", person, _checked(text))


def note_document(
    workspace: Workspace,
    document: str,
    text: str,
    person: str = OWNER,
    start: int | None = None,
    end: int | None = None,
) -> int:
    """On a whole document, or on a range of it."""
    return _about_text(workspace, "note", person, _checked(text), document, start, end)


def notes(run: Run, person: str = OWNER) -> list[Remark]:
    """All of a person's notes, oldest first; also those whose unit or document this run lacks."""
    return _list(run, "note", person)


def collect(workspace: Workspace, document: str, start: int, end: int, person: str = OWNER) -> int:
    """Puts a passage on the reading list, once."""
    with workspace.database.transaction():
        return workspace.database.value(
            "SELECT id FROM remarks WHERE (kind, person, document, start, end) = ('passage', ?, ?, ?, ?)",
            person, document, start, end,
        ) or _about_text(workspace, "passage", person, "", document, start, end)  # fmt: skip


def reading_list(run: Run, person: str = OWNER) -> list[Remark]:
    return _list(run, "passage", person)


def edit(workspace: Workspace, remark: int, text: str, person: str = OWNER) -> None:
    """Changes a note, or the comment on a collected passage."""
    sql = "UPDATE remarks SET text = ? WHERE id = ? AND person = ? AND kind IN ('note', 'passage')"
    workspace.database.write(sql, _checked(text) if text.strip() else "", remark, person)


def delete(workspace: Workspace, remark: int, person: str = OWNER) -> None:
    workspace.database.write("DELETE FROM remarks WHERE id = ? AND person = ?", remark, person)


def forget(workspace: Workspace, purged: Purged) -> None:
    """Deletes all that is about the purged documents alone, and the adopted labels that only they had."""
    database, gone = workspace.database, {term.casefold() for term in purged.terms}
    for row in database.rows("SELECT * FROM remarks"):
        text, held = row["text"], row["anchor"] and without(row["anchor"], purged.holds)
        if row["kind"] == "labels":
            text = json.dumps([label for label in json.loads(text) if label.casefold() not in gone])
        if row["document"] in purged.ids or (row["anchor"] and not held) or (row["kind"], text) == ("labels", "[]"):
            delete(workspace, row["id"], row["person"])
        elif (text, held) != (row["text"], row["anchor"]):
            database.write("UPDATE remarks SET text = ?, anchor = ? WHERE id = ?", text, held, row["id"])
    for old, new in purged.hierarchies.items():
        database.write("UPDATE remarks SET hierarchy = ? WHERE hierarchy = ?", new, old)


def _checked(text: str) -> str:
    if not text.strip():
        raise LexmapError("The note is empty. Write something first.")
    if len(text) > REMARK_CHARACTERS:
        raise LexmapError(f"The note has over {REMARK_CHARACTERS:,} characters. Split it into several.")
    return text.strip()


def _replace(run: Run, path: str, kind: str, text: str) -> None:
    unit = parse_path(path)
    run.hierarchy.locate(unit)
    with run.workspace.database.transaction():
        for remark in _list(run, kind, OWNER):
            if remark.path == format_path(unit):
                delete(run.workspace, remark.id)
        if text:
            _about_unit(run, unit, kind, OWNER, text)


def _about_unit(run: Run, path: UnitPath, kind: str, person: str, text: str) -> int:
    return run.workspace.database.write(
        "INSERT INTO remarks (kind, person, text, hierarchy, path, anchor) VALUES (?, ?, ?, ?, ?, ?)",
        kind, person, text, run.record.hierarchy, format_path(path), anchor(run, path),
    )  # fmt: skip


def _about_text(
    workspace: Workspace, kind: str, person: str, text: str, document: str, start: int | None, end: int | None
) -> int:
    if not 0 <= (start or 0) <= (end or 0) <= workspace.documents.entry(document).length:
        raise LexmapError("That passage is not in the document. Reload the page and choose it again.")
    return workspace.database.write(
        "INSERT INTO remarks (kind, person, text, document, start, end) VALUES (?, ?, ?, ?, ?, ?)",
        kind, person, text, document, start, end,
    )  # fmt: skip


def _list(run: Run, kind: str, person: str) -> list[Remark]:
    followed: dict[int, str | None] = run.memo("followed", dict)
    remarks = []
    for row in run.workspace.database.rows("SELECT * FROM remarks WHERE (kind, person) = (?, ?)", kind, person):
        path = row["path"]
        if path and row["hierarchy"] != run.record.hierarchy:
            if row["id"] not in followed:
                followed[row["id"]] = ((unit := follow(run, row["anchor"])) and format_path(unit)) or None
            path = followed[row["id"]]
        remarks.append(Remark(row["id"], row["text"], row["created"], path, row["document"], row["start"], row["end"]))
    return remarks
