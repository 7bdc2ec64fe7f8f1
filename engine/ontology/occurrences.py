"""Finding an ontology's concepts in the text, in any inflection and any of the collection's languages.

An *entry* is a concept's name or one of its synonyms, and a *pattern* is an entry as stems. A *group* is a list of
entries that count as one: a concept's, or those of one term of a context rule.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse, from_entries, in_threads
from engine.ontology.concepts import Ontology
from engine.ontology.rules import ContextRule, parse_rule
from engine.vectors.matching import Matcher
from engine.vectors.terms import Terms
from engine.vectors.tokens import BREAK, NUMBER, SEEN, SPELT, Forms, Tokens, stem_patterns

LONGEST_ACRONYM = 5
_PLAIN = str.maketrans("äöüéèêáàíóú", "aoueeeaaiou")
_ENDING = r"(?:s|ing|ed|n)$"
_NOUN_ENDINGS = {"en": ("ing", "er")}
"""Endings that a stemmer strips, although they often make another noun: train and training, customs and customer."""


@dataclass(frozen=True)
class Occurrences:
    counts: Sparse
    """(pieces, concepts): the matches of each concept's own entries or context rule."""
    claimed: dict[str, int]
    """How often each pattern matched. Its key has the form of `Terms.keys`."""
    languages: list[str]


class _Word(NamedTuple):
    """A one-word entry that must not match every form of its stem."""

    entry: str
    acronym: bool
    """Whether it matches only in capitals."""
    spared: str
    """The singular of another word with the same stem, which must not match; or ""."""


class _Patterns(NamedTuple):
    """The entries as they would be stemmed in one language."""

    keys: list[str]
    lengths: Array
    matcher: Matcher
    groups: Sparse
    """(patterns, groups): where a pattern belongs to a group, the index in `demands` of its conditions; else 0."""
    demands: list[list[_Word]]
    """Lists of conditions. A match must fit one `_Word` of its list; an empty list accepts any form of the stem."""


class _Matches(NamedTuple):
    """The matches in one shard, sorted by group and then by position."""

    groups: Array
    starts: Array
    ends: Array

    def of(self, group: int) -> tuple[Array, Array]:
        first, end = self.groups.searchsorted([group, group + 1])
        return self.starts[first:end], self.ends[first:end]


def entries_of(ontology: Ontology) -> list[tuple[str, ...]]:
    """The entries of each concept. If a concept has a rule, its name is not an entry."""
    return [concept.synonyms if concept.rule else (concept.name, *concept.synonyms) for concept in ontology.concepts]


def wording(ontology: Ontology) -> list[tuple[str, tuple[str, ...], str]]:
    """The fields of an ontology that `find_concepts` depends on, for a cache key."""
    return [(concept.name, concept.synonyms, concept.rule) for concept in ontology.concepts]


def find_concepts(shards: Sequence[Tokens], ontology: Ontology, terms: Terms, stemming: bool) -> Occurrences:
    """Counts each concept's matches. Overlapping entries of one concept, as "tax" in "value added tax", count once."""
    groups, concepts = entries_of(ontology), len(ontology.concepts)
    rules = {}
    for index, concept in enumerate(ontology.concepts):
        if concept.rule and isinstance(rule := parse_rule(concept.rule), ContextRule):
            rules[index] = (rule, range(len(groups), len(groups) + len(rule.terms)))
            # A term of the rule that names a concept stands for its synonyms too.
            for term in rule.terms:
                groups.append((term, *(() if (n := ontology.index(term)) is None else ontology.concepts[n].synonyms)))
    languages = sorted({language for tokens in shards for language in set(tokens.forms.languages)})
    spelt = dict(zip(terms.keys, terms.spellings, strict=True))
    patterns = {language: _compile(groups, spelt, language, stemming) for language in languages}

    def count(tokens: Tokens) -> tuple[Sparse, Counter[str]]:
        matches, claimed = _find(tokens, patterns, concepts)
        own = matches.groups < concepts
        entries = [(matches.starts[own], matches.groups[own], np.ones(own.sum()))]
        words = cache(lambda: np.concatenate([[0], np.cumsum((tokens.forms.kinds != BREAK)[tokens.stream])]))
        for concept, (rule, parts) in rules.items():
            starts = _near([matches.of(part) for part in parts], rule.within, words(), tokens.offsets)
            entries.append((starts, np.full(len(starts), concept), np.full(len(starts), rule.confidence)))
        starts, columns, values = map(np.concatenate, zip(*entries, strict=True))
        return from_entries(tokens.texts_at(starts), columns, values, (len(tokens.offsets) - 1, concepts)), claimed

    counts, claims = zip(*in_threads(count, shards), strict=True)
    return Occurrences(sparse.vstack(counts, format="csr"), sum(claims, Counter()), languages)


