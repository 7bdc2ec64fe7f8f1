"""What becomes of remarks when their documents get new versions or are erased."""

import json
import sqlite3
from collections.abc import Collection

from engine.annotations.anchors import Anchor
from engine.annotations.following import range_in
from engine.corpus.fingerprints import fingerprint
from engine.workspace.documents import DocumentInfo
from engine.workspace.purged import Purged
from engine.workspace.workspace import Workspace


def carry_over(workspace: Workspace, doomed: Collection[str] = ()) -> None:
    """Moves remarks to the latest versions of their documents, so that the earlier ones can be erased.

    A remark whose words were edited stays on the version that it was written on, unless that version's id is in
    `doomed`, the versions about to be erased. A remark whose words are gone always stays.
    """
    database, documents = workspace.database, workspace.documents
    rows = database.rows("SELECT * FROM remarks WHERE anchor NOT NULL OR document NOT NULL")
    if not rows or len(latest := documents.latest()) == len(documents.entries()):
        return
    for row in rows:
        if stored := row["anchor"]:
            anchor = Anchor.from_json(stored)
            if (carried := anchor.carried(documents, lambda entry: latest[entry.identity])) != anchor:
                sql = "UPDATE remarks SET anchor = ? WHERE id = ? AND anchor = ?"
                database.write(sql, carried.to_json(), row["id"], stored)
        elif (version := latest[documents.entry(row["document"]).identity]).id != row["document"]:
            _carry_words(workspace, row, version, may_differ=row["document"] in doomed)


def _carry_words(workspace: Workspace, row: sqlite3.Row, version: DocumentInfo, may_differ: bool) -> None:
    documents, start, end = workspace.documents, row["start"], row["end"]
    if end is not None:
        if not (found := range_in(documents, version, row["document"], start or 0, end)):
            return
        old, new = documents.text(row["document"])[start:end], documents.text(version.id)[slice(*found)]
        if not may_differ and fingerprint(old) != fingerprint(new):
            return
        start, end = found
    sql = "UPDATE remarks SET (document, start, end) = (?, ?, ?) WHERE id = ?"
    workspace.database.write(sql, version.id, start, end, row["id"])


def follow_hierarchies(workspace: Workspace, purged: Purged) -> None:
    """Points remarks at the new keys that hierarchies get in a purge. The units keep their paths."""
    for old, new in purged.hierarchies.items():
        workspace.database.write("UPDATE remarks SET hierarchy = ? WHERE hierarchy = ?", new, old)


def stored_terms(workspace: Workspace) -> list[str]:
    """The adopted labels, and the labels that units had when remarks were made on them."""
    sql = "SELECT about FROM remarks UNION SELECT text FROM remarks WHERE kind = 'labels' AND text != ''"
    return [term for terms in workspace.database.column(sql) for term in json.loads(terms)]


def forget(workspace: Workspace, purged: Purged) -> None:
    """Deletes the remarks that are only about purged documents, and takes purged places and terms out of the others."""
    database, gone = workspace.database, {term.casefold() for term in purged.terms}

    def without_gone(terms: str) -> str:
        return json.dumps([term for term in json.loads(terms) if term.casefold() not in gone])

    for row in database.rows("SELECT * FROM remarks"):
        is_void = row["document"] in purged.ids
        if row["anchor"]:
            anchor = Anchor.from_json(row["anchor"])
            left = anchor.without(purged.holds)
            text = without_gone(row["text"]) if row["kind"] == "labels" and row["text"] else row["text"]
            is_void = anchor.lies_within(purged.holds) or (row["kind"], text) == ("labels", "[]")
            sql = "UPDATE remarks SET (text, anchor, about) = (?, ?, ?) WHERE id = ?"
            database.write(sql, text, left.to_json(), without_gone(row["about"]), row["id"])
        if is_void:
            database.write("DELETE FROM remarks WHERE id = ?", row["id"])
