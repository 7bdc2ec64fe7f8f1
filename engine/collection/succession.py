"""Runs after a build has read its files. It matches new documents with missing ones, and drops those left unmatched."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain

from engine.versions.pairing import Pair, pair, pair_same_texts
from engine.workspace.documents import DocumentInfo
from engine.workspace.origins import Missing
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


@dataclass(frozen=True)
class Succession:
    pairs: list[Pair] = field(default_factory=list)
    """The new documents that turned out to be later versions of missing ones."""
    departed: list[DocumentInfo] = field(default_factory=list)
    """The missing documents that have left the collection."""


def settle_succession(workspace: Workspace, may_shrink: Collection[str] = ()) -> Succession:
    """Joins renamed and edited documents to their earlier versions, and lets the other missing documents go.

    If a source has lost most of its documents, they stay, still marked as missing, unless the source is in
    `may_shrink`.
    """
    database, documents = workspace.database, workspace.documents
    linked, missing = database.state(State.LINKED_KEY) or 0, workspace.origins.missing()
    next_key = database.state(State.NEXT_KEY) or 0
    if linked == next_key and not missing:
        workspace.origins.let_go([])
        return Succession()
    # The texts are compared before the transaction begins, so that saving a note need not wait for it.
    pairs = _pairs(workspace, linked)
    with database.transaction():
        for earlier, later, _ in pairs:
            documents.join(earlier.id, later.id)
        documents.touch()
        lost = _lost(workspace, missing)
        held = [listed for source, listed in lost.items() if source not in may_shrink and _is_most(workspace, listed)]
        staying = set(chain(*held))
        leaving = {one.document for one in chain(*lost.values())} - {one.document for one in staying}
        leaving -= _join_copies(workspace, leaving)
        workspace.origins.let_go(one for one in missing if one not in staying)
        database.set_state(State.LINKED_KEY, next_key)
        documents.touch()
    return Succession(pairs, [documents.entry(id) for id in sorted(leaving)])


def _pairs(workspace: Workspace, linked: int) -> list[Pair]:
    """Pairs the documents that joined from the key `linked` on with those that no file gives any more."""
    documents = workspace.documents
    entries = documents.entries()
    found = [entries[id] for id in workspace.origins.found()]
    present = {entry.identity for entry in found}
    arriving = [entry.id for entry in found if entry.joined >= linked]
    leaving = [
        entry.id for entry in documents.latest().values() if entry.identity not in present and entry.joined < linked
    ]
    if not arriving or not leaving:
        return []
    staying = [entry.id for entry in found if entry.joined < linked]
    return pair(*map(documents.versions, (leaving, arriving, staying)))


def _lost(workspace: Workspace, missing: Sequence[Missing]) -> dict[str, list[Missing]]:
    """By source, the missing documents that have not turned up in any version and that the user had not removed."""
    entries = workspace.documents.entries()
    accounted_for = {entries[id].identity for id in workspace.origins.found()} | workspace.identities.removed()
    lost = defaultdict(list)
    for one in missing:
        if entries[one.document].identity not in accounted_for:
            lost[one.source].append(one)
    return lost


def _is_most(workspace: Workspace, lost: Sequence[Missing]) -> bool:
    """Whether these are more than half of what their source held when they went missing."""
    entries, since = workspace.documents.entries(), min(one.since for one in lost)
    had = {entries[id].identity for id in workspace.documents.from_source(lost[0].source) if entries[id].joined < since}
    had -= workspace.identities.removed()
    vanished = {entries[one.document].identity for one in lost if not one.is_overwritten}
    return 2 * len(vanished & had) > len(had)


def _join_copies(workspace: Workspace, leaving: Collection[str]) -> set[str]:
    """Treats a file that was copied before one build and deleted before a later one as moved.

    Each such original is joined with its copy. Returns the ids of the originals.
    """
    documents, entries = workspace.documents, workspace.documents.entries()
    texts = {entries[id].text_hash for id in leaving}
    copies = documents.versions(id for id in workspace.origins.found() if entries[id].text_hash in texts)
    described, moved = workspace.identities.described(), set()
    for earlier, later, _ in pair_same_texts(documents.versions(leaving), copies, copies):
        original, copy = entries[earlier.id], entries[later.id]
        has_own_metadata = copy.identity in described and copy.metadata != original.metadata
        if copy.joined > original.joined and not has_own_metadata:
            documents.join(original.id, copy.id)
            moved.add(original.id)
    return moved