def _compile(groups: Sequence[Sequence[str]], spelt: Mapping[str, str], language: str, stemming: bool) -> _Patterns:
    """Stems the groups' entries in one language, and notes which forms of a stem each may match.

    Stems alone would let "animism" match "animals", and "AIDS" match "aid". So a single word matches all forms of its
    stem only if it is an inflection of the collection's usual spelling (`spelt`). An acronym beside entries in ordinary
    case matches only capitals. And an entry of a group with several does not match a commoner noun that merely looks
    like its inflection: "train" in a railway concept must not match "training".
    """
    stems = iter(stem_patterns([entry for entries in groups for entry in entries], language, stemming))
    numbers: dict[tuple[str, ...], int] = {}
    asked: dict[tuple[int, int], list[_Word]] = {}
    for group, entries in enumerate(groups):
        for entry, pattern in zip(entries, stems, strict=False):
            if not pattern:
                continue
            pair = (numbers.setdefault(pattern, len(numbers)), group)
            acronym = len(entry) <= LONGEST_ACRONYM and entry.isupper() and not all(map(str.isupper, entries))
            usual = spelt.get(pattern[0], "") if len(pattern) == 1 else ""
            spared = _other_noun(entry, usual, language) if usual and len(entries) > 1 else ""
            if len(pattern) > 1 or (usual and not (acronym or spared or differ_beyond_inflection(entry, usual))):
                asked[pair] = []
            elif asked.get(pair) != []:
                asked.setdefault(pair, []).append(_Word(entry, acronym, spared))
    rows, columns = np.array(list(asked), np.int32).reshape(-1, 2).T
    # Position 0 stays unused, since a sparse matrix would drop it.
    stands_for = from_entries(rows, columns, np.arange(1, len(asked) + 1), (len(numbers), len(groups)))
    lengths = np.array(list(map(len, numbers)), np.int64)
    return _Patterns(list(map(" ".join, numbers)), lengths, Matcher(list(numbers)), stands_for, [[], *asked.values()])


def _other_noun(entry: str, usual: str, language: str) -> str:
    """Returns the singular of the usual spelling if that is a different noun from the entry, else ""."""
    entry, usual = (word.casefold().removesuffix("s") for word in (entry, usual))
    differ = any(entry.endswith(ending) != usual.endswith(ending) for ending in _NOUN_ENDINGS.get(language, ()))
    return usual if differ else ""


