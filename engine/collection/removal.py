"""Which stored versions a removal or a purge is about, and what is left of them afterwards."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from engine.annotations.anchors import Anchor
from engine.collection.notices import some_of
from engine.errors import LexmapError
from engine.versions.pairing import LEAST_IF_EDITED
from engine.workspace.documents import DocumentInfo
from engine.workspace.purged import Purged
from engine.workspace.workspace import Workspace

MUCH_THE_SAME = 0.7
"""After a purge, the user is told of each document in the collection with at least this likeness to a purged one."""


@dataclass(frozen=True)
class Removal:
    """The result of removing or purging documents."""

    documents: list[DocumentInfo]
    """The versions concerned. For a purge, they include the documents' earlier versions."""
    purged: bool
    runs: list[int]
    """The runs that still hold any of them."""
    remarks: int
    """The number of notes and collected passages on them. A purge deletes these."""
    copies: list[DocumentInfo]
    """Other stored documents with the same content."""
    similar: list[DocumentInfo]
    """After a purge, other stored documents and later versions that have much of the same text."""
    is_stored: bool
    """Whether the workspace still has the text of any of them."""

    @property
    def count(self) -> int:
        """The number of documents, however many versions each has."""
        return len({entry.identity for entry in self.documents})

    def remains(self) -> str:
        """What is left of the documents, for the user."""
        said = []
        if self.purged:
            said += ["The text is erased from the workspace, except where people or other documents quote it."]
            said += ["Source files, exports and backups are untouched."]
        elif self.is_stored:
            runs = f"run{'s' * (len(self.runs) > 1)} {', '.join(map(str, self.runs))}" if self.runs else ""
            notes = f"{self.remarks} of your notes and collected passages" if self.remarks else ""
            reasons = " and for ".join(filter(None, (runs, notes))) or "its metadata"
            said += [f"The text stays in the workspace for {reasons}, until purged."]
        else:
            said += ["No run held the text, so it is erased."]
        for what, entries in (("The same text", self.copies), ("Much the same text", self.similar)):
            if entries:
                said += [f"{what} is still stored as {some_of([entry.file for entry in entries])}."]
        return " ".join(said)


def find_documents(workspace: Workspace, names: str | Sequence[str]) -> list[DocumentInfo]:
    """Looks up documents by name: first in the collection, then among removed ones, then among earlier versions."""
    stored = workspace.documents
    known = stored.entries()
    groups = [stored.current(), [entry.id for entry in stored.latest().values()], list(known)]
    found = []
    for name in [names] if isinstance(names, str) else names:
        if not (entry := known.get(name) or next(filter(None, (stored.named(name, ids) for ids in groups)), None)):
            raise LexmapError(f'This workspace has no document "{name}". Give its id, file or CELEX number.')
        found.append(entry)
    return found


def with_earlier_versions(workspace: Workspace, chosen: Sequence[DocumentInfo]) -> dict[str, DocumentInfo]:
    """The versions that a purge erases, by id: `chosen`, and their documents' other versions except the latest."""
    identities, latest = {entry.identity for entry in chosen}, workspace.documents.latest()
    stored = workspace.documents.entries().values()
    earlier = [entry for entry in stored if entry.identity in identities and entry.id != latest[entry.identity].id]
    return {entry.id: entry for entry in (*chosen, *earlier)}


def count_remarks(workspace: Workspace, ids: Collection[str]) -> int:
    """Everybody's notes and collected passages on these versions."""
    return sum(id in ids for id in workspace.database.column("SELECT document FROM remarks"))


def count_unit_remarks(workspace: Workspace, entries: Mapping[str, DocumentInfo]) -> int:
    """Everybody's notes, names and adopted labels on units that held nothing but the documents that these erase."""
    latest = workspace.documents.latest()
    purged = Purged([entry for entry in entries.values() if latest[entry.identity].id in entries])
    sql = "SELECT anchor FROM remarks WHERE anchor NOT NULL AND text != '' AND replaced_by IS NULL"
    return sum(Anchor.from_json(stored).lies_within(purged.holds) for stored in workspace.database.column(sql))


def copies_of(workspace: Workspace, entries: Mapping[str, DocumentInfo]) -> list[DocumentInfo]:
    """The other documents with the same content, each in one version."""
    texts = {text for entry in entries.values() for text in (entry.fingerprint, entry.text_hash) if text}
    stored = sorted(workspace.documents.entries().values(), key=lambda entry: entry.key)
    same = (entry for entry in stored if entry.id not in entries and texts & {entry.fingerprint, entry.text_hash})
    return list({entry.identity: entry for entry in same}.values())


def much_the_same(
    workspace: Workspace, entries: Mapping[str, DocumentInfo], alike: Mapping[str, float]
) -> list[DocumentInfo]:
    """The stored documents that still have much of the text of the purged `entries`, apart from exact copies.

    They are later versions, and documents with a high enough likeness in `alike`. The threshold is lower for documents
    outside the collection, since users easily forget those.
    """
    documents = workspace.documents
    current, latest = set(documents.current()), documents.latest()
    ids = [latest[entry.identity].id for entry in entries.values()]
    ids += [id for id in alike if alike[id] >= (MUCH_THE_SAME if id in current else LEAST_IF_EDITED)]
    named = entries.keys() | {copy.id for copy in copies_of(workspace, entries)}
    return [documents.entry(id) for id in dict.fromkeys(ids) if id not in named]
