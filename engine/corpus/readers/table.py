"""The table of readers, which says how each format is recognised and read."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.corpus.files import TABLE_SUFFIXES
from engine.corpus.readers.html import read_html
from engine.corpus.readers.legal_xml import is_legal_xml, read_xml
from engine.corpus.readers.markdown import read_markdown
from engine.corpus.readers.pdf.reader import read_pdf
from engine.corpus.readers.plain import read_text
from engine.corpus.readers.rows import Texts, read_csv, read_json
from engine.corpus.readers.source import Source
from engine.corpus.readers.word import read_docx
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError

_HTML_ROOT = re.compile(r"(?i)html|head|body|meta|title|link|style|script|div|span|table|h\d|[abp]|br|font|center|pre")
_HTML_TAG = re.compile(r"<(?:p|div|br|body|span|td|h[1-6]|html)\b[^<>]*>", re.IGNORECASE)


class Reader(NamedTuple):
    name: str
    """As messages and the upload dialog list it."""
    fits: Callable[[Source], object]
    """Tests the first bytes and the suffix. It must be quick."""
    read: Callable[[Source], MarkedText | Texts]
    """Gives one text, or `Texts` for a file with several documents. It raises LexmapError with a cause and a remedy."""
    time_factor: float = 1
    """The time that it is allowed, as a multiple of `limits.READ_SECONDS`."""


def _is_pdf(source: Source) -> bool:
    start = source.data[:1024]
    return start.lstrip().startswith(b"%PDF-") or (source.suffix == ".pdf" and b"%PDF-" in start)


def _is_markdown(source: Source) -> bool:
    return source.suffix in (".md", ".markdown") and source.is_text and source.first_tag.lower() != "html"


def _is_html(source: Source) -> bool:
    is_named_so = source.suffix in (".html", ".htm", ".xhtml") and not is_legal_xml(source.first_tag)
    return _has_tags(source) and (is_named_so or bool(_HTML_ROOT.fullmatch(source.first_tag)))


def _is_xml(source: Source) -> bool:
    return bool(source.first_tag) and (_has_tags(source) or source.suffix == ".xml")


def _has_tags(source: Source) -> bool:
    return "<" in source.head and ("</" in source.text or bool(_HTML_TAG.search(source.head)))


def _read_cell(text: str) -> MarkedText:
    source = Source.of_cell(text)
    marked = _reader_for(source).read(source)
    if not isinstance(marked, MarkedText):
        raise LexmapError("several documents in one cell: give each its own row")
    return marked


# The first row that fits reads the file. Content comes before suffixes, since files are often misnamed.
READERS = [
    Reader("PDF", _is_pdf, lambda source: read_pdf(source.data)),
    # This row takes every zip file, so put other zipped formats above it.
    Reader("DOCX", lambda source: source.data.startswith(b"PK\x03\x04"), lambda source: read_docx(source.data)),
    Reader(
        "CSV",
        lambda source: source.suffix in (".csv", ".tsv") and source.is_text,
        lambda source: read_csv(source, _read_cell),
    ),
    Reader(
        "JSON Lines",
        lambda source: source.suffix in (".json", ".jsonl", ".ndjson") and source.is_text,
        lambda source: read_json(source, _read_cell),
    ),
    Reader("Markdown", _is_markdown, lambda source: read_markdown(source.text)),
    Reader("HTML", _is_html, lambda source: read_html(source.text)),
    Reader("XML", _is_xml, lambda source: read_xml(source.contents or (source.text.encode(),))),
    # The last rows go by weaker signs, and the very last takes any text. Put new rows above them.
    Reader(
        "Markdown",
        lambda source: source.head.startswith("# ") or "\n## " in source.head,
        lambda source: read_markdown(source.text),
    ),
    Reader("HTML", lambda source: len(_HTML_TAG.findall(source.head)) > 3, lambda source: read_html(source.text)),
    Reader("text", lambda source: source.is_text, lambda source: read_text(source.text)),
]


def read_texts(source: Source) -> Texts:
    """The texts in a file, by name. Raises LexmapError if no reader takes the file, or if its reader fails."""
    result = _reader_for(source).read(source)
    return Texts({source.file: result}, []) if isinstance(result, MarkedText) else result


def time_factor(source: Source) -> float:
    """That of the slowest reader that fits. The ordinary ones are not asked, which saves decoding a text twice."""
    return max((row.time_factor for row in READERS if row.time_factor > 1 and row.fits(source)), default=1)


def format_names(*others: str) -> str:
    """For messages: "PDF, DOCX, … or text", followed by any `others`."""
    *names, last = dict.fromkeys([*(row.name for row in READERS), *others])
    return f"{', '.join(names)} or {last}"


def _reader_for(source: Source) -> Reader:
    for reader in READERS:
        if reader.fits(source):
            return reader
    if source.remedy:
        raise LexmapError(source.remedy)
    if source.suffix in (".txt", *TABLE_SUFFIXES):
        raise LexmapError("not a document, or UTF-16 without a byte order mark: save it as UTF-8")
    raise LexmapError(f"not a document: give {format_names()}")
