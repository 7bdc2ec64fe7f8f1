"""Finding parts, citations, language and metadata again in a stored text, when its file is no longer there."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from engine.corpus.document import Block, Document
from engine.corpus.reading import make_document, read
from engine.corpus.records import Record, parse_blocks, to_record
from engine.corpus.structure.marked_text import Mark, MarkedText, Voice


class StoredText(NamedTuple):
    file: str
    text: str
    blocks: str
    """As in `Record`, like `stated` and `xml`."""
    stated: str
    xml: bytes | None


def analyse_again(batch: Sequence[StoredText]) -> list[Record | None]:
    """Each document as today's code sees it, with exactly the same text. None where that cannot be had."""
    return [to_record(document) if document else None for document in map(_analysed, batch)]


def _analysed(stored: StoredText) -> Document | None:
    # Notes rest on offsets, so an analysis that would join or drop lines gives way to one that keeps the structure.
    for keep_structure in (False, True):
        if stored.xml and not keep_structure:
            document = next(iter(read(stored.file, (stored.xml,))[0]), None)
        else:
            document = make_document(stored.file, _marked_text(stored, keep_structure))
        if document and document.text == stored.text:
            return document
    return None


def _marked_text(stored: StoredText, keep_structure: bool) -> MarkedText:
    """What the reader handed on, as nearly as the stored blocks tell it."""
    stated, blocks = json.loads(stored.stated), parse_blocks(stored.blocks)
    marked = MarkedText(stored.text.split("\n"), title=stated.get("title", ""), metadata=stated.get("metadata", {}))
    marked.xml, marked.marked_up = stored.xml, keep_structure
    before, running_heads = Block(0, 0, ""), stated.get("running_heads", {})
    for line, block in enumerate(blocks):
        if keep_structure or stated.get("parts"):
            opens_part = block.part != before.part
            # A judgment's paragraphs are counted again, since an earlier reader may have taken quoted numbers for them.
            is_kept = keep_structure or block.part not in ("grounds", "costs")
            is_renumbered = is_kept and block.number != ("" if opens_part else before.number)
            mark = Mark(block.part if opens_part else "", block.number if is_renumbered else None, block.level)
        else:
            # The headings within a judgment are found again, since the voices rest on them.
            mark = Mark(level=0 if block.part in ("grounds", "opinion") and block.level > 1 else block.level)
        if block.page != before.page or str(line) in running_heads:
            mark = mark._replace(page=block.page, running_head=running_heads.get(str(line), ""))
        if keep_structure and (block.voice or before.voice):
            marked.voices[line] = Voice(block.voice, block.speaker)
        if mark != Mark():
            marked.marks[line] = mark
        before = block
    return marked
