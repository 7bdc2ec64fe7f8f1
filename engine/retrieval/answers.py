"""The sentence of a passage that answers a question."""

from collections.abc import Iterable

from engine.arrays import Array
from engine.browsing.highlights import Span
from engine.languages.sentences import sentences
from engine.models.encoder import Encoder
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

SHORTEST_SENTENCE = 40
"""Characters. Shorter ones are mostly headings and references, and answer only if there is no other."""
READ_OF_SENTENCE = 400
"""The model reads so many characters of each."""


class Answers:
    """Finds the sentences when they are first asked for, since the model has to read each passage again."""

    def __init__(self, run: Run, encoder: Encoder, question: Array, ranges: dict[int, Span]) -> None:
        """`ranges` has, for each segment that can be asked about, the range of its document to look in."""
        self._run, self._encoder, self._question, self._ranges = run, encoder, question, ranges
        self._found: dict[int, tuple[float, Span]] = {}

    def of(self, rows: Iterable[int]) -> list[Span]:
        """The answers in these segments, as ranges of their documents. Many at once are faster than one by one."""
        return [span for _, span in self._best(rows)]

    def highest_cosine(self, rows: Iterable[int]) -> float:
        """That of the best answer in these segments with the question."""
        return max((cosine for cosine, _ in self._best(rows)), default=0)

    def _best(self, rows: Iterable[int]) -> list[tuple[float, Span]]:
        known = [row for row in map(int, rows) if row in self._ranges]
        candidates = {row: found for row in known if row not in self._found and (found := self._sentences(row))}
        if texts := [text for own in candidates.values() for text in own.values()]:
            cosines = dict(zip(texts, (self._encoder.encode(texts) @ self._question).tolist(), strict=True))
            for row, own in candidates.items():
                self._found[row] = max((cosines[text], span) for span, text in own.items())
        return [self._found[row] for row in known if row in self._found]

    def within(self, document: DocumentInfo, start: int, end: int) -> list[Span]:
        """Those parts of the answers that lie in this range of a document."""
        run, segments = self._run, self._run.space.segments
        if (position := run.document_index.get(document.id)) is None:
            return []
        own = run.space.document_rows(position)
        first = own.start + segments.ends[own.start : own.stop].searchsorted(start, side="right")
        last = own.start + segments.starts[own.start : own.stop].searchsorted(end)
        return [(max(a, start), min(b, end)) for a, b in self.of(range(first, last)) if a < end and start < b]

    def _sentences(self, row: int) -> dict[Span, str]:
        run, (start, end) = self._run, self._ranges[row]
        segments = run.space.segments
        start, end = max(start, int(segments.starts[row])), min(end, int(segments.ends[row]))
        text = run.workspace.documents.text(run.space.documents[segments.documents[row]])[start:end]
        every = {
            (start + last - len(words), start + last): words[:READ_OF_SENTENCE]
            for first, last in sentences(text)
            if (words := text[first:last].lstrip())
        }
        return {span: words for span, words in every.items() if len(words) >= SHORTEST_SENTENCE} or every
