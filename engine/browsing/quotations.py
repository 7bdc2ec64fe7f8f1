"""Prepares a range of a document for quoting, so that each of its words is put down to the right speaker."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, pairwise

from engine.browsing.passages import Passage, passage_at
from engine.corpus.document import Block
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_QUOTED_LAW = "quoted law"


def by_speaker(run: Run, document: str, start: int, end: int) -> list[Passage]:
    """Cuts a range wherever the part or the speaker changes, since no one citation would be right for all of it.

    A heading goes with the text below it. White space at the ends of each passage is left out.
    """
    text, blocks = run.workspace.documents.text_and_blocks(document)
    inside = [block for block in blocks if text[max(block.start, start) : min(block.end, end)].strip()]
    ends = [list(own)[-1].end for _, own in groupby((block for block in inside if not block.level), _source)]
    cuts = [start, *ends[:-1], end]
    found = []
    for first, last in pairwise(cuts):
        words = text[first:last]
        if words.strip():
            passage = passage_at(run, document, last - len(words.lstrip()), first + len(words.rstrip()))
            found.append(_naming_quoted_law(passage))
    return found


def commonest_language(documents: Iterable[DocumentInfo]) -> str:
    """The language that most of these documents have, or "" if none is known."""
    counts = Counter(entry.language for entry in documents if entry.language)
    return max(counts, key=counts.__getitem__, default="")


def _source(block: Block) -> tuple[str, str, str]:
    return block.part, block.voice, block.speaker


def _naming_quoted_law(passage: Passage) -> Passage:
    """A provision that a judgment sets out must not pass for the court's own words."""
    if passage.voice != "law" or passage.place.speaker:
        return passage
    return replace(passage, place=passage.place._replace(speaker=_QUOTED_LAW))
