"""Describes a purge to the `forget` functions in `collection/forgetting.py`, each of which clears its own tables."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.workspace.documents import DocumentInfo


@dataclass(frozen=True)
class Purged:
    documents: Sequence[DocumentInfo]
    terms: Sequence[str] = ()
    """The spellings of the terms that no other document has."""
    hierarchies: Mapping[str, str] = field(default_factory=dict)
    """The new key of each hierarchy that held any of the documents, by its old key."""

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(entry.id for entry in self.documents)

    def holds(self, place: int) -> bool:
        """Whether a place in the collection lies in one of the documents."""
        return bisect_right(self._bounds, place) % 2 == 1

    @cached_property
    def _bounds(self) -> list[int]:
        return sorted(bound for entry in self.documents for bound in (entry.key, entry.key + entry.length))
