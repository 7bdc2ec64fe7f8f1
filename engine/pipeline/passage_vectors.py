"""Embedding the passages of a workspace's documents, for search by meaning.

Each document is stored as soon as it is done, so the work may be broken off at any time. It takes no lock.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from itertools import tee
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.corpus.segments import cut
from engine.errors import LexmapError
from engine.models import store
from engine.models.encoder import load
from engine.pipeline.meaning import Model, model_folder, model_of
from engine.progress import Progress, silent
from engine.workers import Workers
from engine.workspace import embeddings
from engine.workspace.documents import DocumentInfo
from engine.workspace.embeddings import Embedded
from engine.workspace.workspace import Run, Workspace

STAGE = "Reading documents for meaning"
PASSAGE_SIZE = 800
"""Characters. It is the point map's size, so that each passage of that map has a vector of its own."""
BATCH = 64
"""The passages that are embedded between two reports of progress."""


class _Document(NamedTuple):
    key: int
    ranges: Array
    texts: list[str]
    known: dict[str, Array]
    """Its vectors so far, by the passage's text."""


class _Batch(NamedTuple):
    document: _Document
    texts: list[str]
    is_last: bool


def unread(run: Run) -> list[DocumentInfo]:
    """The run's documents that lack the vectors of the workspace's model. With meaning off, none does."""
    if not (model := model_of(run.workspace)):
        return []
    done = embeddings.embedded_keys(run.workspace.database, model.name)
    return [entry for entry in run.entries if entry.key not in done]


def embed_passages(run: Run, executor: Executor | None = None, progress: Progress = silent) -> None:
    """Embeds what is `unread`, here or on the executor's workers. It does nothing if the model cannot be run here."""
    workspace, model, waiting = run.workspace, model_of(run.workspace), unread(run)
    if not (model and waiting and model_folder(workspace)):
        return
    total = len(run.entries)
    done = total - len(waiting)
    progress(STAGE, done, total)
    encoded = _encoded(_batches(workspace, model, waiting), partial(_encode, model), executor)
    for batch, vectors in encoded:
        key, ranges, texts, known = batch.document
        known.update(zip(batch.texts, vectors, strict=True))
        if batch.is_last:
            if model_of(workspace) != model:
                return
            embeddings.store(workspace.database, key, model.name, Embedded(ranges, np.array([known[t] for t in texts])))
            done += 1
        progress(STAGE, done, total)


def _batches(workspace: Workspace, model: Model, waiting: Sequence[DocumentInfo]) -> Iterator[_Batch]:
    """At least one batch for each document, with the passages that no copy or version of it has a vector for."""
    relatives = defaultdict(list)
    for entry in workspace.documents.entries().values():
        relatives[entry.identity].append(entry)
        relatives[entry.text_hash].append(entry)
    for entry in waiting:
        try:
            text, blocks = workspace.documents.text_and_blocks(entry.id)
        except LexmapError:  # It has been purged meanwhile.
            continue
        ranges = np.array([segment[:2] for segment in cut(text, blocks, PASSAGE_SIZE)], int).reshape(-1, 2)
        texts = [text[start:end] for start, end in ranges]
        newest_first = sorted(relatives[entry.identity], key=lambda version: -version.key)
        known = _known(workspace, model, [*relatives[entry.text_hash], *newest_first])
        document, new = _Document(entry.key, ranges, texts, known), [t for t in dict.fromkeys(texts) if t not in known]
        for first in range(0, len(new) or 1, BATCH):
            yield _Batch(document, new[first : first + BATCH], first + BATCH >= len(new))


def _known(workspace: Workspace, model: Model, relatives: Sequence[DocumentInfo]) -> dict[str, Array]:
    """The vectors of the first of these documents that has any, by the passage's text."""
    for relative in relatives:
        if embedded := embeddings.load(workspace.database, relative.key, model.name):
            with suppress(LexmapError):
                text = workspace.documents.text(relative.id)
                return {text[start:end]: vector for (start, end), vector in zip(*embedded, strict=True)}
    return {}


def _encoded(
    batches: Iterator[_Batch], encode: Callable[[list[str]], Array], executor: Executor | None
) -> Iterator[tuple[_Batch, Array]]:
    """Without an executor the work stays in this process, since the model uses all cores by itself."""
    if executor is None:
        return ((batch, encode(batch.texts)) for batch in batches)
    ahead, behind = tee(batches)
    futures = Workers(executor).map(encode, (batch.texts for batch in ahead))
    return ((batch, future.result()) for (_, future), batch in zip(futures, behind, strict=True))


def _encode(model: Model, texts: list[str]) -> Array:
    """It may run on another machine, which then gets the model for itself."""
    if not texts:
        return np.zeros((0, 0), np.int8)
    folder = store.find(model.name) or store.fetch(model.source)
    if folder.name != model.name:
        raise LexmapError(f"A worker has the model {folder.name}, not {model.name}. Give all the same model's folder.")
    return embeddings.quantised(load(folder).encode(texts))
