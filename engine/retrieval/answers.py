"""The sentence of a passage that answers a question."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from engine.arrays import Array
from engine.browsing.highlights import Span
from engine.languages.sentences import sentences
from engine.languages.words import WORD
from engine.models.encoder import Encoder
from engine.retrieval.cosines import cosines_with
from engine.vectors.tokens import stemmer
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

SHORTEST_SENTENCE = 40
"""Characters. Shorter ones are mostly headings and references, and answer only if there is no other."""
READ_OF_SENTENCE = 400
"""The model reads so many characters of each, and half as many to choose between rivals."""
SHORTLIST = 2
RIVAL_SHARE = 0.8
"""A sentence is shortlisted only if its terms weigh this share of the best one's."""
_BROKEN_LINE = re.compile(r"(?<=[\w,])\n(?=[a-zß-ÿ])")
"""Some files break their lines within a sentence."""


class Answers:
    """Finds the sentences when they are first asked for.

    The model is too slow to read a whole page of results again. So it only chooses among the few sentences that have
    most of the question's terms.
    """

    def __init__(
        self, run: Run, encoder: Encoder, question: Array, terms: Mapping[int, float], ranges: Mapping[int, Span]
    ) -> None:
        """`terms` has weights by column. `ranges` has, by segment, the range of its document to look in."""
        self._run, self._encoder, self._question, self._ranges = run, encoder, question, ranges
        self._terms = [(set(WORD.findall(run.space.terms.keys[term])), weight) for term, weight in terms.items()]
        self._found: dict[int, Span | None] = {}

    def of(self, rows: Iterable[int]) -> list[Span]:
        """The answers in these segments, as ranges of their documents. Many at once are faster than one by one."""
        known = [row for row in map(int, rows) if row in self._ranges]
        shortlists = {row: self._shortlist(row) for row in known if row not in self._found}
        rivals = [text for own in shortlists.values() if len(own) > 1 for text in own.values()]
        cosines = self._cosines(rivals, READ_OF_SENTENCE // 2)
        for row, own in shortlists.items():
            scored = {span: cosines.get(text, 0) for span, text in own.items()}
            self._found[row] = max(scored, key=scored.__getitem__, default=None)
        return [span for row in known if (span := self._found[row])]

    def within(self, document: DocumentInfo, start: int, end: int) -> list[Span]:
        """Those parts of the answers that lie in this range of a document."""
        run, segments = self._run, self._run.space.segments
        if (position := run.document_index.get(document.id)) is None:
            return []
        own = run.space.document_rows(position)
        first = own.start + segments.ends[own.start : own.stop].searchsorted(start, side="right")
        last = own.start + segments.starts[own.start : own.stop].searchsorted(end)
        return [(max(a, start), min(b, end)) for a, b in self.of(range(first, last)) if a < end and start < b]

    def highest_cosine(self, rows: Iterable[int]) -> float:
        """The highest that any sentence in these segments' ranges has with the question."""
        texts = [text for row in map(int, rows) for text in self._sentences(row).values()]
        return max(self._cosines(texts, READ_OF_SENTENCE).values(), default=0)

    def _cosines(self, texts: list[str], length: int) -> dict[str, float]:
        cosines = cosines_with(self._encoder, self._question, [text[:length] for text in texts])
        return dict(zip(texts, cosines.tolist(), strict=True))

    def _shortlist(self, row: int) -> dict[Span, str]:
        """All of the segment's `_sentences` if none has a term, as when the terms are of another language."""
        every, language = self._sentences(row), self._entry(row).language
        stem = cache(stemmer(language)) if self._run.settings.stemming else str

        def weight_of(text: str) -> float:
            stems = set(map(stem, WORD.findall(text.lower())))
            return sum(weight for words, weight in self._terms if words <= stems)

        weights = {span: weight_of(text) for span, text in every.items()}
        if not (most := max(weights.values(), default=0)):
            return every
        best = sorted(weights, key=weights.__getitem__, reverse=True)[:SHORTLIST]
        return {span: every[span] for span in best if weights[span] >= RIVAL_SHARE * most}

    def _sentences(self, row: int) -> dict[Span, str]:
        segments, (start, end) = self._run.space.segments, self._ranges[row]
        start, end = max(start, int(segments.starts[row])), min(end, int(segments.ends[row]))
        text = self._run.workspace.documents.text(self._entry(row).id)[start:end]
        text = _BROKEN_LINE.sub(" ", text)
        every = {
            (start + last - len(words), start + last): words
            for first, last in sentences(text)
            if (words := text[first:last].lstrip())
        }
        return {span: words for span, words in every.items() if len(words) >= SHORTEST_SENTENCE} or every

    def _entry(self, row: int) -> DocumentInfo:
        return self._run.entries[self._run.space.segments.documents[row]]
