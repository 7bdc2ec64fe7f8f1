"""The candidate terms of a collection: how each is spelt, and how well it would serve as a name."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, encode
from engine.languages.language import languages
from engine.languages.words import IDEOGRAPHS
from engine.vectors.phrases import LONGEST, recurring_grams
from engine.vectors.tokens import (
    ALONE,
    CLOSING,
    JOINERS,
    LINK,
    NUMBER,
    NUMBERED,
    OPENED,
    SEEN,
    SPELT,
    WORD,
    Forms,
    Tokens,
    spell,
)

SAMPLE_TOKENS = 5_000_000
FEWEST_WHOLENESS = 0.3
CAPITALS = 0.2
"""What a spelling in capitals counts against others: acronyms have no rival, and headings should lose."""
LONGEST_ACRONYMS = 10
"""A longer phrase in capitals is a formula, such as "HAS ADOPTED THIS DECISION", and no term."""


@dataclass(frozen=True)
class Terms:
    keys: list[str]
    """Each term's stems, with spaces between."""
    spellings: list[str]
    fitness: Array
    """How well a term reads as a label, from 0 (never) to 1."""

    def __len__(self) -> int:
        return len(self.keys)

    def select(self, columns: Array) -> "Terms":
        chosen = columns.tolist()
        return Terms([self.keys[c] for c in chosen], [self.spellings[c] for c in chosen], self.fitness[columns])


def find_terms(shards: Sequence[Tokens], documents: Sequence[Array], phrases: bool, fewest_documents: int) -> Terms:
    """Every word, and the phrases of a sample. `documents` gives for each shard the document of each text."""
    forms, mappings = _merge([shard.forms for shard in shards])
    stem_names, stems = encode(forms.stems)
    spellings = _natural_spellings(forms)
    opening, closing = _noun_likeness(forms, spellings)

    candidates = np.flatnonzero(forms.kinds >= NUMBER)
    popularity = forms.usage[candidates, SPELT] + 0.001 * forms.usage[candidates, SEEN]
    popularity *= np.where([forms.spellings[form].isupper() for form in candidates.tolist()], CAPITALS, 1)
    by_popularity = candidates[np.argsort(-popularity, kind="stable")]
    words = by_popularity[np.unique(stems[by_popularity], return_index=True)[1]]
    keys = [forms.stems[form] for form in words.tolist()]
    names = [spellings[form].rstrip(JOINERS) for form in words.tolist()]
    legible = np.array([len(name) > 2 or bool(IDEOGRAPHS.match(name)) for name in names], bool) & (
        forms.kinds[words] == WORD
    )

    wholeness = np.ones(len(stem_names))
    fitness = []
    after_noun = forms.kinds == LINK
    for form in np.flatnonzero(after_noun).tolist():
        after_noun[form] = spellings[form].lower() not in languages()[forms.languages[form]].conjunctions
    stream, owners = _sample(shards, mappings, documents)
    for grams in recurring_grams(stream, stems, forms.kinds, owners, fewest_documents, LONGEST if phrases else 1):
        if grams.forms.shape[1] == 1:
            wholeness[stems[grams.forms[:, 0]]] = grams.wholeness
            continue
        fit = grams.wholeness * opening[grams.forms[:, 0]] ** 0.5 * closing[grams.forms[:, -1]]
        before_link = np.where(after_noun[grams.forms[:, 1:]], closing[grams.forms[:, :-1]], 1)
        fit *= np.where(forms.kinds[grams.forms[:, :-1]] == WORD, np.minimum(3 * before_link, 1), 1).min(axis=1)
        whole = (fit >= FEWEST_WHOLENESS) & (stems[grams.forms[:, 0]] != stems[grams.forms[:, -1]])
        for phrase, phrase_fit in zip(grams.forms[whole].tolist(), fit[whole].tolist(), strict=True):
            name = spell([spellings[form] for form in phrase])
            if len(name) <= LONGEST_ACRONYMS or not name.isupper():
                keys.append(" ".join([forms.stems[form] for form in phrase]))
                names.append(name)
                fitness.append(phrase_fit)
    # A word that is a poor name still beats no name, as in a collection of a few lines.
    word_fitness = legible * np.maximum(wholeness[stems[words]] * opening[words] * closing[words], 0.01)
    return Terms(keys, names, np.concatenate([word_fitness, fitness]).astype(np.float32))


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
    """The first shards as one stream, and each position's document. Documents come in the order of a hash."""
    count = int(np.searchsorted(np.cumsum([len(shard.stream) for shard in shards]), SAMPLE_TOKENS)) + 1
    streams = [mappings[i][shard.stream] for i, shard in enumerate(shards[:count])]
    owners = [np.repeat(documents[i], np.diff(shard.offsets)) for i, shard in enumerate(shards[:count])]
    return np.concatenate(streams), np.concatenate(owners)


def _natural_spellings(forms: Forms) -> list[str]:
    spellings = list(forms.spellings)
    for form in np.flatnonzero(forms.usage[:, SPELT] == 0):
        if spellings[form] in languages()[forms.languages[form]].acronyms:
            spellings[form] = spellings[form].upper()
    return spellings


def _noun_likeness(forms: Forms, spellings: list[str]) -> tuple[Array, Array]:
    """How likely each form is to open and to close a noun phrase, from its company and with no tagger.

    Nouns and their adjectives follow determiners, and verbs and adverbs do not. Nouns end clauses or stand alone after
    a determiner, and adjectives and words like "relating" do not. A word that mostly stands before a number introduces
    a citation.
    """
    seen = forms.usage[:, SEEN] + 4
    opening = np.clip((forms.usage[:, OPENED] + 0.6) / seen / 0.15, 0, 1)
    closing = np.clip((forms.usage[:, CLOSING] + 0.3) / seen / 0.08, 0, 1)
    alone = np.clip((forms.usage[:, ALONE] + 0.15) / seen / 0.02, 0, 1)
    for form in np.flatnonzero(forms.kinds == WORD).tolist():
        language, spelling = languages()[forms.languages[form]], spellings[form]
        if language.nouns_last and spelling.islower():
            closing[form] = max(closing[form], alone[form] * 0.5) * alone[form]
        if not language.determiners or spelling.isupper():
            opening[form] = 1
        if language.capital_nouns and forms.usage[form, SPELT]:
            closing[form] = max(closing[form], 0.7) if spelling[0].isupper() else 0.05
        elif spelling.lower() in language.ordinals:
            closing[form] = 0
        elif spelling[-3:] in language.endings or spelling[-6:] in language.endings:
            closing[form] *= 0.2
    return opening, closing * np.clip((0.65 - forms.usage[:, NUMBERED] / seen) / 0.4, 0.02, 1)
