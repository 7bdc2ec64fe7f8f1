"""Pairs of terms that may mean the same: abbreviations, spelling variants, and neighbours on the WordSOM."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.languages.language import languages
from engine.ontology.concepts import Concept, Ontology, name_key
from engine.ontology.wordsom import WordMap
from engine.vectors.terms import Terms

LEAST_LIKENESS = {"abbreviation": 0.45, "spelling": -1.0, "neighbour": 0.8}
"""For each kind of suggestion, surest first, the least cosine between the two terms' WordSOM vectors."""

# What two spellings of one word may differ in, as (pattern, common form).
_VARIANTS = [
    (re.compile(pattern), common)
    for pattern, common in (
        (r"(?<=\w{3}[iy])z(?=[aei])", "s"),
        (r"(?<=\w{3})our", "or"),
        (r"(?<=\w{2}[tb])re\b", "er"),
        (r"(?<=\w{3})ense\b", "ence"),
        (r"dgement", "dgment"),
        (r"(?<=\w{3})amme\b", "am"),
        (r"(?<=\w{3})ogue\b", "og"),
        (r"(?<=\w{4})ll(?=ing|ed|er|ment)", "l"),
        (r"ph", "f"),
        (r"(?<=\w{4})s\b", ""),
        (r"[- \u0300-\u036f]", ""),
    )
]
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe"})


class Suggestion(NamedTuple):
    term: str
    concept: str
    """What the term would count as: the long form, or the commoner of the two."""
    kind: str
    segments: int
    """The number of segments that contain the term."""


def suggest(words: WordMap, terms: Terms, first_concept: int) -> list[Suggestion]:
    """Lists suggestions by kind, and within a kind the commonest term first.

    Each term is offered once. A concept, which is any column from `first_concept` on, is never offered as the synonym
    of a plain term.
    """
    spellings, present = terms.spellings, np.flatnonzero((words.frequencies > 0) & (terms.fitness > 0)).tolist()

    def standing(term: int) -> tuple[bool, int]:
        return term >= first_concept, words.frequencies[term]

    pairs: dict[str, Iterable[Sequence[int]]] = {
        "abbreviation": _abbreviations(present, spellings),
        "spelling": (sorted(pair, key=standing) for pair in _variants(present, spellings)),
        "neighbour": (sorted(pair, key=standing) for pair in _neighbours(words, spellings)),
    }
    found: dict[int, Suggestion] = {}
    for kind, least in LEAST_LIKENESS.items():
        scored = [(float(words.points[term] @ words.points[other]), term, other) for term, other in pairs[kind]]
        for likeness, term, other in sorted(scored, reverse=True):
            if name_key(spellings[term]) == name_key(spellings[other]):
                continue  # A word that several languages have is a term in each.
            if likeness >= least and other not in found and (term < first_concept or other >= first_concept):
                segments = int(words.frequencies[term])
                found.setdefault(term, Suggestion(spellings[term], spellings[other], kind, segments))
    return sorted(found.values(), key=lambda s: (list(LEAST_LIKENESS).index(s.kind), -s.segments))


def as_ontology(suggestions: Iterable[Suggestion]) -> Ontology:
    """Turns suggestions into concepts with synonyms, which can be written as a replace list."""
    synonyms = defaultdict(list)
    for suggestion in suggestions:
        synonyms[suggestion.concept].append(suggestion.term)
    return Ontology(tuple(Concept(name, tuple(terms)) for name, terms in synonyms.items()))


def _abbreviations(terms: list[int], spellings: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs a word in capitals with each phrase that has those initials, with or without words such as "of"."""
    short = {spellings[term].lower(): term for term in terms if spellings[term].isupper()}
    links = frozenset().union(*(language.links for language in languages().values()))
    for term in terms:
        if len(parts := _words(spellings[term])) > 1:
            for counted in (parts, [part for part in parts if part not in links]):
                if (initials := "".join(part[0] for part in counted)) in short:
                    yield short[initials], term


def _variants(terms: list[int], spellings: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs terms that are spelt alike once `_VARIANTS` are applied, such as "labour" and "labor"."""
    alike = defaultdict(list)
    lines = "\n".join(" ".join(spellings[term].split()) for term in terms).casefold().translate(_UMLAUTS)
    lines = unicodedata.normalize("NFD", lines)
    for pattern, common in _VARIANTS:
        lines = pattern.sub(common, lines)
    for term, skeleton in zip(terms, lines.split("\n"), strict=True):
        alike[skeleton].append(term)
    return ((group[0], other) for group in alike.values() for other in group[1:])


def _neighbours(words: WordMap, spellings: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs terms of one unit that are mutual nearest neighbours, among those that share no word."""
    for unit in np.flatnonzero(words.grid.sizes > 1).tolist():
        terms = words.unit_terms(unit).tolist()
        starts = [{word[:5] for word in _words(spellings[term])} for term in terms]
        apart = np.array([[one.isdisjoint(other) for other in starts] for one in starts])
        nearest = np.where(apart, words.points[terms] @ words.points[terms].T, -1).argmax(axis=1).tolist()
        yield from ((terms[a], terms[b]) for a, b in enumerate(nearest) if a < b and nearest[b] == a and apart[a, b])


def _words(spelling: str) -> list[str]:
    return spelling.lower().replace("-", " ").split()
