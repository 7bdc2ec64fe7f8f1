"""Recognises language versions by their official numbers. This reads no text and needs no model."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import PurePosixPath

from engine.corpus.jurisdictions import table as jurisdictions
from engine.corpus.jurisdictions.eu.celex import find_celex
from engine.workspace.documents import DocumentInfo

LEAST_LENGTH_RATIO = 0.7
"""A translation is at least this share of its original's length, or the reverse."""
_DAY = re.compile(r"(?<!\d)((?:19|20)\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)(?!\d)")

Pair = tuple[DocumentInfo, DocumentInfo]


def sure_pairs(entries: Sequence[DocumentInfo]) -> Iterator[Pair]:
    """The pairs whose numbers leave no doubt.

    A document that fits two different texts of one language, such as two consolidated versions of an act, is paired
    with neither. Its wording has to decide.
    """
    fitting = [pair for pair in namesakes(entries) if _is_same_document(*pair)]
    texts: dict[tuple[str, str], set[str]] = defaultdict(set)
    for one, other in fitting:
        texts[one.id, other.language].add(wording_of(other))
        texts[other.id, one.language].add(wording_of(one))
    for one, other in fitting:
        is_only = len(texts[one.id, other.language]) == len(texts[other.id, one.language]) == 1
        if is_only or is_same_decision(one, other) or _is_same_edition(one, other):
            yield one, other


def namesakes(entries: Sequence[DocumentInfo]) -> list[Pair]:
    """The pairs in different languages that share a number, and of which nothing says that they are two documents."""
    holders: dict[str, list[DocumentInfo]] = defaultdict(list)
    for entry in entries:
        for number in _numbers(entry) if entry.language else ():
            holders[number].append(entry)
    pairs = {
        (one.id, other.id): (one, other)
        for held in holders.values()
        if len({entry.language for entry in held}) > 1
        for one, other in combinations(held, 2)
        if one.language != other.language
    }
    return [pair for pair in pairs.values() if not are_told_apart(*pair)]


def are_told_apart(one: DocumentInfo, other: DocumentInfo) -> bool:
    """Whether their official numbers or dates show that they are different decisions, acts or versions of an act."""
    if _differ(one, other, "ecli"):
        return True
    if is_same_decision(one, other):
        return False
    if _differ(one, other, "celex"):
        return True
    if "court" in one.metadata and "court" in other.metadata:
        # An unknown court's name is translated with the rest, but lexmap has one name for each court that it knows.
        are_known = all(jurisdictions.jurisdiction_of(entry.metadata) for entry in (one, other))
        return (
            _differ(one, other, "date") or _differ(one, other, "type") or (are_known and _differ(one, other, "court"))
        )
    return bool(one.celex and _edition(one) and _edition(other)) and _edition(one) != _edition(other)


def wording_of(entry: DocumentInfo) -> str:
    """A value that copies of one text share."""
    return entry.fingerprint or entry.id


def have_like_lengths(one: DocumentInfo, other: DocumentInfo) -> bool:
    return min(one.length, other.length) >= LEAST_LENGTH_RATIO * max(one.length, other.length)


def _numbers(entry: DocumentInfo) -> set[str]:
    """Its identifiers. A number of no known jurisdiction is one only together with the date."""
    numbers = set(jurisdictions.identifiers(entry.metadata, entry.title))
    if (number := _plain(entry, "number")) and (date := _plain(entry, "date")):
        numbers.add(f"{number} of {date}")
    return numbers


def _is_same_document(one: DocumentInfo, other: DocumentInfo) -> bool:
    """Whether two `namesakes` can be taken for one document without a look at their text."""
    if is_same_decision(one, other):
        return True
    if "court" in one.metadata or "court" in other.metadata:
        # The judgment, the orders and the Advocate General's opinion in one case share its number, but no date.
        return _agree(one, other, "date") and (_agree(one, other, "court") or have_like_lengths(one, other))
    return have_like_lengths(one, other) or _is_same_edition(one, other)


def is_same_decision(one: DocumentInfo, other: DocumentInfo) -> bool:
    """Whether both state a number that only one decision has. A CELEX number may also be a guess from the case's."""
    are_named = all("court" in entry.metadata and find_celex(entry.file) == entry.celex for entry in (one, other))
    return _agree(one, other, "ecli") or (_agree(one, other, "celex") and are_named)


def _is_same_edition(one: DocumentInfo, other: DocumentInfo) -> bool:
    return "court" not in one.metadata and _edition(one) == _edition(other) != ""


def _edition(entry: DocumentInfo) -> str:
    """The day in an act's CELEX number or file name, which tells its consolidated versions apart. "" if it has none."""
    day = _DAY.search(f"{entry.celex} {PurePosixPath(entry.file).name}")
    return "".join(day.groups()) if day else ""


def _agree(one: DocumentInfo, other: DocumentInfo, field: str) -> bool:
    return _plain(one, field) == _plain(other, field) != ""


def _differ(one: DocumentInfo, other: DocumentInfo, field: str) -> bool:
    return bool(_plain(one, field) and _plain(other, field)) and not _agree(one, other, field)


def _plain(entry: DocumentInfo, field: str) -> str:
    """A field of the metadata without its capitals and punctuation, which differ between languages."""
    return " ".join(re.findall(r"[^\W_]+", entry.metadata.get(field, "").casefold())).removeprefix("ecli ")
