"""Where terms or a search's words stand in a passage, so that they can be marked."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import compress, count
from operator import itemgetter

from engine.languages.words import WORD
from engine.ontology.rules import ContextRule, parse_rule
from engine.vectors.tokens import stem_patterns, stemmer
from engine.workspace.workspace import Run

_STEMS_KEPT = 20_000

Span = tuple[int, int]
Marker = Callable[[str, str], list[Span]]
"""A function that takes a text and its language, and returns the ranges to mark, in order and not overlapping."""


def find_spans(text: str, patterns: Iterable[Sequence[str]], normal: Callable[[str], str]) -> list[Span]:
    """Returns the ranges of `text` that match a pattern, preferring the longest pattern at each word.

    A pattern is a sequence of words, such as ("legal", "certain*"), where * marks a prefix. Each word of the text is
    passed through `normal`, such as a stemmer, before it is compared.
    """
    by_first: dict[str, list[Sequence[str]]] = {}
    for pattern in sorted(filter(None, patterns), key=len, reverse=True):
        by_first.setdefault("*" if pattern[0].endswith("*") else pattern[0], []).append(pattern)
    words = list(WORD.finditer(text)) if by_first else []
    spellings = list(map(itemgetter(0), words))
    forms = list(map({spelling: normal(spelling) for spelling in set(spellings)}.__getitem__, spellings))
    prefixes = by_first.get("*", [])
    spans: list[Span] = []
    for place in range(len(forms)) if prefixes else compress(count(), map(by_first.__contains__, forms)):
        if not (spans and words[place].start() < spans[-1][1]):
            for pattern in by_first.get(forms[place], []) + prefixes:
                found = forms[place : place + len(pattern)]
                if len(found) == len(pattern) and all(map(_fits, found, pattern)):
                    spans.append((words[place].start(), words[place + len(pattern) - 1].end()))
                    break
    return spans


def merged(spans: Iterable[Span]) -> list[Span]:
    """The ranges in order, with those that overlap joined."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    return joined


def term_marker(run: Run, terms: Iterable[int]) -> Marker:
    """Returns a `Marker` for these terms, which are columns of the run's space.

    A concept is marked by its synonyms and the terms of its rule, and by those of the concepts below it.
    """
    space, stemming = run.space, run.settings.stemming
    terms = list(terms)
    keys = [space.terms.keys[term].split() for term in terms if term < space.first_concept]
    phrases = _concept_phrases(run, {term - space.first_concept for term in terms if term >= space.first_concept})

    @cache
    def patterns(language: str) -> list[Sequence[str]]:
        return [WORD.findall(" ".join(stems)) for stems in (*keys, *stem_patterns(phrases, language, stemming))]

    @cache
    def normal(language: str) -> Callable[[str], str]:
        stem = stemmer(language) if stemming else str
        return run.memo(("stems", language), lambda: lru_cache(_STEMS_KEPT)(lambda word: stem(word.lower())))

    def mark(text: str, language: str) -> list[Span]:
        return find_spans(text, patterns(language), normal(language))

    return mark


def snippet(text: str, spans: Sequence[Span], length: int = 320) -> tuple[str, list[Span]]:
    """Cuts an excerpt of about `length` characters, between words, where the most different words are marked.

    Returns the excerpt, with "…" at each cut, and the marks as ranges of the excerpt.
    """
    words = [(start, text[start:end].lower().removesuffix("s")) for start, end in spans[:200]]

    def merit(first: Span) -> tuple[int, int]:
        near = [word for start, word in words if first[0] <= start < first[0] + length * 0.7]
        return len(set(near)), len(near)

    most = max(spans[:200], key=merit, default=(0, 0))
    start = text.rfind(" ", 0, max(min(most[0] - length // 4, len(text) - length), 0)) + 1
    end = found if (found := text.find(" ", start + length)) >= 0 else len(text)
    lead = "… " if start else ""
    shift = len(lead) - start
    inside = [(max(a, start) + shift, min(b, end) + shift) for a, b in spans if start < b and a < end]
    return lead + text[start:end].replace("\n", " ") + (" …" if end < len(text) else ""), inside


def _fits(form: str, wanted: str) -> bool:
    return form.startswith(wanted[:-1]) if wanted.endswith("*") else form == wanted


def _concept_phrases(run: Run, concepts: set[int]) -> list[str]:
    """The names, synonyms and rule terms of these concepts and of all concepts below them."""
    if not concepts:
        return []
    ontology = run.ontology
    ancestors = run.memo("ancestors", ontology.ancestors)
    phrases = []
    for index, concept in enumerate(ontology.concepts):
        if index in concepts or not concepts.isdisjoint(ancestors[index]):
            rule = parse_rule(concept.rule) if concept.rule else None
            for name in [concept.name] if rule is None else rule.terms if isinstance(rule, ContextRule) else rule.names:
                named = ontology.index(name)
                phrases += [name, *(() if named is None else ontology.concepts[named].synonyms)]
    return phrases
