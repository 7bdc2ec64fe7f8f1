"""Saved searches, each person's own. One is a remark about no text, so only a purge of its words can touch it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.annotations.remarks import OWNER, TITLE_CHARACTERS
from engine.errors import LexmapError
from engine.languages.words import WORD, fold
from engine.workspace.purged import Purged
from engine.workspace.workspace import Workspace

_SYNTAX = re.compile(r"\b(?:AND|OR|NOT)\b|(?i:\b(?:year|voice):(?:\([^)]*\)|\S*)|\b\w+:|(?<!\S)(?:near|w)?/\w+)")
_PHRASE = re.compile(r'["“„«]([^"“”„«»]+)')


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


def stored_terms(workspace: Workspace) -> list[str]:
    """The words and phrases of everybody's saved searches."""
    return [term for saved in _everybodys(workspace) for term in _terms(saved)]


def forget(workspace: Workspace, purged: Purged) -> None:
    """Deletes each search that has a term which only purged documents had. Without the term it would be another."""
    gone = set(map(fold, purged.terms))
    for saved in _everybodys(workspace):
        if not gone.isdisjoint(map(fold, _terms(saved))):
            workspace.database.write("DELETE FROM remarks WHERE id = ?", saved.id)


def _everybodys(workspace: Workspace) -> list[SavedSearch]:
    rows = workspace.database.rows("SELECT id, text FROM remarks WHERE kind = 'search'")
    return [SavedSearch(id, **json.loads(text)) for id, text in rows]


def _terms(saved: SavedSearch) -> list[str]:
    """What it searches for and filters by. Of its name, only the words with a capital may be somebody's name."""
    words = _SYNTAX.sub(" ", saved.query)
    names = [word for word in WORD.findall(_SYNTAX.sub(" ", saved.name)) if word[0].isupper()]
    values = [value for key, own in saved.options.items() if key.startswith("filter.") for value in own]
    # A value of one word, such as "court" or "order", is more likely to be lexmap's than a document's.
    phrases = [phrase for phrase in (*_PHRASE.findall(words), *values) if len(WORD.findall(phrase)) > 1]
    return [*WORD.findall(words), *phrases, *names]


def _free_name(others: list[SavedSearch], typed: str) -> str:
    name = " ".join(typed.split())[:TITLE_CHARACTERS]
    if any(other.name.casefold() == name.casefold() for other in others):
        raise LexmapError(f"You already have a search named “{name}”. Choose another name, or delete that one.")
    return name
