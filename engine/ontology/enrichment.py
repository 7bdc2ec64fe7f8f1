"""Enriching counts by an ontology: Replace, Weight, broader concepts, rules and part weights."""

from collections.abc import Callable
from functools import cache

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse, from_entries, ratio
from engine.corpus.document import PARTS
from engine.errors import LexmapError
from engine.ontology.concepts import Ontology
from engine.ontology.occurrences import Finder, count_concepts
from engine.ontology.rules import ContextRule, MetaRule, parse_rule
from engine.settings import Settings
from engine.vectors.counts import Counts, by_segment, count_terms, without_short
from engine.vectors.passages import Corpus
from engine.vectors.space import Features, Space
from engine.vectors.terms import Terms

BROADER_SHARE = 0.5
"""What a match counts for the concept one step above it; two steps above, the square of this."""


def enrich_counts(counts: Counts, corpus: Corpus, ontology: Ontology, settings: Settings) -> Features:
    """Each concept becomes a column that takes the place of its synonyms' own, whatever the frequency cut-offs."""
    part_weights = np.array([ontology.part_weights.get(part, 1) for part in PARTS], np.float32)[corpus.piece_parts]
    emphasis = np.zeros(len(corpus.segments), np.float32)
    np.maximum.at(emphasis, corpus.piece_segments, part_weights)
    shares = ratio(part_weights, emphasis[corpus.piece_segments])
    terms, matrix = counts.terms, by_segment(counts.matrix, corpus, shares)
    if not ontology.concepts:
        return Features(terms, 0, matrix, np.ones(len(terms), np.float32), emphasis)

    finder, matches = match_concepts(corpus, ontology, settings)
    concepts = _with_consequences(by_segment(matches, corpus, shares), ontology, corpus.segments.documents)
    weights = np.array([concept.weight for concept in ontology.concepts], np.float32)
    languages = sorted({language for tokens in corpus.tokens for language in set(tokens.forms.languages)})
    stays = _staying(terms, finder, languages, weights)
    # Terms that a concept replaces or ignores keep their columns, with no weight.
    names = [concept.name for concept in ontology.concepts]
    enriched = Terms(
        terms.keys + [""] * len(names),
        terms.spellings + names,
        np.concatenate([terms.fitness, _without_ignored(names, finder, languages, weights)]).astype(np.float32),
    )
    all_weights = np.concatenate([stays, weights]).astype(np.float32)
    return Features(enriched, len(names), sparse.hstack([matrix, concepts], format="csr"), all_weights, emphasis)


def features_like(space: Space, corpus: Corpus, ontology: Ontology, settings: Settings) -> Features:
    """Further text, counted in the columns of a space that this ontology enriched."""
    terms = space.terms.select(np.arange(space.first_concept))
    return enrich_counts(Counts(terms, count_terms(corpus, terms, settings)), corpus, ontology, settings)


def check_ontology(ontology: Ontology) -> None:
    for name, faults in ontology.problems().items():
        raise LexmapError(f'The ontology cannot be applied, because of "{name}". {faults[0]}')


def match_concepts(corpus: Corpus, ontology: Ontology, settings: Settings) -> tuple[Finder, Sparse]:
    """(pieces, concepts): the matches of each concept's own entries or context rule."""
    groups = [concept.synonyms if concept.rule else (concept.name, *concept.synonyms) for concept in ontology.concepts]
    rules = {}
    for index, concept in enumerate(ontology.concepts):
        if concept.rule and isinstance(rule := parse_rule(concept.rule), ContextRule):
            rules[index] = (rule, range(len(groups), len(groups) + len(rule.terms)))
            # A term of the rule that names a concept stands for its synonyms too.
            groups += [
                (term, *(() if (named := ontology.index(term)) is None else ontology.concepts[named].synonyms))
                for term in rule.terms
            ]
    finder = Finder(groups, settings.stemming)
    matches = count_concepts(corpus.tokens, finder, len(ontology.concepts), dict(rules))
    return finder, without_short(matches, corpus, settings)


def _with_consequences(matches: Sparse, ontology: Ontology, documents: Array) -> Sparse:
    """Adds what meta rules find, and then what each match counts for the concepts above it."""
    size = len(ontology.concepts)
    links = [
        (index, above, BROADER_SHARE**steps)
        for index, ancestors in enumerate(ontology.ancestors())
        for above, steps in {index: 0, **(ancestors if ontology.concepts[index].weight else {})}.items()
    ]
    narrower, broader, shares = np.array(links).T
    upwards = from_entries(narrower, broader, shares, (size, size))
    rules = {i: parse_rule(concept.rule) for i, concept in enumerate(ontology.concepts) if concept.rule}
    if meta := {index: rule for index, rule in rules.items() if isinstance(rule, MetaRule)}:
        holds = _meta_rules(meta, (matches @ upwards).tocsc(), ontology, documents)
        rows = [np.flatnonzero(holds(index)) for index in meta]
        columns = np.repeat(list(meta), [len(found) for found in rows])
        matches = matches + from_entries(np.concatenate(rows), columns, None, matches.shape)
    return matches @ upwards


def _meta_rules(
    rules: dict[int, MetaRule], counts: sparse.csc_array, ontology: Ontology, documents: Array
) -> Callable[[int], Array]:
    @cache
    def holds(index: int) -> Array:
        def present(name: str) -> Array:
            named = ontology.index(name)
            assert named is not None
            found = counts[:, [named]].toarray()[:, 0] > 0
            found |= named in rules and holds(named)
            return np.bincount(documents, found)[documents] > 0 if rules[index].scope == "document" else found

        return rules[index].evaluate(present)

    return holds


def _staying(terms: Terms, finder: Finder, languages: list[str], weights: Array) -> Array:
    """False for the terms that a concept takes over."""
    taken = {
        " ".join(pattern)
        for language in languages
        for pattern, groups in finder.patterns(language).items()
        if groups[0] < len(weights)
    }
    return np.array([key not in taken for key in terms.keys]) & ~_holding(terms.keys, finder, languages, weights)


def _without_ignored(names: list[str], finder: Finder, languages: list[str], weights: Array) -> Array:
    """False for the concepts whose names hold an ignored term."""
    keys = [""] * len(names)
    for language in languages if not weights.all() else ():
        for index, pattern in enumerate(finder.stems(names, language)):
            keys[index] += " | " + " ".join(pattern)
    return ~_holding(keys, finder, languages, weights)


def _holding(keys: list[str], finder: Finder, languages: list[str], weights: Array) -> Array:
    """Whether each key holds an ignored term, alone or inside a phrase."""
    ignored = {
        pattern
        for language in (languages if not weights.all() else ())
        for pattern, groups in finder.patterns(language).items()
        if any(group < len(weights) and not weights[group] for group in groups)
    }
    lengths = {len(pattern) for pattern in ignored}
    if not ignored:
        return np.zeros(len(keys), bool)
    stems = (tuple(key.split()) for key in keys)
    return np.array([any(s[i : i + n] in ignored for n in lengths for i in range(len(s) - n + 1)) for s in stems])
