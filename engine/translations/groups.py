"""Joins documents into groups of language versions."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations, product, starmap

from engine.translations.identifiers import Pair, are_told_apart, is_same_decision, sure_pairs, wording_of
from engine.workspace.documents import DocumentInfo

Group = list[DocumentInfo]


def groups_of(entries: Sequence[DocumentInfo], found: Iterable[Pair] = ()) -> list[Group]:
    """The groups of two or more among these documents: by their numbers, and then by the pairs `found` in their text.

    Those must come best first. One is passed over if it would put two different texts of one language into a group.
    """
    group_of = {entry.id: [entry] for entry in entries}
    for one, other in chain(sure_pairs(entries), found):
        first, second = group_of[one.id], group_of[other.id]
        if first is not second and (is_same_decision(one, other) or all(starmap(_may_meet, product(first, second)))):
            first += second
            group_of.update((entry.id, first) for entry in second)
    return [group for id, group in group_of.items() if len(group) > 1 and group[0].id == id]


def pairs_within(groups: Iterable[Sequence[str]], entries: Sequence[DocumentInfo]) -> list[Pair]:
    """All pairs of these documents that are in one of the groups of ids, and in different languages."""
    by_id = {entry.id: entry for entry in entries}
    members = ([by_id[id] for id in group if id in by_id] for group in groups)
    return [(one, other) for held in members for one, other in combinations(held, 2) if one.language != other.language]


def _may_meet(one: DocumentInfo, other: DocumentInfo) -> bool:
    return wording_of(one) == wording_of(other) if one.language == other.language else not are_told_apart(one, other)
