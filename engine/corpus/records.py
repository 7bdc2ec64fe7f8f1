"""A document as it is stored. Workers make these, so that the one process that writes has little to do."""

import hashlib
import json
from functools import partial
from typing import Any, NamedTuple

from engine.corpus.document import Block, Document

READER_VERSION = 2
"""Raise it when the same file would give a better document. The next build then renews those that are stored."""
TITLE_CANDIDATES = "title candidates"
"""The key under which `Document.title_candidates` is stored among the metadata."""


class Record(NamedTuple):
    id: str
    """The text decides its first part, so that the order of ids does not depend on what files are called."""
    length: int
    file: str
    title: str
    language: str
    fingerprint: str
    metadata: str
    stated: str
    blocks: str
    """JSON, a list for each field."""
    text: bytes
    xml: bytes | None
    citations: list[tuple[Any, ...]]


def to_record(document: Document) -> Record:
    text, file = document.text.encode(errors="replace"), document.file.encode(errors="replace")
    candidates = {TITLE_CANDIDATES: document.title_candidates} if document.title_candidates else {}
    return Record(
        hashlib.sha256(text).hexdigest()[:10] + hashlib.sha256(file).hexdigest()[:6],
        len(document.text),
        file.decode(),
        document.title.encode(errors="replace").decode(),
        document.language,
        document.fingerprint,
        json.dumps(document.metadata | candidates),
        json.dumps(document.stated),
        json.dumps(list(zip(*document.blocks, strict=True)), separators=(",", ":")),
        text,
        document.xml,
        list({(cited.start, cited.target): tuple(cited) for cited in document.citations}.values()),
    )


def parse_blocks(stored: str) -> tuple[Block, ...]:
    """Fields that are newer than the stored blocks get their defaults."""
    columns = json.loads(stored)
    columns += [[Block._field_defaults[name]] * len(columns[0]) for name in Block._fields[len(columns) :]]
    # Three times as fast as `Block._make`, and a large collection has millions.
    return tuple(map(partial(tuple.__new__, Block), zip(*columns, strict=True)))
