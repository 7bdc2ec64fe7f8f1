"""The stage between stored text and counts: cutting and tokenising documents, a batch (a shard) at a time."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.arrays import Array
from engine.corpus.document import PARTS, VOICES, Block
from engine.corpus.headings import Heading, keywords, section_headings
from engine.corpus.paragraphs import cut_paragraphs
from engine.corpus.segments import cut
from engine.settings import Settings
from engine.vectors.tokens import Tokens, tokenise

WHOLE_PARTS = 10**9
"""A segment size so large that `cut` cuts only where the part or the voice changes."""


@dataclass(frozen=True)
class Segments:
    """Ranges of documents, one row each, in the order of documents and then of text."""

    documents: Array
    """For each segment, the position of its document in a list that is kept elsewhere, such as `Space.documents`."""
    starts: Array
    ends: Array
    parts: Array
    """Indices of `PARTS`."""
    numbers: list[str]
    voices: Array = field(default_factory=lambda: np.zeros(0, np.uint8))
    """Indices of `VOICES`. Segments that were saved without voices have 0, for unknown."""

    def __post_init__(self) -> None:
        if not len(self.voices):
            object.__setattr__(self, "voices", np.zeros(len(self), np.uint8))

    def __len__(self) -> int:
        return len(self.documents)

    def select(self, rows: Array, renumber: Array) -> "Segments":
        """These rows, with `renumber[d]` in place of document d."""
        numbers = [self.numbers[row] for row in rows.tolist()]
        documents = renumber[self.documents[rows]]
        return Segments(documents, self.starts[rows], self.ends[rows], self.parts[rows], numbers, self.voices[rows])

    def renumbered(self, rows: Array) -> "Segments":
        """These rows, as if their documents were the whole collection."""
        held = np.bincount(self.documents[rows]) > 0
        return self.select(rows, np.cumsum(held, dtype=np.int32) - 1)

    @staticmethod
    def join(tables: Sequence["Segments"], firsts: Sequence[int]) -> "Segments":
        """Concatenates tables. `firsts` has the number to add to the documents of each."""
        return Segments(
            np.concatenate([table.documents + np.int32(first) for table, first in zip(tables, firsts, strict=True)]),
            np.concatenate([table.starts for table in tables]),
            np.concatenate([table.ends for table in tables]),
            np.concatenate([table.parts for table in tables]),
            [numbers for table in tables for numbers in table.numbers],
            np.concatenate([table.voices for table in tables]),
        )


@dataclass(frozen=True)
class Shard:
    """A batch of documents, cut and tokenised.

    The texts of `tokens` are *pieces*. Usually a piece is a segment. If whole documents are mapped (segment size 0),
    each is split into pieces by its parts, so that the parts can still be weighted.
    """

    segments: Segments
    tokens: Tokens
    piece_segments: Array
    piece_parts: Array
    headings: list[tuple[str, str]]
    """The words and the language of each keyword and each heading."""
    heading_places: Array
    """(headings, 3): each heading's document, and the range of the rows under it. A keyword's range is empty."""


def prepare(documents: Sequence[tuple[str, Sequence[Block], str]], settings: Settings) -> Shard:
    """Cuts and tokenises documents, each given as its text, blocks and language."""
    size, cut_segments = settings.segment_size, cut_paragraphs if settings.map == "points" else cut
    rows: list[tuple[int, int, int, int, int]] = []
    numbers, pieces, texts, codes = [], [], [], []
    headings: list[tuple[str, str]] = []
    places: list[tuple[int, int, int]] = []
    for index, (text, blocks, language) in enumerate(documents):
        segments, first = cut_segments(text, blocks, size), len(rows)
        for segment in segments:
            for piece in [segment] if size else cut(text, blocks, WHOLE_PARTS):
                pieces.append((len(rows), PARTS.index(piece.part)))
                texts.append(text[piece.start : piece.end])
                codes.append(language)
            rows.append((index, segment.start, segment.end, PARTS.index(segment.part), VOICES.index(segment.voice)))
            numbers.append(segment.numbers)
        offsets = [segment.start for segment in segments]
        for words, start, end in [
            *(Heading(item, 0, 0) for item in keywords(text, blocks)),
            *section_headings(text, blocks),
        ]:
            headings.append((words, language))
            places.append((index, first + bisect_left(offsets, start), first + bisect_left(offsets, end)))
    owners, starts, ends, parts, voices = np.array(rows, np.int32).reshape(-1, 5).T.copy()
    piece_segments, piece_parts = np.array(pieces, np.int32).reshape(-1, 2).T.copy()
    return Shard(
        Segments(owners, starts, ends, parts.astype(np.uint8), numbers, voices.astype(np.uint8)),
        tokenise(texts, codes, settings.stemming),
        piece_segments,
        piece_parts.astype(np.uint8),
        headings,
        np.array(places, np.int32).reshape(-1, 3),
    )


@dataclass(frozen=True)
class Corpus:
    """Several shards joined, with their documents, segments and pieces numbered consecutively."""

    shards: list[Shard]
    segments: Segments
    piece_segments: Array
    piece_parts: Array
    heading_places: Array

    @staticmethod
    def join(shards: list[Shard]) -> "Corpus":
        documents = np.cumsum([0, *(shard.segments.documents[-1] + 1 for shard in shards[:-1])])
        rows = np.cumsum([0, *(len(shard.segments) for shard in shards[:-1])])
        return Corpus(
            shards,
            Segments.join([shard.segments for shard in shards], documents.tolist()),
            np.concatenate([shard.piece_segments + first for shard, first in zip(shards, rows, strict=True)]),
            np.concatenate([shard.piece_parts for shard in shards]),
            np.concatenate(
                [
                    shard.heading_places + np.array([document, row, row])
                    for shard, document, row in zip(shards, documents, rows, strict=True)
                ]
            ),
        )

    @property
    def tokens(self) -> list[Tokens]:
        return [shard.tokens for shard in self.shards]

    @property
    def piece_documents(self) -> Array:
        return self.segments.documents[self.piece_segments]
