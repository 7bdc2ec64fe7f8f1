"""Prepares a range of a document for quoting, so that each of its words is put down to the right speaker."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from engine.browsing.borrowed_words import quoted_share, quoted_spans
from engine.browsing.passages import Passage, passage_in, style_of
from engine.corpus import pinpoints
from engine.corpus.document import Block
from engine.corpus.places import Place
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

QUOTED_LAW, QUOTED_WORDS = "quoted law", "quoting another source"
"""They stand in a citation where the speaker does."""
_NEARLY_ALL = 0.85


def by_speaker(run: Run, document: str, start: int, end: int) -> list[Passage]:
    """Cuts a range wherever the part or the speaker changes, since no one citation would be right for all of it.

    A heading goes with the text below it. White space at the ends of each passage is left out.
    """
    entry, (text, blocks) = run.workspace.documents.entry(document), run.workspace.documents.text_and_blocks(document)
    inside = [
        index for index, block in enumerate(blocks) if text[max(block.start, start) : min(block.end, end)].strip()
    ]
    running = (blocks[index] for index in inside if not blocks[index].level)
    ends = [list(own)[-1].end for _, own in groupby(running, _source)]
    found = []
    for first, last in pairwise([start, *ends[:-1], end]):
        words = text[first:last]
        if words.strip():
            passage = passage_in(run, entry, text, blocks, last - len(words.lstrip()), first + len(words.rstrip()))
            own = [index for index in inside if blocks[index].end > first and blocks[index].start < last]
            quoted = [span for index in own for span in quoted_spans(text, blocks, index)]
            found.append(_naming_borrowed(passage, quoted_share(quoted, passage.start, passage.end) >= _NEARLY_ALL))
    return found


def cite(run: Run, passage: Passage) -> str:
    """Its citation, with its file if that citation fits another of the run's documents too."""
    return passage.citation + _file_if_needed(run, passage.document)


def cite_document(run: Run, entry: DocumentInfo) -> str:
    """The same for a whole document."""
    return _bare_citation(entry) + _file_if_needed(run, entry)


def _source(block: Block) -> tuple[str, str, str]:
    return block.part, block.voice, block.speaker


def _naming_borrowed(passage: Passage, is_quoted: bool) -> Passage:
    """A provision that a judgment sets out must not pass for the court's own words, nor anything else it quotes."""
    speaker = passage.place.speaker
    if passage.voice == "law":
        speaker = speaker or QUOTED_LAW
    elif is_quoted and passage.voice in ("court", "facts"):
        speaker = ", ".join(filter(None, (speaker, QUOTED_WORDS)))
    return replace(passage, place=passage.place._replace(speaker=speaker))


def _bare_citation(entry: DocumentInfo) -> str:
    return pinpoints.citation(entry.title or entry.file, entry.metadata, Place(), style_of(entry))


def _file_if_needed(run: Run, entry: DocumentInfo) -> str:
    return f" [{entry.file}]" if entry.id in run.memo("cited alike", lambda: _cited_alike(run)) else ""


def _cited_alike(run: Run) -> set[str]:
    """The ids of the documents that share their citation with one of another content."""
    names = {entry.id: _bare_citation(entry) for entry in run.entries}
    counts = Counter(name for name, _ in {(names[entry.id], entry.fingerprint or entry.id) for entry in run.entries})
    return {id for id, name in names.items() if counts[name] > 1}
