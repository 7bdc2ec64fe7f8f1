"""Keeps the language versions that were recognised by their text, so that they are known without the model."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.translations.identifiers import Pair
from engine.workspace.documents import DocumentInfo
from engine.workspace.purged import Purged
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


class Found(NamedTuple):
    hashes: Sequence[Sequence[str]] = ()
    """Each pair as the `text_hash` of its two documents, which outlasts a change of name. The surest come first."""
    model: str = ""
    """The name of the model that was asked, if one was."""
    searched: str = ""
    """A digest of all that the search depended on. The same search is not made twice."""

    def pairs_among(self, entries: Sequence[DocumentInfo]) -> list[Pair]:
        by_hash = defaultdict(list)
        for entry in entries:
            by_hash[entry.text_hash].append(entry)
        return [(one, other) for first, second in self.hashes for one in by_hash[first] for other in by_hash[second]]


def load(workspace: Workspace) -> Found:
    return Found(**json.loads(workspace.database.state(State.TRANSLATIONS) or "{}"))


def store(workspace: Workspace, found: Found) -> None:
    with workspace.database.transaction():
        if [*map(list, found.hashes)] != [*load(workspace).hashes]:
            workspace.documents.touch()
        workspace.database.set_state(State.TRANSLATIONS, json.dumps(found._asdict()))


def forget(workspace: Workspace, purged: Purged) -> None:
    if (found := load(workspace)).hashes:
        left = {entry.text_hash for id, entry in workspace.documents.entries().items() if id not in purged.ids}
        store(workspace, found._replace(hashes=[pair for pair in found.hashes if left.issuperset(pair)]))
