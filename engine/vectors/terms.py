"""The candidate terms of a collection: its words, its recurring phrases, and the headings that documents share."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.arrays import Array, Ramp, encode, ratio
from engine.languages.language import languages
from engine.languages.words import IDEOGRAPHS
from engine.vectors.headings import HeadingTable
from engine.vectors.phrases import LONGEST, Grams, recurring_grams
from engine.vectors.spelling import dictionary_forms, natural_spellings, noun_likeness, usual_case
from engine.vectors.tokens import BREAK, JOINERS, LINK, OPENED, SEEN, WORD, Forms, Tokens, spell
from engine.vectors.wording import Wording, wording_of

SAMPLE_TOKENS = 5_000_000
"""Phrases are looked for in about so many tokens."""
LEAST_PHRASE_FITNESS = 0.3
LEAST_WORD_FITNESS = 0.01
"""A word that is a poor name still beats no name, as in a collection of a few lines."""
USED_AS_NOUN = Ramp(0, 0.4)
"""A factor on a word's fitness, by the share of its stem's uses that are nouns. "Adoption" is mostly "adopted"."""
INFLECTED = 0.1
"""A factor on the fitness of a phrase that never occurs in its dictionary form."""
FEWEST_HEADED = 4
"""A word counts as a noun if at least this many documents have it as a whole heading."""
FEWEST_FOR_NAME = 20
OPENED_NAME = 0.01
"""A German noun with at least `FEWEST_FOR_NAME` uses is a name if under this share of them follow a determiner."""
LONGEST_ACRONYMS = 10
"""A longer phrase in capitals is a formula, such as "HAS ADOPTED THIS DECISION", and no term."""


@dataclass(frozen=True)
class Terms:
    keys: list[str]
    """Each term's stems, with spaces between."""
    spellings: list[str]
    fitness: Array
    """How well a term reads as a label, from 0 (never) to 1."""
    title_fitness: Array = field(default_factory=lambda: np.zeros(0, np.float32))
    """How well it reads as a title. If this is not given, it is the same as `fitness`."""

    def __post_init__(self) -> None:
        if not len(self.title_fitness):
            object.__setattr__(self, "title_fitness", np.maximum(self.fitness, 0))

    def __len__(self) -> int:
        return len(self.keys)

    def select(self, columns: Array) -> "Terms":
        keys, spellings = ([values[column] for column in columns.tolist()] for values in (self.keys, self.spellings))
        return Terms(keys, spellings, self.fitness[columns], self.title_fitness[columns])


