"""What passes between the PDF reader and OCR.

OCR takes seconds a page, so it does not run within the reader. A file is read once to find its scanned pages, these are
recognised one by one, and the file is then read again with the result.
"""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

Row = tuple[str, float, float, float, float]
"""The first five fields of a `Line`, in a form that can be cached."""


class Picture(NamedTuple):
    data: bytes
    """In the format PGM."""
    dots_per_inch: float


@dataclass(frozen=True)
class Scan:
    """The pages of a PDF file that show text only as a picture."""

    data: bytes = field(repr=False)
    pages: tuple[int, ...]

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


class Recognition(NamedTuple):
    """What OCR made of a scan."""

    rows: dict[int, list[Row] | None]
    """By page. None for a page that is not legible."""
    failure: str = ""
    """Why the other pages were not read, with the remedy."""


@dataclass
class Scans:
    """Goes with a file to its reader. An email may hold several scans."""

    recognised: dict[str, Recognition] = field(default_factory=dict)
    """By `Scan.key`."""
    waiting: list[Scan] = field(default_factory=list)
    """The reader adds those that it does not find there."""

    def recognition_of(self, scan: Scan) -> Recognition:
        if (found := self.recognised.get(scan.key)) is None:
            self.waiting.append(scan)
        return found or Recognition({}, "scanned: add it to a collection, to have it read by OCR")
