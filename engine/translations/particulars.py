"""Tells a translation from another document on the same template, which a language model cannot do."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.corpus.naming.captions import LEGAL_FORM
from engine.languages.patterns import lazy_pattern
from engine.translations.identifiers import have_like_lengths, wording_of
from engine.translations.marks import Marks, marks_of, stem_of
from engine.versions.shingles import likeness, shingle_set
from engine.workspace.documents import DocumentInfo

NUMBERS_TO_A_SLIP = 30
"""Two language versions may disagree in one of so many numbers."""
TWINS_FROM = 0.4
"""Two texts of one language with this `likeness` follow one template, or are versions of one document."""
MOST_OWN_MARKS = 2 / 3
ENOUGH_OWN_MARKS = 5
"""Of the marks that set a text apart from its twin, a translation has that share, or this many more than the twin's."""
_OPENING = 2000
_KEPT_TEXTS = 256
_COMPANY = lazy_pattern(rf"\b([^\W\d_]{{2,}}),? {LEGAL_FORM}")


class Particulars:
    """Compares the names, numbers and dates of documents. `text_of` gives the text for an id."""

    def __init__(self, text_of: Callable[[str], str]) -> None:
        self._text_of = text_of
        self._marks = lru_cache(_KEPT_TEXTS)(lambda id: marks_of(text_of(id)))
        self._shingles = lru_cache(_KEPT_TEXTS)(lambda id: shingle_set(text_of(id)))

    def agree(self, one: DocumentInfo, other: DocumentInfo) -> bool:
        """Whether they have the same parties, and unless they are terms of service also the same date and numbers."""
        if not (self._names_parties_of(one, other) and self._names_parties_of(other, one)):
            return False
        return _are_adapted(one, other) or (_have_one_date(one, other) and self.have_same_numbers(one, other))

    def have_same_numbers(self, one: DocumentInfo, other: DocumentInfo) -> bool:
        """A number that only one of them has may be spelt out in the other. It counts if that has one of its own."""
        own, theirs = self._marks(one.id).numbers, self._marks(other.id).numbers
        slips = min(len(own - theirs), len(theirs - own))
        return have_like_lengths(one, other) and slips <= len(own & theirs) // NUMBERS_TO_A_SLIP

    def singles_out(self, translation: DocumentInfo, original: DocumentInfo, rivals: Iterable[DocumentInfo]) -> bool:
        """Whether the translation has what sets the original apart from each of the `rivals` that is much like it."""
        twins = (
            rival
            for rival in rivals
            if rival.language == original.language
            and wording_of(rival) != wording_of(original)
            and likeness(self._shingles(rival.id), self._shingles(original.id)) >= TWINS_FROM
        )
        marks, own = self._marks(translation.id), self._marks(original.id)
        is_lenient = _are_adapted(translation, original) or bool(original.celex and translation.celex)
        return all(_sides_with(marks, own, self._marks(twin.id), is_lenient) for twin in twins)

    def _names_parties_of(self, one: DocumentInfo, other: DocumentInfo) -> bool:
        """Whether `one` has a word of the name of each party of `other`."""
        parties = [re.sub(rf",? {LEGAL_FORM}", "", party) for party in other.metadata.get("parties", "").split("|")]
        if not _are_adapted(one, other):
            parties += [word for word in _COMPANY.findall(self._text_of(other.id), 0, _OPENING) if not word.islower()]
        names = (re.findall(r"[^\W\d_]{2,}", party) for party in parties)
        return all(any(self._marks(one.id).has(stem_of(word)) for word in words) for words in names if words)


def _are_adapted(one: DocumentInfo, other: DocumentInfo) -> bool:
    """A provider adapts its terms to each country, with another date, address and subsidiary, and other limits."""
    types = {one.metadata.get("type"), other.metadata.get("type")}
    return "terms" in types and types <= {"terms", None}


def _have_one_date(one: DocumentInfo, other: DocumentInfo) -> bool:
    own, theirs = (entry.metadata.get("date", "") for entry in (one, other))
    return own.startswith(theirs) or theirs.startswith(own)


def _sides_with(translation: Marks, original: Marks, twin: Marks, is_lenient: bool) -> bool:
    """If `is_lenient`, it is enough that the translation is nearer to the original than to the twin."""
    own, theirs = original.own - twin.own, twin.own - original.own
    found, against = (sum(map(translation.has, marks)) for marks in (own, theirs))
    if is_lenient:
        # Where the twin only adds to the original, the translation sides with the original by lacking the addition.
        return found > against or (not own and not against and bool(theirs))
    return found > against and (found >= MOST_OWN_MARKS * len(own) or found >= against + ENOUGH_OWN_MARKS)
