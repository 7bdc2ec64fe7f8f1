"""A file's content, with the facts by which its format is told."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.corpus.document import Skipped
from engine.corpus.readers.scans import Scans
from engine.corpus.structure.marked_text import MarkedText
from engine.formats.encoding import decode, decode_markup

_CONTROL_BYTES = bytes([*range(9), *range(14, 26), 27])
_MOST_CONTROL_SHARE = 0.02
# An XML declaration, comments and a DOCTYPE may come before the first tag.
_FIRST_TAG = re.compile(r"(?is)\s*+(?:(?:<\?.*?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)\s*)*+<([\w:.-]+)[\s/>]")
_PICTURE = "a picture: if it is a scan, save it as PDF"
_OTHER_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file: save it as DOCX or EML, without a password",
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
    b"II*\x00": _PICTURE,
    b"\x1f\x8b": "a gzip archive: unpack it first",
}
_NOT_DOCUMENTS = (".css", ".js", ".svg", ".xsd", ".xsl", ".dtd")


class Texts(NamedTuple):
    """What a file gives that has several documents, or parts that cannot be read."""

    by_name: dict[str, MarkedText]
    skipped: list[Skipped]


PartReader = Callable[[str, bytes], Texts]
"""Reads a file of any format that stands within another, given its name and its bytes."""


@dataclass
class Source:
    file: str
    contents: tuple[bytes, ...]
    """The file's bytes. A Formex act that is split has those of its annexes too."""
    scans: Scans = field(default_factory=Scans)
    depth: int = 0
    """How many files it stands within, as an attachment does."""

    @classmethod
    def of_cell(cls, text: str) -> "Source":
        """A document in a cell of a table. It has no name and no bytes, so only the readers of text take it."""
        source = cls("", ())
        source.text = text
        return source

    @property
    def data(self) -> bytes:
        return self.contents[0] if self.contents else b""

    @cached_property
    def suffix(self) -> str:
        """In lower case, with its dot."""
        return PurePosixPath(self.file).suffix.lower()

    @cached_property
    def remedy(self) -> str:
        """If the first bytes show a known format that is not text, what to tell the user when no reader takes it."""
        return next((remedy for start, remedy in _OTHER_SIGNATURES.items() if self.data.startswith(start)), "")

    @cached_property
    def is_binary(self) -> bool:
        start = self.data[:2000]
        controls = len(start) - len(start.translate(None, _CONTROL_BYTES))
        return controls > _MOST_CONTROL_SHARE * len(start) and not start.startswith((b"\xff\xfe", b"\xfe\xff"))

    @property
    def is_text(self) -> bool:
        """Whether it may be a document in a format that is text, such as HTML or CSV."""
        return not (self.remedy or self.is_binary or self.suffix in _NOT_DOCUMENTS)

    @cached_property
    def text(self) -> str:
        return decode_markup(self.data) if self.data[:99].lstrip().startswith(b"<") else decode(self.data)

    @cached_property
    def head(self) -> str:
        """The start of the text, or "" if it is not text."""
        return self.text[:5000].lstrip("\ufeff") if self.is_text else ""

    @cached_property
    def first_tag(self) -> str:
        """The name of the element with which the text begins, or ""."""
        return match[1] if (match := _FIRST_TAG.match(self.head)) else ""
