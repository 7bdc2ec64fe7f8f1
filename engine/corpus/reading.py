"""Turns the bytes of a file into documents: a reader gives the text, and the rest is then found in that text."""

import re
import unicodedata

from engine.corpus.document import Document, Skipped
from engine.corpus.fingerprints import fingerprint
from engine.corpus.jurisdictions.table import find_citations, jurisdiction_of, mark_parts
from engine.corpus.metadata import describe
from engine.corpus.naming.head import Head
from engine.corpus.readers.scans import Scans
from engine.corpus.readers.source import Source
from engine.corpus.readers.table import read_texts
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError, lacked_memory
from engine.languages.detection import detect_language

_INVISIBLE = {
    "\xad": "",
    "\u200b": "",
    "\ufeff": "",
    "\x00": "",
    "\x1a": "",
    "ﬀ": "ff",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "ﬃ": "ffi",
}


def read(file: str, contents: tuple[bytes, ...], scans: Scans | None = None) -> tuple[list[Document], list[Skipped]]:
    """The documents in one file, and what had to be left out. A bad file is skipped; only `MemoryError` is raised."""
    try:
        texts, skipped = read_texts(Source(file, contents, scans or Scans()))
        documents = []
        for name, marked in texts.items():
            if document := make_document(name, marked):
                documents.append(document)
            else:
                skipped.append(Skipped(name, "no text in it: check that the whole document was saved"))
    except Exception as error:  # Parsers of damaged files fail in every way, and one file must not stop a build.
        if lacked_memory(error):
            raise MemoryError from None
        failure = f"could not be read ({type(error).__name__}): save it again or in another format"
        return [], [Skipped(file, str(error) if isinstance(error, LexmapError) else failure)]
    return documents, skipped


def make_document(file: str, marked: MarkedText) -> Document | None:
    """Finds parts, metadata, language and citations in what a reader handed on. None if it has no words."""
    has_parts = any(mark.part for mark in marked.marks.values())
    stated = {"title": marked.title, "metadata": dict(marked.metadata), "parts": has_parts}
    _normalise(marked)
    if not marked.marked_up:
        mark_parts(marked)
    text = "\n".join(marked.lines)
    if not re.search(r"\w", text):
        return None
    stated["running_heads"] = {str(line): mark.running_head for line, mark in marked.marks.items() if mark.running_head}
    blocks, language = marked.blocks(), detect_language(text)
    title, metadata, candidates = describe(Head(file, marked, blocks, text, language))
    return Document(
        file=file,
        title=unicodedata.normalize("NFC", title),
        text=text,
        blocks=blocks,
        language=language,
        metadata=metadata,
        citations=find_citations(text, language, jurisdiction_of(metadata)),
        fingerprint=fingerprint(text),
        xml=marked.xml,
        stated={name: value for name, value in stated.items() if value},
        title_candidates=candidates,
    )


def _normalise(marked: MarkedText) -> None:
    """Composes accents, and takes out soft hyphens, ligatures and the like, which would split a word's terms."""
    text = original = "\n".join(marked.lines)
    for sign, replacement in _INVISIBLE.items():
        if sign in text:
            text = text.replace(sign, replacement)
    text = unicodedata.normalize("NFC", text)
    if text is not original:
        marked.lines = [line.strip() for line in text.split("\n")]
        marked.drop([index for index, line in enumerate(marked.lines) if not line])
