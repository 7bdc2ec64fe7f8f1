"""Reads emails with their attachments (RFC 5322 and MIME), and web pages that were saved as one file (RFC 2557)."""

import re
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import MIMEPart
from email.utils import parsedate_to_datetime

from engine.corpus.document import Skipped
from engine.corpus.readers.html import read_html
from engine.corpus.readers.plain import read_text
from engine.corpus.readers.source import PartReader, Source, Texts
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.encoding import decode, decode_declared, decode_markup

_HEADERS = re.compile(r"(?:From [^\n]*\n)?(?:[!-9;-~]+:[^\n]*\n(?:[ \t][^\n]*\n)*)+")
_MIME_HEADER = re.compile(r"(?im)^(?:MIME-Version: *1\.0|Content-Type: *\w+/\w+)")
_QUOTE_SIGNS = re.compile(r"(?m)^(?:> ?)+")
_NO_DOCUMENT = re.compile(r"(?:image|audio|video|font)/.*|.*(?:signature|pgp-keys|calendar|vcard|delivery-status)")


def is_mail(source: Source) -> bool:
    """A memo may begin with "From:" and "Subject:" too, so without the suffix it takes a header of MIME."""
    headers = source.data[:200].count(b":") and _HEADERS.match(_with_newlines(decode(source.data[:20_000])))
    return bool(headers and (source.suffix in (".eml", ".mht", ".mhtml") or _MIME_HEADER.search(headers[0])))


def _with_newlines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.lstrip())


def read_mail(source: Source, read_part: PartReader) -> Texts:
    """The message has the file's name, and each attachment is a document such as "offer.eml/contract.pdf"."""
    data = source.text.encode() if source.data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")) else source.data
    message = message_from_bytes(data.lstrip(), policy=policy.default)
    bodies, attachments = _parts(message)
    marked = _body(bodies[0]) if bodies else MarkedText([])
    for part in bodies[1:]:
        marked.lines += _body(part).lines
    # Browsers fill in a sender and the day on which the page was saved.
    is_page = source.suffix != ".eml" and message.get_content_type() == "multipart/related" and "To" not in message
    if not is_page:
        _describe(marked, message)
    texts = Texts({source.file: marked} if marked.lines or not attachments else {}, [])
    names: set[str] = set()
    for number, part in enumerate(attachments, 1):
        is_message = part.get_content_type() == "message/rfc822"
        name = " ".join((part.get_filename() or f"attachment {number}{'.eml' * is_message}").split()).replace("/", "_")
        name = f"{source.file}/{name}" if name not in names else f"{source.file}/{number} {name}"
        names.add(name.rpartition("/")[2])
        try:
            inner = read_part(name, bytes(next(part.iter_parts())) if is_message else _payload(part))
        except LexmapError as error:
            inner = Texts({}, [Skipped(name, str(error))])
        texts.by_name.update(inner.by_name)
        texts.skipped.extend(inner.skipped)
    return texts


def _parts(part: MIMEPart) -> tuple[list[MIMEPart], list[MIMEPart]]:
    """The parts that are shown as the message, and those that are attached to it."""
    kind = part.get_content_type()
    if kind in ("application/pkcs7-mime", "application/x-pkcs7-mime", "multipart/encrypted"):
        raise LexmapError("an encrypted or sealed email: open it, and save its text and attachments")
    if kind in ("text/plain", "text/html") and not part.is_attachment() and not part.get_filename():
        return [part], []
    if not kind.startswith("multipart/"):
        # Pictures that are not attached are logos and the like.
        is_attached_picture = kind.startswith("image/") and part.is_attachment()
        return [], [part] if is_attached_picture or not _NO_DOCUMENT.fullmatch(kind) else []
    inner = list(part.iter_parts())
    if kind == "multipart/related":
        # The other parts are the page's pictures, styles and frames.
        inner = [child for child in inner if child["Content-ID"] == part.get_param("start", "")][:1] or inner[:1]
    found = list(map(_parts, inner))
    if kind == "multipart/alternative":
        # The last form is the richest.
        found = [next((form for form in reversed(found) if form[0]), ([], []))]
    return [body for bodies, _ in found for body in bodies], [file for _, files in found for file in files]


def _payload(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body(part: MIMEPart) -> MarkedText:
    data, charset, is_html = _payload(part), part.get_content_charset(""), part.get_content_subtype() == "html"
    text = decode_markup(data) if is_html and not charset else decode_declared(data, charset)
    if is_html:
        return read_html(text)
    text = _QUOTE_SIGNS.sub("", text)
    if str(part.get_param("format", "")).lower() == "flowed":
        # A space at the end of a line says that the paragraph goes on (RFC 3676).
        text = re.sub(r"(?<!^--) \r?\n", "" if str(part.get_param("delsp")).lower() == "yes" else " ", text, flags=re.M)
    return read_text(text)


def _describe(marked: MarkedText, message: MIMEPart) -> None:
    for field, header in (("title", "Subject"), ("sender", "From")):
        # Python keeps the bytes of a header that is not ASCII as surrogates.
        if value := " ".join(decode(str(message.get(header, "")).encode(errors="surrogateescape")).split()):
            marked.metadata[field] = value
    if subject := marked.metadata.get("title"):
        marked.lines.insert(0, subject)
        marked.marks = {line + 1: mark for line, mark in marked.marks.items()}
    with suppress(ValueError):
        marked.metadata["date"] = parsedate_to_datetime(str(message.get("Date", ""))).date().isoformat()
    marked.metadata["type"] = "email"
