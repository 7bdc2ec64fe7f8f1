"""What people wrote: names and adopted labels, which all share; notes, highlights and reading lists, each one's own.

Remarks rest on ranges of text, so they follow their content into later runs and later versions of their documents.
One whose content a run lacks is listed as waiting.
"""

import json
from collections.abc import Sequence

import numpy as np

from engine.annotations.anchors import Anchor
from engine.annotations.following import Remark as Remark
from engine.annotations.following import placed, range_in
from engine.annotations.overlays import overlays
from engine.arrays import Array
from engine.errors import LexmapError
from engine.limits import REMARK_CHARACTERS
from engine.ontology.enrichment import holds_ignored
from engine.som.paths import UnitPath, format_path, parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run, Workspace

OWNER = "owner"
TITLE_CHARACTERS = 120
ABOUT_TERMS = 5
OVERLAYS = ("title", "labels", "region")
_UNIT_COLUMNS = "map, hierarchy, path, anchor, about"


def rename_unit(run: Run, path: str, title: str) -> None:
    """Sets a unit's title. An empty title brings back the computed one."""
    _lay_over(run, path, "title", " ".join(title.split())[:TITLE_CHARACTERS])


def rename_region(run: Run, path: str, name: str) -> None:
    """Names the region in which a unit lies. An empty name brings back the computed one."""
    _lay_over(run, path, "region", " ".join(name.split())[:TITLE_CHARACTERS])


def adopt_labels(run: Run, path: str, labels: Sequence[str]) -> None:
    """Shows these labels in place of the unit's computed ones. An empty list brings the computed ones back."""
    _lay_over(run, path, "labels", json.dumps(list(labels)) if labels else "")


def titles(run: Run) -> dict[str, str]:
    """The titles that people gave to units, by path."""
    return {remark.path: remark.text for remark in overlays(run, "title") if remark.path and remark.text}


def region_names(run: Run) -> dict[int, str]:
    """The names that people gave to regions, by the region's number."""
    named = [(parse_path(remark.path), remark.text) for remark in overlays(run, "region") if remark.path]
    return {int(run.regions[run.hierarchy.locate(path)[1]]): name for path, name in named if name}


def adopted_labels(run: Run) -> dict[str, list[str]]:
    """The adopted labels by path, without the labels that the run's ontology ignores."""
    lying = {one.path: json.loads(one.text) for one in overlays(run, "labels") if one.path and one.text}
    kept = {path: [label for label in labels if not _is_ignored(run, label)] for path, labels in lying.items()}
    return {path: labels for path, labels in kept.items() if labels}


def _is_ignored(run: Run, label: str) -> bool:
    return run.memo(("ignored", label), lambda: holds_ignored(run.ontology, label))


def names_and_labels(run: Run) -> list[Remark]:
    """All titles, region names and adopted labels, as `overlays` lists them. One with empty text clears its unit."""
    return sorted((remark for kind in OVERLAYS for remark in overlays(run, kind)), key=lambda remark: remark.id)


def replaced_text(workspace: Workspace, remark: int) -> str:
    """The text of the name or labels that `delete` would bring back in place of this remark; "" if there is none."""
    return workspace.database.value("SELECT text FROM remarks WHERE replaced_by = ? ORDER BY id DESC", remark) or ""


def note_unit(run: Run, path: str, text: str, person: str = OWNER) -> int:
    """Adds a note on a unit, and returns its id."""
    return _insert_unit_remark(run, parse_path(path), "note", person, _checked(text))


def note_document(
    workspace: Workspace,
    document: str,
    text: str,
    person: str = OWNER,
    start: int | None = None,
    end: int | None = None,
) -> int:
    """Adds a note on a whole document, or on the range from `start` to `end`. Returns the note's id."""
    return insert_text_remark(workspace, "note", person, _checked(text), document, start, end)


def notes(run: Run, person: str = OWNER) -> list[Remark]:
    """All of a person's notes, oldest first; also those whose unit or document this run lacks."""
    return _list(run, "note", person)


