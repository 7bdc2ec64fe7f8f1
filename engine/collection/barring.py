"""Prepares a purge: makes the traces that will keep the documents out, and finds other documents that resemble them."""

from collections.abc import Collection
from typing import NamedTuple

from engine.versions.neighbours import Neighbours
from engine.versions.traces import Trace, trace
from engine.workspace.workspace import Workspace


class Survey(NamedTuple):
    traces: list[Trace]
    alike: dict[str, float]
    """The likeness, from 0 to 1, of the remaining documents that most resemble an erased one, by id."""


def survey(workspace: Workspace, ids: Collection[str]) -> Survey:
    """Surveys the versions with these ids. Call it before they are erased, since it needs their text."""
    if not ids:
        return Survey([], {})
    documents = workspace.documents
    entries, latest = documents.entries(), documents.latest()
    neighbours = Neighbours(documents.versions(entry.id for entry in latest.values()))
    traces, alike = [], dict[str, float]()
    for version in documents.versions(ids):
        identity = entries[version.id].identity
        near = neighbours.of(version.shingles())
        near = {other: likeness for other, likeness in near.items() if entries[other.id].identity != identity}
        rival = max((likeness for other, likeness in near.items() if other.text_hash != version.text_hash), default=0)
        own = trace(version, identity, rival, workspace.origins.stamp_of(version.id))
        # If the document stays and only an earlier version goes, its next edit must not be taken for that version.
        traces.append(own if latest[identity].id in ids else own.of_text_alone())
        alike |= {other.id: max(near[other], alike.get(other.id, 0)) for other in near if other.id not in ids}
    return Survey(traces, alike)
