"""Puts a person's notes into the sections that they belong to."""

from collections.abc import Sequence

import numpy as np

from engine.annotations import remarks
from engine.annotations.remarks import Remark
from engine.arrays import Array
from engine.browsing.quotations import by_speaker, cite_document
from engine.browsing.units import unit_at
from engine.exports.commentary.outline import Note, Section, holders, walk
from engine.workspace.workspace import Run


def place_notes(run: Run, chapters: Sequence[Section], person: str) -> list[Note]:
    """Returns the notes that belong to none of these chapters."""
    sections, positions = holders(run, chapters)
    others: list[Note] = []
    for remark in remarks.notes(run, person):
        if remark.is_waiting:
            home = None
        elif remark.document:
            position = _position_of_text(run, remark, sections, positions)
            home = sections[position] if position >= 0 else None
        else:
            around = (one for one in walk(chapters) if one.unit and (remark.path or "").startswith(one.unit.path))
            home = [None, *around][-1]
        (home.notes if home else others).append(_note(run, remark, home))
    return others


def _position_of_text(run: Run, remark: Remark, sections: Sequence[Section], positions: Array) -> int:
    """The section that holds the words. For a whole document, the first-layer section that holds most of it."""
    entry = run.workspace.documents.entry(remark.document or "")
    if remark.end is not None:
        start = remark.start or 0
        rows = run.rows_at(entry.key + np.array([(start + remark.end) // 2, start]))
        if rows.max() >= 0:
            return int(positions[rows[rows >= 0][0]])
    is_own = run.space.segments.documents == run.document_index[entry.id]
    held = [int(is_own[section.rows].sum()) if section.unit else 0 for section in sections]
    return int(np.argmax(held)) if any(held) else -1


def _note(run: Run, remark: Remark, home: Section | None) -> Note:
    if remark.document and remark.end is not None:
        return Note(remark.text, passages=by_speaker(run, remark.document, remark.start or 0, remark.end))
    if remark.document:
        return Note(remark.text, cite_document(run, run.workspace.documents.entry(remark.document)))
    if home and home.unit and home.unit.path == remark.path:
        return Note(remark.text)
    return Note(remark.text, unit_at(run, remark.path).title if remark.path else ", ".join(remark.about))