def _find(tokens: Tokens, by_language: Mapping[str, _Patterns], concepts: int) -> tuple[_Matches, Counter[str]]:
    """Returns the matches of all groups in one shard, and how often each pattern matched for a concept."""
    forms, found = tokens.forms, []
    claimed: Counter[str] = Counter()
    spoken = np.array(forms.languages)
    for language in sorted(set(forms.languages)):
        keys, lengths, matcher, stands_for, demands = by_language[language]
        positions, patterns = matcher.find(tokens, (spoken == language) & (forms.kinds != BREAK))
        hits = stands_for[patterns].tocoo()
        first = tokens.stream[positions[hits.row]]
        # A phrase always counts. A single word must fit its conditions, which are checked once for each distinct
        # pair of conditions and word form, packed into one integer.
        kept = lengths[patterns[hits.row]] > 1
        packed = hits.data.astype(np.int64) << 32 | first
        cases, case_of = np.unique(packed[~kept], return_inverse=True)
        fitting = [_fits(demands[case >> 32], forms, case & 0xFFFFFFFF) for case in cases.tolist()]
        kept[~kept] = np.array(fitting, bool)[case_of]
        match, groups = hits.row[kept], hits.col[kept]
        found.append((groups, positions[match], positions[match] + lengths[patterns[match]]))
        for_a_concept = np.bincount(match[groups < concepts], minlength=len(patterns)) > 0
        totals = np.bincount(patterns[for_a_concept])
        claimed.update({keys[pattern]: int(totals[pattern]) for pattern in np.flatnonzero(totals)})
    groups, starts, ends = map(np.concatenate, zip(*found, strict=True))
    return _without_overlaps(groups, starts, ends), claimed


def _without_overlaps(groups: Array, starts: Array, ends: Array) -> _Matches:
    """Sorts matches by group, then start, then the longest first. Drops each that overlaps an earlier of its group."""
    # With the group in the high bits of each position, matches of different groups never overlap.
    offsets = groups.astype(np.int64) << 32
    order = np.argsort(((offsets + starts) << 8) - np.minimum(ends - starts, 255))
    furthest_end = np.maximum.accumulate((offsets + ends)[order])
    end_before = np.concatenate([[0], furthest_end])[:-1]
    order = order[(offsets + starts)[order] >= end_before]
    return _Matches(groups[order], starts[order], ends[order])


def _fits(demands: list[_Word], forms: Forms, form: int) -> bool:
    """Whether a word form meets one of the conditions of a one-word pattern."""
    spelling, usage = forms.spellings[form], forms.usage[form]
    # A thesaurus in several languages has words such as the French "or", which are function words elsewhere.
    telling = bool(forms.kinds[form] >= NUMBER)
    if not demands:
        return telling
    # Texts that are all capitals are read in lower case, so a word that is hardly seen elsewhere counts as capitals.
    capitals = spelling[:2].isupper() or (telling and 4 * usage[SPELT] < usage[SEEN])
    singular = spelling.casefold().removesuffix("s")
    return any(
        (capitals if acronym else telling) and singular != spared and not differ_beyond_inflection(entry, spelling)
        for entry, acronym, spared in demands
    )


def differ_beyond_inflection(word: str, form: str) -> bool:
    """Whether two words of one stem differ by more than an inflection: by more than two letters, "-ies" or "-ing"."""
    word, form = ("".join(filter(str.isalnum, text.casefold().translate(_PLAIN))) for text in (word, form))
    shared = next(n for n in range(len(word), -1, -1) if word[:n] == form[:n])
    return not form or len(word[shared:].removesuffix("s")) > 2 or len(re.sub(_ENDING, "", form[shared:])) > 2


def _near(terms: list[tuple[Array, Array]], within: int, words: Array, offsets: Array) -> Array:
    """Finds where all of a context rule's terms occur in one piece, the last at most `within` words after the first.

    `terms` has the starts and ends of each term's matches, and `words` the number of words before each position.
    Returns the position of the last term of each find.
    """
    closings = []
    for opener, (starts, ends) in enumerate(terms):
        last = starts
        for others, _ in terms[:opener] + terms[opener + 1 :]:
            last = np.maximum(last, np.append(others, offsets[-1])[others.searchsorted(ends)])
        in_piece = last < offsets[offsets.searchsorted(starts, side="right")]
        closings.append(last[in_piece & (words[last] - words[ends] < within)])
    return np.unique(np.concatenate(closings))
