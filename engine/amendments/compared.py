"""One of the two documents of a comparison: where it comes from, and whether it is the later one."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from engine import limits
from engine.corpus.document import Document, Skipped
from engine.errors import LexmapError

_STAMP = re.compile(
    r"(?<![\d.-])(?:19|20)\d\d(?:[-_.]?\d\d){2}(?!\d)|(?<!\d)(?:19|20)\d\d$|(?:(?<![a-z])v|version|draft)[ _-]?\d+$"
)
"""What tells versions apart in a file's name: "2024-03-01", or at its end "2024" or "v2"."""


class Compared(NamedTuple):
    document: Document
    left_out: tuple[Skipped, ...] = ()
    """What could not be read in its file, and why."""

    @classmethod
    def read(cls, file: str, data: bytes) -> "Compared":
        """The one document in a file of any format."""
        from engine.corpus.reading import read  # Late, since the readers are slow to import.

        documents, skipped = read(file, (data,))
        if not documents:
            raise LexmapError(f"{file}: {skipped[0].reason if skipped else 'no document in it'}")
        if len(documents) > 1:
            raise LexmapError(f"{file}: {len(documents)} documents in one file: save the one to compare by itself")
        return cls(documents[0], tuple(skipped))

    @property
    def cautions(self) -> list[str]:
        found = [f"Not compared: {name}: {reason}." for name, reason in self.left_out]
        if self.document.metadata.get("ocr"):
            found.append(f"{self.document.file} was read by OCR, whose mistakes show as changes.")
        return found


def read_bytes(path: Path) -> bytes:
    """The content of a file that is not too large to be compared."""
    if path.stat().st_size > limits.FILE_BYTES:
        raise LexmapError(f"{path}: larger than {limits.FILE_BYTES // limits.MEGABYTE} MB: split the file")
    return path.read_bytes()


def is_later(one: Document, other: Document) -> bool:
    """Whether the files' names, or else the documents' dates, show that `one` came after `other`.

    Names come first, since every consolidated version of an act bears the date of the act itself.
    """
    names = [PurePosixPath(document.file).stem.casefold() for document in (one, other)]
    stamps = [_stamp(name) for name in names]
    if _STAMP.sub("", names[0]) == _STAMP.sub("", names[1]) and all(stamps) and stamps[0] != stamps[1]:
        return stamps[0] > stamps[1]
    dates = [document.metadata.get("date", "") for document in (one, other)]
    return all(dates) and dates[0] > dates[1]


def _stamp(name: str) -> list[int]:
    """The dates and version numbers in a name, as numbers that rise with time."""
    return [int(re.sub(r"\D", "", stamp)) for stamp in _STAMP.findall(name)]