def collect(workspace: Workspace, document: str, start: int, end: int, person: str = OWNER) -> int:
    """Puts a passage on the reading list, unless it is there already in any version of its document."""
    return _mark_once(workspace, "passage", document, start, end, person)


def highlight(workspace: Workspace, document: str, start: int, end: int, person: str = OWNER) -> int:
    """Highlights a range of a document, unless just that range is highlighted already. Returns the remark's id."""
    return _mark_once(workspace, "highlight", document, start, end, person)


def highlights(run: Run, person: str = OWNER) -> list[Remark]:
    return _list(run, "highlight", person)


def remove_highlights(run: Run, document: str, start: int, end: int, person: str = OWNER) -> None:
    """Deletes, each as a whole, the highlights that have any words of this range of the run's document."""
    for remark in on_words_of(run, run.workspace.documents.entry(document), person):
        if remark.kind == "highlight" and (remark.start or 0) < end and start < (remark.end or 0):
            delete(run.workspace, remark.id, person)


def on_words_of(run: Run, version: DocumentInfo, person: str = OWNER) -> list[Remark]:
    """A person's highlights, notes and collected passages whose words stand in this document of the run."""
    rows = run.workspace.database.rows(
        "SELECT remarks.* FROM remarks JOIN documents ON documents.id = document "
        "WHERE (person, identity) = (?, ?) AND kind IN ('highlight', 'note', 'passage') AND end NOT NULL",
        person, version.identity,
    )  # fmt: skip
    return [remark for row in rows if not (remark := placed(run, row)).is_waiting and remark.document == version.id]


def _mark_once(workspace: Workspace, kind: str, document: str, start: int, end: int, person: str) -> int:
    with workspace.database.transaction():
        version = workspace.documents.entry(document)
        listed = workspace.database.rows(
            "SELECT remarks.id, document, start, end FROM remarks JOIN documents ON documents.id = document "
            "WHERE (kind, person, identity) = (?, ?, ?)",
            kind, person, version.identity,
        )  # fmt: skip
        for remark, *written in listed:
            if range_in(workspace.documents, version, *written) == (start, end):
                return remark
        return insert_text_remark(workspace, kind, person, "", document, start, end)


def reading_list(run: Run, person: str = OWNER) -> list[Remark]:
    return _list(run, "passage", person)


def edit(workspace: Workspace, remark: int, text: str, person: str = OWNER, seen: str | None = None) -> str:
    """Changes a note, or the comment on a collected passage, and returns its text. Only a comment may be emptied.

    `seen` is the text that the person began with. If another has been saved since, that stays, above the new one.
    """
    with workspace.database.transaction():
        kind = _kind_of(workspace, remark, person, ("note", "passage"))
        if kind == "note" and not text.strip():
            raise LexmapError("The note is empty, so it was not changed. To be rid of it, choose Delete.")
        stored = workspace.database.value("SELECT text FROM remarks WHERE id = ?", remark)
        if seen not in (None, stored) and stored not in text:
            text = f"{stored}\n\n{text}"
        text = text.strip() and _checked(text)
        workspace.database.write("UPDATE remarks SET text = ? WHERE id = ?", text, remark)
    return text


def move(run: Run, remark: int, path: str, person: str = OWNER) -> None:
    """Puts a unit's note, name or adopted labels on this unit."""
    database = run.workspace.database
    with database.transaction():
        kind = _kind_of(run.workspace, remark, person, ("note", *OVERLAYS))
        if kind in OVERLAYS:
            _lay_over(run, path, kind, database.value("SELECT text FROM remarks WHERE id = ?", remark), remark)
        else:
            sql = f"UPDATE remarks SET ({_UNIT_COLUMNS}) = (?, ?, ?, ?, ?) WHERE id = ? AND anchor NOT NULL"
            database.write(sql, *_unit_values(run, parse_path(path), kind), remark)


