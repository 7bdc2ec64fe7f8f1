"""Joins documents into groups of language versions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product, starmap

from engine.translations.identifiers import Pair, are_told_apart, is_same_decision, sure_pairs, wording_of
from engine.workspace.documents import DocumentInfo

Group = list[DocumentInfo]


class Groups:
    """Each document's group. At first, those are in one whose official numbers leave no doubt."""

    def __init__(self, entries: Sequence[DocumentInfo]) -> None:
        self._of = {entry.id: [entry] for entry in entries}
        for one, other in sure_pairs(entries):
            if is_same_decision(one, other) or self.may_join(one, other):
                self.join(one, other)

    def may_join(self, one: DocumentInfo, other: DocumentInfo) -> bool:
        """False if they are in one group, or if joining theirs would put two texts of one language together."""
        first, second = self._of[one.id], self._of[other.id]
        return first is not second and all(starmap(_may_meet, product(first, second)))

    def join(self, one: DocumentInfo, other: DocumentInfo) -> list[Pair]:
        """Returns all the pairs that this makes, so that a group can be made again without any of its members."""
        first, second = self._of[one.id], self._of[other.id]
        if first is second:
            return []
        made = [pair for pair in product(first, second) if pair[0].language != pair[1].language]
        first += second
        self._of.update((entry.id, first) for entry in second)
        return made

    def __iter__(self) -> Iterator[Group]:
        """The groups of two or more."""
        return (group for id, group in self._of.items() if len(group) > 1 and group[0].id == id)


def groups_of(entries: Sequence[DocumentInfo], found: Iterable[Pair] = ()) -> list[Group]:
    """The groups among these documents: by their numbers, and then by the pairs `found` in their text, best first."""
    groups = Groups(entries)
    for one, other in found:
        if groups.may_join(one, other):
            groups.join(one, other)
    return list(groups)


def _may_meet(one: DocumentInfo, other: DocumentInfo) -> bool:
    return wording_of(one) == wording_of(other) if one.language == other.language else not are_told_apart(one, other)
