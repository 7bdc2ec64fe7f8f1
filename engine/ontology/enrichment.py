"""Applying an ontology to term counts: the paper's Replace and Weight, broader concepts, rules and part weights."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from graphlib import TopologicalSorter

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse, from_entries, ratio
from engine.corpus.document import PARTS
from engine.errors import LexmapError
from engine.languages.words import WORD
from engine.ontology.concepts import Ontology, name_key
from engine.ontology.occurrences import Occurrences, differ_beyond_inflection, entries_of, find_concepts
from engine.ontology.rules import MetaRule, parse_rule
from engine.settings import Settings
from engine.vectors.asides import is_prose
from engine.vectors.coordinates import Features
from engine.vectors.counts import Counts, by_segment, count_terms, segment_headings, without_short
from engine.vectors.shards import Corpus
from engine.vectors.space import Space
from engine.vectors.strong_weights import stress
from engine.vectors.terms import Terms
from engine.vectors.tokens import stem_patterns

BROADER_SHARE = 0.5
"""A match counts this much for the concept one step above it, and the square of this two steps above."""
LEAST_PULL = 0.2
"""A concept gathers the segments in which its tf-idf, times its `stress`, is at least this."""
LEAST_FITNESS = 0.05
NEVER = -1
"""The fitness of a term that no labeller may choose."""
MOST_TITLE_BOOST = 10
"""A concept's weight multiplies its fitness as a title, up to this."""


def enrich_counts(
    counts: Counts, corpus: Corpus, ontology: Ontology, settings: Settings, found: Occurrences | None = None
) -> Features:
    """Adds a column for each concept, whatever the frequency cut-offs, and sets the weights of all columns.

    A term that a concept replaces or ignores keeps its column, with the weight 0. Pass `found` if `find_concepts` has
    been run already.
    """
    part_weights = np.array([ontology.part_weights.get(part, 1) for part in PARTS], np.float32)[corpus.piece_parts]
    emphasis = np.zeros(len(corpus.segments), np.float32)
    np.maximum.at(emphasis, corpus.piece_segments, part_weights)
    shares = ratio(part_weights, emphasis[corpus.piece_segments])
    terms, matrix = counts.terms, by_segment(counts.matrix, corpus, shares)
    plain = Features(terms, 0, matrix, np.ones(len(terms), np.float32), emphasis)
    if settings.map == "points":
        plain = replace(plain, headings=segment_headings(corpus, terms, settings), prose=is_prose(corpus))
    if not ontology.concepts:
        return plain

    found = found or find_concepts(corpus.tokens, ontology, terms, settings.stemming)
    matches = by_segment(without_short(found.counts, corpus, settings), corpus, shares)
    concepts = with_consequences(matches, ontology, corpus.segments.documents)
    # An entry is stemmed in every language, and may then look like a term that it seldom or never matched.
    # So a term is replaced only if concepts matched more than half of its occurrences.
    claimed = np.array([found.claimed.get(key, 0) for key in terms.keys])
    stays = 2 * claimed <= counts.matrix.sum(axis=0)
    in_terms, in_names = _holding_ignored(terms, stays, ontology, found.languages, settings.stemming)
    names = [concept.name for concept in ontology.concepts]
    concept_fitness = np.where(in_names, NEVER, _fitness(concepts, ontology))
    fitness = np.concatenate([terms.fitness, concept_fitness]).astype(np.float32)
    weights = np.concatenate([stays & ~in_terms, [concept.weight for concept in ontology.concepts]]).astype(np.float32)
    boosts = np.minimum(weights[len(terms) :], MOST_TITLE_BOOST)
    as_title = np.concatenate([terms.title_fitness, concept_fitness.clip(0) * boosts]).astype(np.float32)
    enriched = Terms(terms.keys + [""] * len(names), terms.spellings + names, fitness, as_title)
    widened = sparse.hstack([matrix, concepts], format="csr")
    return replace(plain, terms=enriched, concepts=len(names), counts=widened, weights=weights)


def features_like(space: Space, corpus: Corpus, ontology: Ontology, settings: Settings) -> Features:
    """Counts new text in the columns of an existing space, which was enriched by this ontology."""
    terms = space.terms.select(np.arange(space.first_concept))
    return enrich_counts(Counts(terms, count_terms(corpus, terms, settings)), corpus, ontology, settings)


def check_ontology(ontology: Ontology) -> None:
    for name, faults in ontology.problems().items():
        raise LexmapError(f'The ontology cannot be applied, because of "{name}". {faults[0]}')


def to_gather(space: Space, ontology: Ontology, before: Ontology) -> list[Array]:
    """For each concept whose strong weight has risen since `before`, the rows of the segments that it dominates.

    The heaviest concept comes first. A warm run starts each such group of rows in one unit.
    """
    if not len(stronger := _stronger(ontology, before)):
        return []
    shares = stress(np.array([ontology.concepts[index].weight for index in stronger]))
    pulled = (space.matrix[:, space.first_concept + stronger].multiply(shares) >= LEAST_PULL).tocsc()
    return np.split(pulled.indices, pulled.indptr[1:-1])


def to_release(space: Space, ontology: Ontology, after: Ontology) -> Array:
    """The rows of the segments that have a concept whose strong weight is lower `after` an edit."""
    weakened = space.matrix[:, space.first_concept + _stronger(ontology, after)]
    return np.flatnonzero(np.diff(weakened.indptr))


