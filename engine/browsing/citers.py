"""The documents that cite a given one, and the sentences in which they do."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from engine.browsing.authority import citing_mentions, paragraph_mentions
from engine.browsing.citations import Pin
from engine.browsing.highlights import Span
from engine.browsing.links import PinFinder
from engine.browsing.mentions import Mention
from engine.browsing.network import positions_by_key, works_of
from engine.browsing.pages import after_number
from engine.browsing.passages import Passage, passage_at
from engine.corpus.document import Block
from engine.languages.sentences import sentence_ends
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_LEAD_IN = 12
"""A sentence with fewer characters before its citation, as in "See also", rests on the sentence before it."""
_HEAD, _BEFORE, _AFTER = 380, 60, 140
"""A long sentence is shown with this many characters of its start, and before and after its citations."""


class Citer(NamedTuple):
    document: DocumentInfo
    mentions: list[Mention]


class CitingSentence(NamedTuple):
    passage: Passage
    marks: list[Span]
    """Where the citations stand in the passage's text."""
    pins: list[Pin]
    """The places that it cites in the cited document."""

    def shortened(self) -> tuple[str, list[Span]]:
        """The text and its marks. A long one keeps its start and its citations, and has "…" at each cut."""
        text, first, last = self.passage.text, self.marks[0][0], self.marks[-1][1]
        if (end := text.find(" ", last + _AFTER)) >= 0:
            text = text[:end] + " …"
        head, tail = text.rfind(" ", 0, _HEAD), text.rfind(" ", 0, max(first - _BEFORE, 0))
        if head < 0 or tail - head < _BEFORE:
            return text, self.marks
        shift = head + len(" …") - tail
        return f"{text[:head]} …{text[tail:]}", [(start + shift, end + shift) for start, end in self.marks]


def citers_of(run: Run, document: int, paragraph: int | None = None) -> list[Citer]:
    """The documents that cite this one, or its paragraph that starts at this offset. The newest comes first.

    Of duplicates and translations one is listed: that in the cited document's language, if there is one.
    """
    mentions = citing_mentions(run, document) if paragraph is None else paragraph_mentions(run, document).get(paragraph)
    positions, works, language = positions_by_key(run), works_of(run), run.entries[document].language
    found = [
        Citer(run.entries[positions[key]], list(own))
        for key, own in groupby(mentions or (), lambda mention: mention.document)
    ]
    found.sort(key=lambda citer: citer.document.language != language)
    firsts = np.unique([works[positions[citer.document.key]] for citer in found], return_index=True)[1]
    return sorted((found[index] for index in firsts), key=lambda citer: citer.document.when, reverse=True)


def citing_sentences(run: Run, cited: DocumentInfo, citers: Sequence[Citer]) -> list[list[CitingSentence]]:
    """For each citer, the sentences that hold its mentions, in the order of its text."""
    finder = PinFinder(run)

    def sentence(citer: Citer, span: Span, mentions: list[Mention]) -> CitingSentence:
        citations = [mention.citation for mention in mentions]
        pins = {one.pin: Pin(one.pin, finder.offset(one, cited)) for one in citations if one.pin}
        marks: list[Span] = []
        for one in citations:
            start = max(one.start - span[0], marks[-1][1] if marks else 0)
            marks.append((start, max(start, one.end - span[0])))
        return CitingSentence(passage_at(run, citer.document.id, *span), marks, list(pins.values()))

    return [[sentence(citer, *one) for one in _by_sentence(run, citer)] for citer in citers]


def _by_sentence(run: Run, citer: Citer) -> list[tuple[Span, list[Mention]]]:
    text, blocks = run.workspace.documents.text_and_blocks(citer.document.id)
    found: list[tuple[Span, list[Mention]]] = []
    for mention in citer.mentions:
        start, end = _sentence_around(text, blocks, mention.citation.start, mention.citation.end)
        if found and start < found[-1][0][1]:
            (start, earlier_end), earlier = found.pop()
            found.append(((start, max(end, earlier_end)), [*earlier, mention]))
        else:
            found.append(((start, end), [mention]))
    return found


def _sentence_around(text: str, blocks: Sequence[Block], start: int, end: int) -> Span:
    """The sentence that holds a range. It stays within the paragraph, and leaves out its number."""
    block = blocks[max(bisect_right(blocks, start, key=attrgetter("start")) - 1, 0)]
    line_start, line_end = min(after_number(text, block), start), max(block.end, end)
    ends = list(sentence_ends(text, line_start, line_end))
    first = max([line_start, *(one for one in ends if one <= start - _LEAD_IN)])
    last = min([line_end, *(one for one in ends if one >= end)])
    before = text[first:start]
    return start - len(before.lstrip()), last