def delete(workspace: Workspace, remark: int, person: str = OWNER) -> None:
    """Deletes a remark. For a name or adopted labels this is an undo: the remark that they replaced comes back."""
    workspace.database.write("DELETE FROM remarks WHERE id = ? AND person = ?", remark, person)


def _kind_of(workspace: Workspace, remark: int, person: str, kinds: Sequence[str]) -> str:
    kind = workspace.database.value("SELECT kind FROM remarks WHERE id = ? AND person = ?", remark, person)
    if kind not in kinds:
        raise LexmapError("That has been deleted meanwhile, so nothing was saved. Copy your text and write it anew.")
    return kind


def _checked(text: str) -> str:
    if not text.strip():
        raise LexmapError("The note is empty. Write something first.")
    if len(text) > REMARK_CHARACTERS:
        raise LexmapError(f"The note has over {REMARK_CHARACTERS:,} characters. Split it into several.")
    return text.strip()


def _lay_over(run: Run, path: str, kind: str, text: str, moved: int | None = None) -> None:
    """Adds an overlay to a unit, and marks the unit's present one as replaced. So is the remark `moved`, if given."""
    unit, database = parse_path(path), run.workspace.database
    run.hierarchy.locate(unit)
    if kind == "region":
        unit = run.hierarchy.top.unit_path(int(_region_of(run, unit)[0]))
    with database.transaction():
        lying = next((remark for remark in overlays(run, kind) if remark.path == format_path(unit)), None)
        if moved or text != (lying.text if lying else ""):
            new = _insert_unit_remark(run, unit, kind, OWNER, text)
            sql = "UPDATE remarks SET replaced_by = ? WHERE replaced_by IS NULL AND id IN (?, ?)"
            database.write(sql, new, lying and lying.id, moved)


def _insert_unit_remark(run: Run, path: UnitPath, kind: str, person: str, text: str) -> int:
    sql = f"INSERT INTO remarks (kind, person, text, {_UNIT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    with run.workspace.database.transaction():
        return run.workspace.database.write(sql, kind, person, text, *_unit_values(run, path, kind))


def _region_of(run: Run, path: UnitPath) -> Array:
    """The units of the region in which this one lies."""
    if not len(regions := run.regions):
        raise LexmapError("This map has no regions.")
    return np.flatnonzero(regions == regions[run.hierarchy.locate(path[:1])[1]])


def _unit_values(run: Run, path: UnitPath, kind: str) -> tuple[str, ...]:
    """The values of `_UNIT_COLUMNS` for a remark on this unit, or on its region."""
    grid, unit = run.hierarchy.locate(path)
    named = run.labels(grid.path)[unit]
    if kind == "region":
        terms, rows = named.region_title or [], grid.rows[np.isin(grid.members, _region_of(run, path))]
    else:
        terms, rows = list(dict.fromkeys([*named.title_terms, *named.labels]))[:ABOUT_TERMS], grid.unit_rows(unit)
    about = json.dumps([run.space.terms.spellings[term] for term in terms])
    return run.record.map, run.record.hierarchy, format_path(path), Anchor.of(run, rows, len(path)).to_json(), about


def insert_text_remark(
    workspace: Workspace, kind: str, person: str, text: str, document: str, start: int | None, end: int | None
) -> int:
    # The check and the insert share a transaction, so that a purge cannot erase the document between them.
    with workspace.database.transaction():
        if not (version := workspace.documents.entries().get(document)):
            raise LexmapError("There is no document of this id, so nothing was saved. It may just have been purged.")
        if not 0 <= (start or 0) <= (end or 0) <= version.length:
            raise LexmapError("That passage is not in the document. Reload the page and choose it again.")
        return workspace.database.write(
            "INSERT INTO remarks (kind, person, text, document, start, end) VALUES (?, ?, ?, ?, ?, ?)",
            kind, person, text, document, start, end,
        )  # fmt: skip


def _list(run: Run, kind: str, person: str) -> list[Remark]:
    rows = run.workspace.database.rows("SELECT * FROM remarks WHERE (kind, person) = (?, ?)", kind, person)
    return [placed(run, row) for row in rows]
