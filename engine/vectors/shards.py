"""The per-document stage between stored text and counts: cutting and tokenising, a batch at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.arrays import Array
from engine.corpus.document import PARTS, VOICES, Block
from engine.corpus.segments import cut
from engine.vectors.tokens import Tokens, tokenise

WHOLE_PARTS = 10**9


@dataclass(frozen=True)
class Segments:
    """Ranges of documents, one row each, in the order of documents and then of text."""

    documents: Array
    """The position of each one's document in a list that is kept beside this."""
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

    @staticmethod
    def join(tables: Sequence["Segments"], firsts: Sequence[int]) -> "Segments":
        """One after another; `firsts` is what each table's document 0 becomes."""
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

    The texts of `tokens` are pieces, each within one part. A piece is a segment, unless whole documents are mapped.
    """

    segments: Segments
    tokens: Tokens
    piece_segments: Array
    piece_parts: Array


def prepare(documents: Sequence[tuple[str, Sequence[Block], str]], size: int, stemming: bool) -> Shard:
    """From each document's text, blocks and language."""
    segments: list[tuple[int, int, int, int, int, str]] = []
    pieces, texts, codes = [], [], []
    for index, (text, blocks, language) in enumerate(documents):
        for segment in cut(text, blocks, size):
            for piece in [segment] if size else cut(text, blocks, WHOLE_PARTS):
                pieces.append((len(segments), PARTS.index(piece.part)))
                texts.append(text[piece.start : piece.end])
                codes.append(language)
            segments.append(
                (
                    index,
                    segment.start,
                    segment.end,
                    PARTS.index(segment.part),
                    VOICES.index(segment.voice),
                    segment.numbers,
                )
            )
    owners, starts, ends, parts, voices = np.array([row[:5] for row in segments], np.int32).reshape(-1, 5).T.copy()
    piece_segments, piece_parts = np.array(pieces, np.int32).reshape(-1, 2).T.copy()
    table = Segments(
        owners, starts, ends, parts.astype(np.uint8), [row[5] for row in segments], voices.astype(np.uint8)
    )
    return Shard(table, tokenise(texts, codes, stemming), piece_segments, piece_parts.astype(np.uint8))


@dataclass(frozen=True)
class Corpus:
    """Shards seen as one: their segments and pieces numbered throughout."""

    shards: list[Shard]
    segments: Segments
    piece_segments: Array
    piece_parts: Array

    @staticmethod
    def join(shards: list[Shard]) -> "Corpus":
        documents = np.cumsum([0, *(shard.segments.documents[-1] + 1 for shard in shards[:-1])])
        rows = np.cumsum([0, *(len(shard.segments) for shard in shards[:-1])])
        return Corpus(
            shards,
            Segments.join([shard.segments for shard in shards], documents.tolist()),
            np.concatenate([shard.piece_segments + first for shard, first in zip(shards, rows, strict=True)]),
            np.concatenate([shard.piece_parts for shard in shards]),
        )

    @property
    def tokens(self) -> list[Tokens]:
        return [shard.tokens for shard in self.shards]

    @property
    def piece_documents(self) -> Array:
        return self.segments.documents[self.piece_segments]
