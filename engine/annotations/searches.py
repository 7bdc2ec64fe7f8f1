"""Saved searches, each person's own. One is a remark about no text, so it stays whatever becomes of the documents."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.annotations.remarks import OWNER, TITLE_CHARACTERS
from engine.errors import LexmapError
from engine.languages.words import fold
from engine.workspace.workspace import Workspace


class SavedSearch(NamedTuple):
    id: int
    """The remark's id, by which `remarks.delete` deletes it."""
    name: str
    query: str
    options: dict[str, list[str]]
    """The filters and other choices that go with it, by their names in the explorer's address."""


def saved_searches(workspace: Workspace, person: str = OWNER) -> list[SavedSearch]:
    """In the order of their names."""
    rows = workspace.database.rows("SELECT id, text FROM remarks WHERE (kind, person) = ('search', ?)", person)
    return sorted((SavedSearch(id, **json.loads(text)) for id, text in rows), key=lambda saved: fold(saved.name))


def save_search(
    workspace: Workspace, name: str, query: str, options: Mapping[str, Sequence[str]] | None = None, person: str = OWNER
) -> int:
    """Returns the id of the saved search. Without a name, the query is its name."""
    if not query.strip():
        raise LexmapError("There is no search to save. Type one into the search box first.")
    with workspace.database.transaction():
        name = _free_name(saved_searches(workspace, person), name.strip() or query)
        text = json.dumps({"name": name, "query": query, "options": dict(options or {})}, ensure_ascii=False)
        return workspace.database.write(
            "INSERT INTO remarks (kind, person, text) VALUES ('search', ?, ?)", person, text
        )


def rename_search(workspace: Workspace, id: int, name: str, person: str = OWNER) -> None:
    with workspace.database.transaction():
        others = {saved.id: saved for saved in saved_searches(workspace, person)}
        if not (own := others.pop(id, None)):
            raise LexmapError("That search has been deleted meanwhile. Run it and save it anew.")
        name = _free_name(list(others.values()), name.strip() or own.query)
        workspace.database.write("UPDATE remarks SET text = json_set(text, '$.name', ?) WHERE id = ?", name, id)


def _free_name(others: list[SavedSearch], typed: str) -> str:
    name = " ".join(typed.split())[:TITLE_CHARACTERS]
    if any(other.name.casefold() == name.casefold() for other in others):
        raise LexmapError(f"You already have a search named “{name}”. Choose another name, or delete that one.")
    return name
