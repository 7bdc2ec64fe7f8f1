"""Summarises a unit by quoting a few sentences from its passages, which in judgments are the court's own."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import Mask
from engine.browsing.highlights import term_marker
from engine.browsing.passages import Passage, passage_at, passages, typical
from engine.browsing.units import unit_at
from engine.corpus.document import FORMAL_PARTS, PARTS, VOICES
from engine.languages.sentences import sentences
from engine.languages.words import WORD
from engine.workspace.workspace import Run

CANDIDATE_PASSAGES = 10
PASSAGE_CHARACTERS = 20_000
"""Only the start of a longer passage is searched for sentences."""
SHORTEST_SENTENCE, LONGEST_SENTENCE = 80, 450
SAME_DOCUMENT_FACTOR = 0.4
"""Once a sentence is chosen, the merit of the others from its document is multiplied by this."""
MOST_SHARED_WORDS = 0.6
"""Two sentences say the same if they share this much of the shorter one's words."""
_FRONT_PARTS = [PARTS.index(part) for part in ("title", "keywords", "summary", "notes")]
_FIRST_LETTER = re.compile(r"[^\W\d_]")


class _Sentence(NamedTuple):
    merit: float
    document: str
    start: int
    text: str


def summary(run: Run, path: str, mask: Mask = None, count: int = 3) -> list[Passage]:
    """Sentences from the unit's typical passages that use many of its labels, and do not repeat each other."""
    candidates = list(_candidates(run, path, mask))
    chosen: list[_Sentence] = []
    while candidates and len(chosen) < count:
        chosen.append(best := max(candidates))
        candidates = [
            other._replace(merit=other.merit * SAME_DOCUMENT_FACTOR) if other.document == best.document else other
            for other in candidates
            if not say_the_same(best.text, other.text)
        ]
    return [passage_at(run, document, start, start + len(text)) for _, document, start, text in chosen]


def _candidates(run: Run, path: str, mask: Mask) -> Iterator[_Sentence]:
    mark = term_marker(run, [label.term for label in unit_at(run, path).labels if label.term is not None])
    rows = _quotable(run, typical(run, path, mask).listed_rows(run))[: 20 * CANDIDATE_PASSAGES]
    # Each document's most typical passage comes before the second of any.
    firsts = np.sort(np.unique(run.space.segments.documents[rows], return_index=True)[1])
    order = list(dict.fromkeys([*firsts, *range(len(rows))]))
    for passage in passages(run, rows[order[:CANDIDATE_PASSAGES]]):
        for start, text in _whole_sentences(passage.text[:PASSAGE_CHARACTERS]):
            labels = {text[first:last].lower() for first, last in mark(text, passage.document.language)}
            # A phrase counts for more than a word, and a short sentence for a little more than a long one.
            merit = (0.1 + sum(len(label.split()) ** 0.5 for label in labels)) / len(text) ** 0.3
            yield _Sentence(merit, passage.document.id, passage.start + start, text)


def _quotable(run: Run, rows: Array) -> Array:
    """Keeps the rows that are fit to quote, or all rows if none is.

    Fit are the court's own words, except on costs, and the body of a document without voices, such as a contract.
    """
    segments = run.space.segments
    voices = segments.voices[rows]
    is_court = voices == VOICES.index("court")
    # In a judgment, text without a voice may be the list of judges, an editor's summary or a party's argument.
    in_judgment = np.isin(segments.documents[rows], segments.documents[rows[is_court]])
    is_aside = np.isin(segments.parts[rows], [*FORMAL_PARTS, *_FRONT_PARTS])
    own = (is_court & (segments.parts[rows] != PARTS.index("costs"))) | ((voices == 0) & ~in_judgment & ~is_aside)
    return rows[own] if own.any() else rows


def _whole_sentences(text: str) -> Iterator[tuple[int, str]]:
    """The offset and text of each sentence that is fit to quote, without the paragraph number before it."""
    for start, end in sentences(text):
        if letter := _FIRST_LETTER.search(text, start, end):
            sentence = text[letter.start() : end]
            if SHORTEST_SENTENCE <= len(sentence) <= LONGEST_SENTENCE and letter[0].isupper() and sentence[-1] in ".?;":
                yield letter.start(), sentence


def say_the_same(first: str, second: str) -> bool:
    ours, theirs = _words(first), _words(second)
    return len(ours & theirs) >= MOST_SHARED_WORDS * min(len(ours), len(theirs))


@lru_cache(maxsize=64)
def _words(sentence: str) -> frozenset[str]:
    return frozenset(WORD.findall(sentence.lower()))
