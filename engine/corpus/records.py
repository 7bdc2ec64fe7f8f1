"""A document as it is stored. Workers make these, so that the one process that writes has little to do."""

import hashlib
import json
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import msgspec

from engine.corpus.document import Block, Document

READER_VERSION = 5
"""Raise it when the same file would give a better document. The next build then renews those that are stored."""
TITLE_CANDIDATES = "title candidates"
"""The key under which `Document.title_candidates` is stored among the metadata."""
_TEXT_DIGITS, _NAME_DIGITS = 10, 6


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

    @property
    def text_hash(self) -> str:
        return text_hash(self.id)


def text_hash(id: str) -> str:
    """The part of an id that is equal for equal texts."""
    return id[:_TEXT_DIGITS]


def name_hash(name: str) -> str:
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:_NAME_DIGITS]


def possible_ids(record: Record) -> Iterator[str]:
    """The record's id, and then others for the rare case that another document of the same text and name has it."""
    yield record.id
    for attempt in count(1):
        yield record.text_hash + name_hash(f"{record.file}\n{attempt}")


def to_record(document: Document) -> Record:
    text, file = document.text.encode(errors="replace"), document.file.encode(errors="replace")
    candidates = {TITLE_CANDIDATES: document.title_candidates} if document.title_candidates else {}
    return Record(
        hashlib.sha256(text).hexdigest()[:_TEXT_DIGITS] + name_hash(document.file),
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
    try:
        columns = msgspec.json.decode(stored)
    except msgspec.DecodeError:  # It is the faster, but refuses half a surrogate pair, which a damaged file may give.
        columns = json.loads(stored)
    columns += [[Block._field_defaults[name]] * len(columns[0]) for name in Block._fields[len(columns) :]]
    # Three times as fast as `Block._make`, and a large collection has millions.
    return tuple(map(partial(tuple.__new__, Block), zip(*columns, strict=True)))
