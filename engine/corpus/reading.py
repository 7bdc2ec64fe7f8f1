"""From the bytes of a file to its documents."""

import hashlib
import re
import string
import unicodedata
from pathlib import PurePosixPath

from engine.corpus.document import Document, Skipped
from engine.corpus.files import TABLE_SUFFIXES
from engine.corpus.jurisdictions.eu.citations import find_citations
from engine.corpus.metadata import describe
from engine.corpus.readers.html import read_html
from engine.corpus.readers.legal_xml import is_legal_xml, read_xml
from engine.corpus.readers.markdown import read_markdown
from engine.corpus.readers.pdf import read_pdf
from engine.corpus.readers.plain import read_text
from engine.corpus.readers.rows import read_rows
from engine.corpus.readers.word import read_docx
from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.parts import recognise
from engine.errors import LexmapError
from engine.formats.encoding import decode, decode_markup
from engine.languages.detection import detect_language

_UNREAD_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file: save it as DOCX without a password",
    b"{\\rtf": "Rich Text Format: save it as DOCX",
    b"\x89PNG": "a picture: run OCR on it first",
    b"\xff\xd8\xff": "a picture: run OCR on it first",
    b"GIF8": "a picture: run OCR on it first",
    b"II*\x00": "a picture: run OCR on it first",
    b"\x1f\x8b": "a gzip archive: unpack it first",
}
_UNREAD_SUFFIXES = (".css", ".js", ".svg", ".xsd", ".xsl", ".dtd")
_FIRST_TAG = re.compile(r"(?is)\s*+(?:(?:<\?.*?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)\s*)*+<([\w:.-]+)[\s/>]")
_HTML_ROOT = re.compile(r"(?i)html|head|body|meta|title|link|style|script|div|span|table|h\d|[abp]|br|font|center|pre")
_HTML_TAG = re.compile(r"<(?:p|div|br|body|span|td|h[1-6]|html)\b[^<>]*>", re.IGNORECASE)
_CONTROL = bytes([*range(9), *range(14, 26), 27])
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
# A page saved as text begins with its window title, which is often just its number.
_CELEX_LINES = re.compile(r"(?:\d{5}[A-Z]{1,2}\d{4}\n)+")
_LOWER_CASE = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
# Besides ASCII punctuation, the bytes that UTF-8 spells no-break spaces, dashes and curly quotes with.
_NOT_WORDING = (
    (string.punctuation + string.whitespace).encode() + b"\xc2\xe2\x80\xa0\xa6\xab\xaf\xbb" + bytes(range(0x90, 0x9F))
)


def read(file: str, contents: tuple[bytes, ...]) -> tuple[list[Document], list[Skipped]]:
    """The documents in one file, and what had to be left out. A bad file is skipped, never raised."""
    try:
        texts, skipped = _marked_texts(file, contents)
        documents = []
        for name, marked in texts.items():
            if document := make_document(name, marked):
                documents.append(document)
            else:
                skipped.append(Skipped(name, "no text in it: check that the whole document was saved"))
    except LexmapError as error:
        return [], [Skipped(file, str(error))]
    except Exception as error:  # Parsers of damaged files fail in every way, and one file must not stop a build.
        return [], [Skipped(file, f"could not be read ({type(error).__name__}): save it again or in another format")]
    return documents, skipped


def _marked_texts(file: str, contents: tuple[bytes, ...]) -> tuple[dict[str, MarkedText], list[Skipped]]:
    data, suffix = contents[0], PurePosixPath(file).suffix.lower()
    if data[:1024].lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return {file: read_pdf(data)}, []
    if data.startswith(b"PK\x03\x04"):
        return {file: read_docx(data)}, []
    _refuse_other_formats(data, suffix)
    if suffix in TABLE_SUFFIXES:
        return read_rows(file, data, _read_decoded)
    text = decode_markup(data) if data[:99].lstrip().startswith(b"<") else decode(data)
    return {file: _read_decoded(text, suffix, contents)}, []


def _refuse_other_formats(data: bytes, suffix: str) -> None:
    for signature, reason in _UNREAD_SIGNATURES.items():
        if data.startswith(signature):
            raise LexmapError(reason)
    head = data[:2000]
    binary = len(head.translate(None, _CONTROL)) < 0.98 * len(head) and not head.startswith((b"\xff\xfe", b"\xfe\xff"))
    if binary and suffix in (".txt", *TABLE_SUFFIXES):
        raise LexmapError("not a document, or UTF-16 without a byte order mark: save it as UTF-8")
    if binary or suffix in _UNREAD_SUFFIXES:
        raise LexmapError("not a document: give text, Markdown, HTML, XML, PDF, DOCX, CSV or JSON Lines")


def _read_decoded(text: str, suffix: str = "", contents: tuple[bytes, ...] = ()) -> MarkedText:
    """By what the text begins with, then by its suffix, then by the tags or signs in it."""
    head, page = text[:5000].lstrip("\ufeff"), suffix in (".html", ".htm", ".xhtml")
    root = match[1] if (match := _FIRST_TAG.match(head)) else ""
    if suffix in (".md", ".markdown") and root.lower() != "html":
        return read_markdown(text)
    tagged = "<" in head and ("</" in text or _HTML_TAG.search(head))
    if tagged and (_HTML_ROOT.fullmatch(root) or (page and not is_legal_xml(root))):
        return read_html(text)
    if root and (tagged or suffix == ".xml"):
        return read_xml(contents or (text.encode(),))
    if head.startswith("# ") or "\n## " in head:
        return read_markdown(text)
    return read_html(text) if "<" in head and len(_HTML_TAG.findall(head)) > 3 else read_text(text)


def make_document(file: str, marked: MarkedText) -> Document | None:
    """Finds parts, metadata, language and citations in what a reader handed on. None if it has no words."""
    has_parts = any(mark.part for mark in marked.marks.values())
    stated = {"title": marked.title, "metadata": dict(marked.metadata), "parts": has_parts}
    _normalise(marked)
    if not marked.marked_up:
        recognise(marked)
    text = "\n".join(marked.lines)
    if not re.search(r"\w", text):
        return None
    blocks, language = marked.blocks(), detect_language(text)
    title, metadata = describe(file, marked, blocks, language)
    return Document(
        file=file,
        title=unicodedata.normalize("NFC", title),
        text=text,
        blocks=blocks,
        language=language,
        metadata=metadata,
        citations=find_citations(text),
        fingerprint=_fingerprint(text),
        xml=marked.xml,
        stated={name: value for name, value in stated.items() if value},
    )


def _normalise(marked: MarkedText) -> None:
    """Compose accents, and take out soft hyphens, ligatures and the like, which would split a word's terms."""
    text = original = "\n".join(marked.lines)
    for sign, replacement in _INVISIBLE.items():
        if sign in text:
            text = text.replace(sign, replacement)
    text = unicodedata.normalize("NFC", text)
    if text is not original:
        marked.lines = [line.strip() for line in text.split("\n")]
        marked.drop([index for index, line in enumerate(marked.lines) if not line])


def _fingerprint(text: str) -> str:
    """Of the letters and digits alone, since formats differ in spacing, line breaks and punctuation."""
    if label := _CELEX_LINES.match(text):
        text = text[label.end() :]
    return hashlib.sha256(text.encode().translate(_LOWER_CASE, _NOT_WORDING)).hexdigest()[:32]
