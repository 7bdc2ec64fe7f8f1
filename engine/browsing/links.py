"""Where a citation leads: to a paragraph of one of the run's documents, or to a public page."""

import re
from itertools import groupby
from typing import NamedTuple

from engine.browsing.mentions import Linker
from engine.corpus.citing.pins import pinned_paragraphs
from engine.corpus.document import PARALLEL, Citation
from engine.corpus.jurisdictions.table import url
from engine.corpus.records import parse_blocks
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_PARAGRAPH_PARTS = ("grounds", "costs", "body")


class Link(NamedTuple):
    citation: Citation
    document: DocumentInfo | None
    at: int | None
    """The offset in that document of the paragraph or provision that is cited, if it can be told."""
    url: str


class PinFinder:
    """Finds cited paragraphs and provisions. It keeps what it has read, so make one for each request."""

    def __init__(self, run: Run) -> None:
        self._documents = run.workspace.documents
        self._offsets: dict[tuple[str, bool], dict[str, int | None]] = {}

    def offset(self, citation: Citation, document: DocumentInfo) -> int | None:
        """Where the cited paragraph, article or section starts in `document`, or None if it is not found."""
        return next(iter(self._starts(citation, document)), None)

    def offsets(self, citation: Citation, document: DocumentInfo) -> list[int]:
        """The same as `offset`, for every paragraph of a range. Those that are not found are left out."""
        return [start for start in self._starts(citation, document) if start is not None]

    def _starts(self, citation: Citation, document: DocumentInfo) -> list[int | None]:
        is_act = citation.kind == "legislation"
        article = re.match(r"Art\. (\w+)", citation.pin)
        provision = citation.section or (article[1] if article else "")
        numbers = [provision] * bool(provision) if is_act else pinned_paragraphs(citation.pin)
        if numbers and (document.id, is_act) not in self._offsets:
            self._offsets[document.id, is_act] = self._read(document, ("article",) if is_act else _PARAGRAPH_PARTS)
        return [self._offsets[document.id, is_act].get(number) for number in numbers]

    def _read(self, document: DocumentInfo, parts: tuple[str, ...]) -> dict[str, int | None]:
        """The offset at which each paragraph or article number starts. It is None for a number that is used twice."""
        blocks = [block for block in parse_blocks(self._documents.stored(document.id)[1]) if block.part in parts]
        offsets: dict[str, int | None] = {}
        for number, run in groupby((block for block in blocks if block.number), lambda block: block.number):
            bare = number.rpartition(" ")[2]
            offsets[bare] = None if bare in offsets else next(run).start
        return offsets


def links_in(run: Run, entry: DocumentInfo, start: int, end: int) -> list[Link]:
    """The citations that begin in this range of a document, in order. Those by which it names itself are left out."""
    linker, pins = Linker(run, [entry], entry.language), PinFinder(run)
    links, pinned = [], None
    for mention in linker.all:
        citation = mention.citation
        # In "C-131/12, EU:C:2014:317, paragraph 5" the pin is stored with the first identifier, but applies to both.
        pinned = citation if citation.kind != PARALLEL or citation.pin else pinned
        if start <= citation.start < end and not citation.is_alias and not linker.is_own(mention):
            document = linker.document(citation)
            at = pins.offset(pinned, document) if document and pinned else None
            links.append(Link(citation, document, at, "" if document else url(citation.target, entry.language)))
    return links
