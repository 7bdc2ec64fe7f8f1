"""Turning texts into vectors that are close when the texts mean the same, in whatever language."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from engine.arrays import THREADS, Array, in_threads, unit_rows

DESCRIPTION = "lexmap.json"
"""The file in a converted model's folder that has its name, its pooling and its sizes."""
BATCH_TOKENS = 768
"""About so many tokens go through the model together. More would not fit the processor's cache."""


class Encoder:
    """A converted model, on the CPU. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer, Truncation

        description = json.loads((folder / DESCRIPTION).read_bytes())
        self.name: str = description["name"]
        """The model with its version, such as "granite-embedding-107m-multilingual@5f0c2a71"."""
        self.dimensions: int = description["dimensions"]
        self._pooling = description["pooling"]
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(description["tokens"])
        self._tokenizer = tokenizer.compile()
        # One batch to a core is faster than all cores on one batch.
        self._model = ctranslate2.Encoder(str(folder), inter_threads=THREADS, intra_threads=1)

    def encode(self, texts: Sequence[str]) -> Array:
        """(texts, dimensions): unit-length float32 rows. Text past the model's limit, about 400 words, is ignored."""
        # A text that spells a special token, such as "<s>", stays text.
        tokens = [one.ids for one in self._tokenizer.encode_batch(list(texts), encode_special_tokens=True)]
        vectors = np.zeros((len(tokens), self.dimensions), np.float32)

        def encode_batch(rows: list[int]) -> None:
            states = np.asarray(self._model.forward_batch([tokens[row] for row in rows]).last_hidden_state)
            for row, own in zip(rows, states, strict=True):
                vectors[row] = own[0] if self._pooling == "first" else own[: len(tokens[row])].mean(axis=0)

        in_threads(encode_batch, _batches([len(one) for one in tokens]))
        return unit_rows(vectors)


@lru_cache(maxsize=2)
def load(folder: Path) -> Encoder:
    """The model in a folder that `convert` has filled. A process loads it once, in about a second."""
    return Encoder(folder)


def _batches(lengths: list[int]) -> list[list[int]]:
    """Groups the texts by length, since all in a batch are padded to the longest."""
    batches: list[list[int]] = []
    for row in np.argsort(lengths, kind="stable").tolist():
        if not batches or len(batches[-1]) * lengths[row] >= BATCH_TOKENS:
            batches.append([])
        batches[-1].append(row)
    return batches
