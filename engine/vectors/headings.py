"""The documents' own keywords and headings, as a source of terms and as evidence of how lawyers name things."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array, Sparse, column_counts, encode, from_entries, with_values
from engine.languages.language import languages
from engine.vectors.matching import Matcher
from engine.vectors.shards import Corpus
from engine.vectors.tokens import BREAK, NUMBER, WORD, Tokens, spell, tokenise

LONGEST_PHRASE = 7
"""The most tokens in a heading that becomes a term as a whole."""
GENERIC_WORD = 0.4
"""The weight of a generic word in a heading, where any other word has 1."""


@dataclass(frozen=True)
class HeadingTable:
    """A collection's distinct headings, tokenised, and where each stands."""

    tokens: Tokens
    documents: Sparse
    """(documents, headings): 1 where a document has the heading or keyword."""
    segments: Sparse
    """(segments, headings): 1 where a segment stands under the heading."""

    @staticmethod
    def of(corpus: Corpus, stemming: bool) -> "HeadingTable":
        written = [heading for shard in corpus.shards for heading in shard.headings]
        # Headings in capitals would otherwise differ from the same ones in mixed case.
        distinct, numbers = encode([(words.lower() if words.isupper() else words, code) for words, code in written])
        tokens = tokenise([words for words, _ in distinct] or [""], [code for _, code in distinct] or [""], stemming)
        owners, firsts, ends = corpus.heading_places.T
        counts, width = ends - firsts, len(tokens.offsets) - 1
        rows = np.repeat(firsts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
        return HeadingTable(
            tokens,
            from_entries(owners, numbers, None, (int(corpus.segments.documents[-1]) + 1, width)).sign(),
            from_entries(rows, numbers.repeat(counts), None, (len(corpus.segments), width)).sign(),
        )

    @cached_property
    def uses(self) -> Array:
        """For each form of `tokens`, its occurrences in headings.

        A heading counts once for each document that has it.
        """
        weights = np.repeat(column_counts(self.documents), np.diff(self.tokens.offsets))
        return np.bincount(self.tokens.stream, weights, len(self.tokens.forms.stems))

    def single_words(self, fewest_documents: int) -> dict[str, str]:
        """The words that are a whole heading in enough documents, such as "severability", as {stem: lower case}."""
        forms, stream = self.tokens.forms, self.tokens.stream
        positions = np.flatnonzero(forms.kinds[stream] == WORD)
        headings = self.tokens.texts_at(positions)
        alone = np.bincount(headings)[headings] == 1
        uses = np.bincount(stream[positions[alone]], column_counts(self.documents)[headings[alone]])
        by_stem: dict[str, Counter[str]] = {}
        for form in np.flatnonzero(uses).tolist():
            by_stem.setdefault(forms.stems[form], Counter())[forms.spellings[form].lower()] += int(uses[form])
        return {stem: own.most_common(1)[0][0] for stem, own in by_stem.items() if own.total() >= fewest_documents}

    def phrases(self, fewest_documents: int, usual: Mapping[str, str]) -> dict[str, str]:
        """The whole headings of several words that enough documents share, as {stems: spelling}.

        `usual` has the spelling of each lower-case word in running text, which undoes a heading's capitals.
        """
        forms, stream, offsets = self.tokens.forms, self.tokens.stream.tolist(), self.tokens.offsets.tolist()
        kinds, counts = forms.kinds.tolist(), column_counts(self.documents).tolist()
        spellings: dict[str, dict[str, int]] = {}
        for count, first, end in zip(counts, offsets, offsets[1:], strict=False):
            words = [at for at in range(first, end) if kinds[stream[at]] == WORD]
            if len(words) > 1 and len(phrase := stream[words[0] : words[-1] + 1]) <= LONGEST_PHRASE:
                written = [forms.spellings[form] for form in phrase]
                if all(kinds[form] != BREAK for form in phrase) and not any(word[0].isdigit() for word in written):
                    spelling = spell([usual.get(word.lower(), word) for word in written])
                    # Where nouns have capitals, a heading that ends in none is a sentence.
                    if languages()[forms.languages[phrase[0]]].capital_nouns and spelling.split()[-1].islower():
                        continue
                    variants = spellings.setdefault(" ".join([forms.stems[form] for form in phrase]), {})
                    variants[spelling] = variants.get(spelling, 0) + count
        shared = {key: variants for key, variants in spellings.items() if sum(variants.values()) >= fewest_documents}
        return {key: max(variants, key=variants.__getitem__) for key, variants in shared.items()}

    def coverage(self, keys: list[str]) -> Sparse:
        """(headings, terms): the square of the share of a heading's words that a term in it makes up."""
        tokens, forms = self.tokens, self.tokens.forms
        patterns = [key.split() for key in keys]
        positions, terms = Matcher(patterns).find(tokens, forms.kinds >= NUMBER)
        generic = [
            word.lower() in languages()[code].generic
            for word, code in zip(forms.spellings, forms.languages, strict=True)
        ]
        before = np.append(0, np.cumsum(((forms.kinds == WORD) * np.where(generic, GENERIC_WORD, 1))[tokens.stream]))
        headings, lengths = tokens.texts_at(positions), np.array(list(map(len, patterns)))[terms]
        shares = (before[positions + lengths] - before[positions]) / np.diff(before[tokens.offsets]).clip(GENERIC_WORD)[
            headings
        ]
        table = from_entries(headings, terms, shares**2, (len(tokens.offsets) - 1, len(keys)))
        return at_most_one(table)


def at_most_one(table: Sparse) -> Sparse:
    return with_values(table, np.minimum(table.data, 1))
