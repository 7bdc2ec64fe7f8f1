"""Recognises by their text the language versions that official numbers leave open."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from engine.arrays import Array
from engine.corpus.jurisdictions import table as jurisdictions
from engine.progress import Progress, silent
from engine.translations.groups import Group, Groups
from engine.translations.identifiers import Pair, are_told_apart, namesakes
from engine.translations.marks import marks_of, suggest
from engine.translations.particulars import Particulars
from engine.translations.probes import Probes
from engine.workspace.documents import DocumentInfo

LEAST_LIKENESS = 0.05
"""Texts whose rare marks are less alike are not compared."""
OPENING = 30_000
"""Pairs are suggested by the marks in so many characters of each text."""


def recognise(
    entries: Sequence[DocumentInfo],
    text_of: Callable[[str], str],
    encode: Callable[[Sequence[str]], Array] | None = None,
    known: Sequence[Pair] = (),
    progress: Progress = silent,
) -> list[Pair]:
    """The pairs that `groups_of` lacks, best first. `text_of` gives the text for an id.

    Without a model's `encode`, only documents that share a number are compared. With it, so is each document that
    has no number with the few that share its rare names and numbers. The model is not asked about `known` pairs again.
    """
    groups, particulars = Groups(entries), Particulars(text_of)
    found = list(_among_namesakes(entries, groups, particulars))
    if encode is None:
        return found
    probes, trusted = Probes(encode), {frozenset((one.id, other.id)) for one, other in known}
    suggested = _suggested([entry for entry in entries if entry.language], text_of)
    rivals = _rivals(suggested)
    for done, (one, other) in enumerate(suggested):
        if not groups.may_join(one, other) or not particulars.agree(one, other):
            continue
        progress("Looking for translations", done, len(suggested))
        if _are_each_others_choice(one, other, rivals, particulars) and (
            {one.id, other.id} in trusted or probes.say_the_same(text_of(one.id), text_of(other.id))
        ):
            found += groups.join(one, other)
    return found


def _among_namesakes(entries: Sequence[DocumentInfo], groups: Groups, particulars: Particulars) -> Iterator[Pair]:
    """Such as one of several consolidated versions of an act, or a judgment whose date could not be read."""
    pairs = namesakes(entries)
    rivals = _rivals(pairs)
    for one, other in pairs:
        is_possible = groups.may_join(one, other) and particulars.have_same_numbers(one, other)
        if is_possible and _are_each_others_choice(one, other, rivals, particulars):
            yield from groups.join(one, other)


def _suggested(entries: Sequence[DocumentInfo], text_of: Callable[[str], str]) -> list[Pair]:
    """The pairs that are worth a look, the likeliest first. In each, at least one document has no identifier."""
    is_numbered = [bool(jurisdictions.identifiers(entry.metadata, entry.title)) for entry in entries]
    if all(is_numbered):
        return []
    marks = [marks_of(text_of(entry.id)[:OPENING]).own for entry in entries]
    pairs = dict.fromkeys(
        (min(one, other), max(one, other))
        for likeness, one, other in sorted(suggest(marks, [entry.language for entry in entries]), reverse=True)
        if likeness >= LEAST_LIKENESS and not (is_numbered[one] and is_numbered[other])
    )
    return [(entries[one], entries[other]) for one, other in pairs if not are_told_apart(entries[one], entries[other])]


def _rivals(pairs: Sequence[Pair]) -> dict[str, Group]:
    """For the id of each document, all with which it is paired."""
    rivals = defaultdict(list)
    for one, other in pairs:
        rivals[one.id].append(other)
        rivals[other.id].append(one)
    return rivals


def _are_each_others_choice(
    one: DocumentInfo, other: DocumentInfo, rivals: dict[str, Group], particulars: Particulars
) -> bool:
    return particulars.singles_out(one, other, rivals[one.id]) and particulars.singles_out(other, one, rivals[other.id])
