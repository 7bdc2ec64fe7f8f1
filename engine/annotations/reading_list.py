"""The headings and the order of a person's reading list. `remarks.collect` puts the passages on it.

A heading is a remark of the kind "heading", which is about no document and no unit. The column `position` holds the
order. An entry without a position comes last, so a newly collected passage goes under the last heading.
"""

import sqlite3
from collections.abc import Callable

from engine.annotations.following import Remark, placed
from engine.annotations.remarks import OWNER, TITLE_CHARACTERS
from engine.errors import LexmapError
from engine.workspace.workspace import Run, Workspace

HEADING = "heading"


def entries(run: Run, person: str = OWNER) -> list[Remark]:
    """The headings and passages of a person's reading list, in their order."""
    return [
        Remark(row["id"], HEADING, row["text"], row["created"]) if row["kind"] == HEADING else placed(run, row)
        for row in _rows(run.workspace, person)
    ]


def passages(run: Run, person: str = OWNER) -> list[Remark]:
    """The same without the headings."""
    return [entry for entry in entries(run, person) if entry.kind != HEADING]


def add_heading(workspace: Workspace, text: str, person: str = OWNER, before: int | None = None) -> int:
    """Adds a heading above the entry `before`, and returns its id. Without such an entry, it goes at the end."""
    with workspace.database.transaction():
        sql = "INSERT INTO remarks (kind, person, text) VALUES (?, ?, ?)"
        heading = workspace.database.write(sql, HEADING, person, _checked(text))
        if before is not None:
            move(workspace, heading, before, person)
    return heading


def rename_heading(workspace: Workspace, heading: int, text: str, person: str = OWNER) -> None:
    with workspace.database.transaction():
        if not any((row["id"], row["kind"]) == (heading, HEADING) for row in _rows(workspace, person)):
            raise LexmapError("That heading has been deleted meanwhile, so nothing was saved. Add it anew.")
        workspace.database.write("UPDATE remarks SET text = ? WHERE id = ?", _checked(text), heading)


def move(workspace: Workspace, entry: int, beside: int, person: str = OWNER, below: bool = False) -> bool:
    """Puts an entry right above the entry `beside`, or `below` it. Returns False if either is no longer on the list.

    A move names its neighbour and not a row, and leaves the order of all other entries alone. So a move from a page
    that shows an older state of the list undoes nothing that was done on another.
    """
    return _rearrange(workspace, person, lambda rows: [[row["id"]] for row in rows], entry, beside, below)


def move_section(workspace: Workspace, heading: int, beside: int, person: str = OWNER, below: bool = False) -> bool:
    """The same as `move`, for two headings, each with the passages under it."""
    return _rearrange(workspace, person, _sections, heading, beside, below)


def put_under(workspace: Workspace, entry: int, heading: int, person: str = OWNER) -> bool:
    """Makes a passage the last under a heading. Returns False if either is no longer on the list."""
    with workspace.database.transaction():
        section = next((ids for ids in _sections(_rows(workspace, person)) if ids[0] == heading), None)
        return section is not None and move(workspace, entry, section[-1], person, below=True)


def _rearrange(
    workspace: Workspace,
    person: str,
    grouped: Callable[[list[sqlite3.Row]], list[list[int]]],
    moved: int,
    beside: int,
    below: bool,
) -> bool:
    """`grouped` divides the list into the groups that stay together. A group goes by the id of its first entry."""
    with workspace.database.transaction():
        groups = {ids[0]: ids for ids in grouped(_rows(workspace, person))}
        if moved not in groups or beside not in groups:
            return False
        order = list(groups)
        if moved != beside:
            order.remove(moved)
            order.insert(order.index(beside) + below, moved)
        for position, id in enumerate(id for first in order for id in groups[first]):
            workspace.database.write("UPDATE remarks SET position = ? WHERE id = ?", position, id)
    return True


def _sections(rows: list[sqlite3.Row]) -> list[list[int]]:
    """The ids of each heading and its passages. Passages above the first heading are a section too."""
    sections: list[list[int]] = []
    for row in rows:
        if row["kind"] == HEADING or not sections:
            sections.append([])
        sections[-1].append(row["id"])
    return sections


def _rows(workspace: Workspace, person: str) -> list[sqlite3.Row]:
    sql = "SELECT * FROM remarks WHERE person = ? AND kind IN ('passage', ?) ORDER BY position IS NULL, position, id"
    return workspace.database.rows(sql, person, HEADING)


def _checked(text: str) -> str:
    if not (heading := " ".join(text.split())):
        raise LexmapError("The heading is empty. Write something first.")
    if len(heading) > TITLE_CHARACTERS:
        raise LexmapError(f"A heading can have up to {TITLE_CHARACTERS} characters. Put the rest into a comment.")
    return heading
