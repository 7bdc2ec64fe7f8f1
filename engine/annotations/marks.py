"""The passages that a person has marked as relevant or not. Those with the same key make one list of examples."""

import re
import secrets
from typing import Any, NamedTuple

from engine.annotations.following import placed
from engine.annotations.remarks import OWNER, insert_text_remark
from engine.errors import LexmapError
from engine.workspace.workspace import Run, Workspace

_KINDS = {True: "relevant", False: "irrelevant"}
"""The kinds of remark. A mark's `text` is the key of its list."""
_OWN = "person = ? AND kind IN ('relevant', 'irrelevant')"


class Mark(NamedTuple):
    """A mark on a run's version of its document."""

    id: int
    is_relevant: bool
    document: str
    start: int
    end: int

    def is_on(self, document: str, start: int, end: int) -> bool:
        return document == self.document and counts_for(self.start, self.end, start, end)


def counts_for(first: int, last: int, start: Any, end: Any) -> Any:
    """Whether a mark from `first` to `last` counts for a passage, or for each of an array of them.

    It may have been made on a map with longer or shorter passages, so it is enough that one holds the other's middle.
    """
    own, other = (first + last) // 2, (start + end) // 2
    return ((start <= own) & (own < end)) | ((first <= other) & (other < last))


def new_key() -> str:
    return secrets.token_hex(4)


def keys(workspace: Workspace, person: str = OWNER) -> list[str]:
    """The keys of a person's lists, the last changed first."""
    return workspace.database.column(
        f"SELECT text FROM remarks WHERE {_OWN} GROUP BY text ORDER BY max(id) DESC", person
    )


def marks(run: Run, key: str, person: str = OWNER) -> list[Mark]:
    """The marks of one list, oldest first. Those whose words the run lacks are left out, but kept."""
    rows = run.workspace.database.rows(f"SELECT * FROM remarks WHERE {_OWN} AND text = ? ORDER BY id", person, key)
    return [
        Mark(remark.id, remark.kind == _KINDS[True], remark.document or "", remark.start or 0, remark.end or 0)
        for row in rows
        if not (remark := placed(run, row)).is_waiting
    ]


def set_mark(
    run: Run, key: str, document: str, start: int, end: int, is_relevant: bool | None, person: str = OWNER
) -> None:
    """Marks a passage, in place of any mark that it has in this list. None only takes that back."""
    if not re.fullmatch("[0-9a-f]{8}", key):
        raise LexmapError("This link names no list of examples. Choose “More like this” on a passage to begin one.")
    database = run.workspace.database
    with database.transaction():
        for mark in marks(run, key, person):
            if mark.is_on(document, start, end):
                database.write("DELETE FROM remarks WHERE id = ?", mark.id)
        if is_relevant is not None:
            insert_text_remark(run.workspace, _KINDS[is_relevant], person, key, document, start, end)


def delete_list(workspace: Workspace, key: str, person: str = OWNER) -> None:
    workspace.database.write(f"DELETE FROM remarks WHERE {_OWN} AND text = ?", person, key)
