"""The table of readers, which says how each format is recognised and read."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine import limits
from engine.corpus.files import TABLE_SUFFIXES
from engine.corpus.readers.html import read_html
from engine.corpus.readers.legal_xml import read_xml
from engine.corpus.readers.mail import is_mail, read_mail
from engine.corpus.readers.markdown import read_markdown
from engine.corpus.readers.office.open_document import read_odt
from engine.corpus.readers.office.rich_text import read_rtf
from engine.corpus.readers.office.word import read_docx
from engine.corpus.readers.pdf.reader import read_pdf
from engine.corpus.readers.plain import read_text
from engine.corpus.readers.rows import read_csv, read_json
from engine.corpus.readers.source import Source, Texts
from engine.corpus.readers.xml_dialects import is_legal_xml
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError

_ZIP = b"PK\x03\x04"
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument"
_HTML_ROOT = re.compile(r"(?i)html|head|body|meta|title|link|style|script|div|span|table|h\d|[abp]|br|font|center|pre")
_HTML_TAG = re.compile(r"<(?:p|div|br|body|span|td|h[1-6]|html)\b[^<>]*>", re.IGNORECASE)


class Reader(NamedTuple):
    name: str
    """As messages and the upload dialog list it."""
    fits: Callable[[Source], object]
    """Tests the first bytes and the suffix. It must be quick."""
    read: Callable[[Source], MarkedText | Texts]
    """Gives one text, or `Texts` for a file with several documents. It raises LexmapError with a cause and a remedy."""


def _is_pdf(source: Source) -> bool:
    start = source.data[:1024]
    return start.lstrip().startswith(b"%PDF-") or (source.suffix == ".pdf" and b"%PDF-" in start)


def _is_open_document(source: Source) -> bool:
    """The format says of itself what it is, at the start of the archive or in the root of its XML."""
    start = source.data[:5000]
    is_zipped = start.startswith(_ZIP) and (source.suffix in (".odt", ".ott") or _OPEN_DOCUMENT in start[:200])
    return is_zipped or (b"<office:document " in start and source.first_tag == "office:document")


def _is_word(source: Source) -> bool:
    """It takes every other zip file too, to say what is wrong with it."""
    return source.data.startswith(_ZIP) and not _is_open_document(source)


def _is_markdown(source: Source) -> bool:
    return source.suffix in (".md", ".markdown") and source.is_text and source.first_tag.lower() != "html"


def _is_html(source: Source) -> bool:
    is_named_so = source.suffix in (".html", ".htm", ".xhtml") and not is_legal_xml(source.first_tag)
    return _has_tags(source) and (is_named_so or bool(_HTML_ROOT.fullmatch(source.first_tag)))


def _is_xml(source: Source) -> bool:
    return bool(source.first_tag) and (_has_tags(source) or source.suffix == ".xml")


def _has_tags(source: Source) -> bool:
    return "<" in source.head and ("</" in source.text or bool(_HTML_TAG.search(source.head)))


def _read_part(whole: Source, name: str, data: bytes) -> Texts:
    if whole.depth >= limits.ARCHIVE_DEPTH:
        raise LexmapError(f"more than {limits.ARCHIVE_DEPTH} files inside one another: save it as a file of its own")
    return read_texts(Source(name, (data,), whole.scans, whole.depth + 1))


def _read_cell(text: str) -> MarkedText:
    source = Source.of_cell(text)
    marked = reader_for(source).read(source)
    if not isinstance(marked, MarkedText):
        raise LexmapError("several documents in one cell: give each its own row")
    return marked


# The first row that fits reads the file. Content comes before suffixes, since files are often misnamed.
READERS = [
    Reader("PDF", _is_pdf, read_pdf),
    Reader("DOCX", _is_word, lambda source: read_docx(source.data, partial(_read_part, source))),
    Reader("ODT", _is_open_document, lambda source: read_odt(source.data)),
    Reader("RTF", lambda source: b"{\\rtf" in source.data[:10], lambda source: read_rtf(source.data)),
    Reader("EML, MHT", is_mail, lambda source: read_mail(source, partial(_read_part, source))),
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
    result = reader_for(source).read(source)
    return Texts({source.file: result}, []) if isinstance(result, MarkedText) else result


def format_names(*others: str) -> str:
    """For messages: "PDF, DOCX, … or text", followed by any `others`."""
    *names, last = dict.fromkeys([*(row.name for row in READERS), *others])
    return f"{', '.join(names)} or {last}"


def reader_for(source: Source) -> Reader:
    """The first row of `READERS` that fits. Raises LexmapError if none does."""
    for reader in READERS:
        if reader.fits(source):
            return reader
    if source.remedy:
        raise LexmapError(source.remedy)
    if source.suffix in (".txt", *TABLE_SUFFIXES):
        raise LexmapError("not a document, or UTF-16 without a byte order mark: save it as UTF-8")
    raise LexmapError(f"not a document: give {format_names()}")