def _stronger(ontology: Ontology, other: Ontology) -> Array:
    """The indices of the concepts whose weight is strong, and stronger than in the other ontology. Heaviest first."""
    weights = np.array([concept.weight for concept in ontology.concepts])
    others = np.array(
        [1 if (n := other.index(c.name)) is None else other.concepts[n].weight for c in ontology.concepts]
    )
    stronger = np.flatnonzero(stress(weights) > stress(others))
    return stronger[np.argsort(-weights[stronger], kind="stable")]


def with_consequences(matches: Sparse, ontology: Ontology, documents: Array) -> Sparse:
    """Adds the matches of meta rules, then passes a share of every match up to the broader concepts.

    `matches` and the result are (segments, concepts). `documents` has each segment's document.
    """
    size = len(ontology.concepts)
    links = []
    for index, ancestors in enumerate(ontology.ancestors()):
        links.append((index, index, 1.0))
        if ontology.concepts[index].weight:  # An ignored concept passes nothing up.
            links += [(index, above, BROADER_SHARE**steps) for above, steps in ancestors.items()]
    narrower, broader, shares = np.array(links).T
    upwards = from_entries(narrower, broader, shares, (size, size))
    rules = {i: parse_rule(concept.rule) for i, concept in enumerate(ontology.concepts) if concept.rule}
    if meta := {index: rule for index, rule in rules.items() if isinstance(rule, MetaRule)}:
        holds = _meta_rules(meta, (matches @ upwards).tocsc(), ontology, documents)
        rows = [np.flatnonzero(holds[index]) for index in meta]
        columns = np.repeat(list(meta), [len(found) for found in rows])
        matches = matches + from_entries(np.concatenate(rows), columns, None, matches.shape)
    return matches @ upwards


def _meta_rules(
    rules: dict[int, MetaRule], counts: sparse.csc_array, ontology: Ontology, documents: Array
) -> dict[int, Array]:
    """For each rule's concept, a mask of the segments where the rule holds. A rule comes after those that it names."""
    holds: dict[int, Array] = {}

    def present(scope: str, name: str) -> Array:
        named = ontology.index(name)
        assert named is not None
        found = (counts[:, [named]].toarray()[:, 0] > 0) | holds.get(named, False)
        return np.bincount(documents, found)[documents] > 0 if scope == "document" else found

    needs = {index: [n for n in map(ontology.index, rule.names) if n in rules] for index, rule in rules.items()}
    for index in TopologicalSorter(needs).static_order():
        assert index is not None
        holds[index] = rules[index].evaluate(partial(present, rules[index].scope))
    return holds


def _fitness(counts: Sparse, ontology: Ontology) -> Array:
    """How fit each concept is as a label, from `LEAST_FITNESS` to 1.

    A broader concept whose count comes mostly from one narrower concept adds nothing to that one, and scores low. A
    weight above 1 always gives full fitness.
    """
    totals, weights = counts.sum(axis=0), np.array([concept.weight for concept in ontology.concepts])
    echo = np.zeros(len(totals))
    for index in np.flatnonzero(totals * weights).tolist():
        for above in map(ontology.index, ontology.concepts[index].broader):
            echo[above] = max(echo[above], BROADER_SHARE * totals[index])
    return np.where(weights > 1, 1, np.clip(2 * (1 - ratio(echo, totals)), LEAST_FITNESS, 1))


def holds_ignored(ontology: Ontology, label: str) -> bool:
    """Whether a label that need not be a term of any run contains an ignored entry, word for word."""
    words = f" {' '.join(WORD.findall(name_key(label)))} "
    return any(f" {' '.join(WORD.findall(name_key(entry)))} " in words for entry in _ignored_entries(ontology))


def _ignored_entries(ontology: Ontology) -> list[str]:
    groups = zip(ontology.concepts, entries_of(ontology), strict=True)
    return [entry for concept, group in groups if not concept.weight for entry in group]


def _holding_ignored(
    terms: Terms, stays: Array, ontology: Ontology, languages: Sequence[str], stemming: bool
) -> tuple[Array, Array]:
    """Two masks: the terms, and the concepts' names, that contain an ignored entry, alone or inside a phrase."""
    entries = _ignored_entries(ontology)
    in_names = np.zeros(len(ontology.concepts), bool)
    if not entries:
        return np.zeros(len(terms), bool), in_names
    stems = [tuple(key.split()) for key in terms.keys]
    staying = {stems[term] for term in np.flatnonzero(stays)}
    ignored: dict[tuple[str, ...], list[str]] = {}
    for language in languages:
        for entry, pattern in zip(entries, stem_patterns(entries, language, stemming), strict=True):
            ignored.setdefault(pattern, []).append(entry)
    lengths = set(map(len, ignored)) - {0}

    def holds(phrase: tuple[str, ...], spelling: str) -> bool:
        parts = {phrase[start : start + n] for n in lengths for start in range(len(phrase) - n + 1)} & ignored.keys()
        # To ignore "employer" spares "employment", though they share a stem.
        words = spelling.replace("-", " ").split()
        return any(
            part not in staying
            or any(not differ_beyond_inflection(entry, word) for entry in ignored[part] for word in words)
            for part in parts
        )

    names = [concept.name for concept in ontology.concepts]
    for language in languages:
        in_names |= list(map(holds, stem_patterns(names, language, stemming), names))
    return np.array(list(map(holds, stems, terms.spellings))), in_names