class Vocabulary:
    """A collection's word forms, from which it makes the terms."""

    def __init__(self, shards: Sequence[Tokens]) -> None:
        self._shards = shards
        self._forms, self._mappings = _merge([shard.forms for shard in shards])
        self._stems = encode(self._forms.stems)[1]
        self._spellings = natural_spellings(self._forms)
        self._opening, self._closing = noun_likeness(self._forms, self._spellings)
        self._usual = usual_case(self._forms, self._spellings)
        self._language_of = dict(zip(self._forms.stems, self._forms.languages, strict=True))

    def terms(self, documents: Sequence[Array], headings: HeadingTable, phrases: bool, fewest: int) -> Terms:
        """Returns every word and, with `phrases`, the phrases that at least `fewest` documents share.

        Their fitness so far reflects only their grammar. `documents` gives for each shard the document of each text.
        """
        forms, stems = self._forms, self._stems
        in_headings: dict[str, float] = {}
        for spelling, uses in zip(headings.tokens.forms.spellings, headings.uses.tolist(), strict=True):
            in_headings[spelling.lower()] = in_headings.get(spelling.lower(), 0) + uses
        as_noun = self._opening * self._closing
        words = dictionary_forms(forms, stems, as_noun, in_headings)
        dictionary = dict(zip(stems[words].tolist(), words.tolist(), strict=True))

        stream, owners = _sample(self._shards, self._mappings, documents)
        longest = LONGEST if phrases else 1
        wholeness = np.ones(stems.max() + 1)
        found: dict[str, tuple[str, float]] = {}
        for grams in recurring_grams(stream, stems, forms.kinds, owners, fewest, longest, self._before_base_form()):
            if grams.forms.shape[1] == 1:
                wholeness[stems[grams.forms[:, 0]]] = grams.wholeness
            else:
                found.update(self._phrases(grams, dictionary))
        if phrases:
            found |= {key: (name, 1) for key, name in headings.phrases(max(fewest, 2), self._usual).items()}

        seen = forms.usage[:, SEEN]
        noun_share = ratio(np.bincount(stems, seen * as_noun), np.bincount(stems, seen))[stems[words]]
        names = [self._spellings[form].rstrip(JOINERS) for form in words.tolist()]
        legible = np.array([len(name) > 2 or bool(IDEOGRAPHS.match(name)) for name in names], bool)
        legible &= forms.kinds[words] == WORD
        grammar = np.maximum(wholeness[stems[words]] * as_noun[words] * USED_AS_NOUN(noun_share), LEAST_WORD_FITNESS)
        # A heading is a noun, although no determiner stands before it.
        keys, headed = [forms.stems[form] for form in words.tolist()], headings.single_words(max(fewest, FEWEST_HEADED))
        grammar[[key in headed for key in keys]] = 1
        names = [
            self._usual.get(headed[key], name) if key in headed else name for key, name in zip(keys, names, strict=True)
        ]
        return Terms(
            keys + list(found),
            names + [name for name, _ in found.values()],
            np.concatenate([legible * grammar, [fit for _, fit in found.values()]]).astype(np.float32),
        )

    def wording(self, terms: Terms) -> Wording:
        codes = (self._language_of.get(key.partition(" ")[0], "") for key in terms.keys)
        return wording_of(zip(terms.spellings, codes, strict=True), self._usual, self._bare_nouns())

    def _phrases(self, grams: Grams, words: Mapping[int, int]) -> Iterator[tuple[str, tuple[str, float]]]:
        """Of the recurring runs of one length, those that read as noun phrases: key, spelling and fitness.

        `words` has the dictionary form of each stem.
        """
        forms, closing, used = self._forms, self._closing, grams.forms
        fit = grams.wholeness * self._opening[used[:, 0]] ** 0.5 * closing[used[:, -1]]
        # A link such as "of" must follow a word that could end a noun phrase.
        before_link = np.where(self._follows_noun()[used[:, 1:]], closing[used[:, :-1]], 1)
        fit *= np.where(forms.kinds[used[:, :-1]] == WORD, np.minimum(3 * before_link, 1), 1).min(axis=1)
        whole = np.flatnonzero((fit >= LEAST_PHRASE_FITNESS) & (self._stems[used[:, 0]] != self._stems[used[:, -1]]))
        for phrase, fitness, is_base in zip(*(x[whole].tolist() for x in (used, fit, grams.is_base)), strict=True):
            name = spell([self._spellings[form] for form in phrase])
            if len(name) <= LONGEST_ACRONYMS or not name.isupper():
                # "Vorwegnahme der Hauptsache" shows its case in its first word alone.
                is_base = is_base or (forms.kinds[phrase[1]] == LINK and phrase[0] == words.get(self._stems[phrase[0]]))
                language, first = languages()[forms.languages[phrase[0]]], self._spellings[phrase[0]]
                is_oblique = self._usual.get(first.lower(), first).islower() and first.endswith(
                    language.oblique_endings
                )
                is_inflected = is_oblique or (not is_base and language.nominative)
                key = " ".join([forms.stems[form] for form in phrase])
                yield key, (name, fitness * (INFLECTED if is_inflected else 1))

    def _bare_nouns(self) -> set[str]:
        """Words whose stem hardly ever follows a determiner. Where all nouns have capitals, that marks a name."""
        seen, opened = (np.bincount(self._stems, self._forms.usage[:, column]) for column in (SEEN, OPENED))
        is_bare = (seen >= FEWEST_FOR_NAME) & (opened < OPENED_NAME * seen)
        return {self._spellings[form] for form in np.flatnonzero(is_bare[self._stems]).tolist()}

    def _follows_noun(self) -> Array:
        """True for each form that is a link but no conjunction."""
        flags = self._forms.kinds == LINK
        for form in np.flatnonzero(flags).tolist():
            flags[form] = self._spellings[form].lower() not in languages()[self._forms.languages[form]].conjunctions
        return flags

    def _before_base_form(self) -> Array:
        """True for each form after which a phrase stands in its dictionary form, in languages that have cases."""
        forms, flags = self._forms, np.zeros(len(self._spellings), bool)
        for form in np.flatnonzero(forms.kinds <= LINK).tolist():
            spelling, nominative = self._spellings[form], languages()[forms.languages[form]].nominative
            flags[form] = bool(nominative) and (
                spelling.lower() in nominative or (forms.kinds[form] == BREAK and spelling == ".")
            )
        return flags


def _merge(tables: Sequence[Forms]) -> tuple[Forms, list[Array]]:
    """One table of forms, and where the forms of each given table are in it."""
    spellings, spelling_numbers = encode([spelling for table in tables for spelling in table.spellings])
    codes, code_numbers = encode([code for table in tables for code in table.languages])
    pairs = spelling_numbers.astype(np.int64) * len(codes) + code_numbers
    _, firsts, numbers = np.unique(pairs, return_index=True, return_inverse=True)
    stems = [stem for table in tables for stem in table.stems]
    merged = Forms(
        [spellings[number] for number in spelling_numbers[firsts].tolist()],
        [codes[number] for number in code_numbers[firsts].tolist()],
        [stems[first] for first in firsts.tolist()],
        np.concatenate([table.kinds for table in tables])[firsts],
        np.stack([np.bincount(numbers, counts) for counts in np.concatenate([table.usage for table in tables]).T], 1),
    )
    return merged, np.split(numbers.astype(np.int32), np.cumsum([len(table.kinds) for table in tables])[:-1])


def _sample(shards: Sequence[Tokens], mappings: list[Array], documents: Sequence[Array]) -> tuple[Array, Array]:
    """The first shards as one stream, and each position's document.

    They are a fair sample, since documents are ordered by a hash of their text.
    """
    count = int(np.searchsorted(np.cumsum([len(shard.stream) for shard in shards]), SAMPLE_TOKENS)) + 1
    streams = [mappings[i][shard.stream] for i, shard in enumerate(shards[:count])]
    owners = [np.repeat(documents[i], np.diff(shard.offsets)) for i, shard in enumerate(shards[:count])]
    return np.concatenate(streams), np.concatenate(owners)
