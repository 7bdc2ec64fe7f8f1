"""The stages between stored documents and counts, each cached under a digest of its inputs."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from engine.arrays import in_threads
from engine.corpus.records import parse_blocks
from engine.errors import JustPurged
from engine.limits import MEGABYTE
from engine.ontology.concepts import Ontology
from engine.ontology.occurrences import Occurrences, find_concepts, wording
from engine.progress import Progress
from engine.settings import Settings
from engine.vectors.counts import Counts, count_collection, count_terms
from engine.vectors.shards import Corpus, Shard, prepare
from engine.vectors.terms import Terms
from engine.workers import Workers
from engine.workspace.packing import digest
from engine.workspace.workspace import Workspace

VERSION = 23
"""Raise it when a stage would give another result for the same inputs."""
SHARD_CHARACTERS = 12 * MEGABYTE
PROCESSES_FROM = 48 * MEGABYTE
"""For less text, starting processes costs more than they save."""
STAGE = "Cutting segments"


def stage_key(stage: str, *inputs: object) -> str:
    return digest(stage, VERSION, *inputs)


def load_corpus(
    workspace: Workspace, documents: Sequence[str], settings: Settings, workers: Workers, progress: Progress
) -> Corpus:
    """`documents` are sorted ids. Their leading bits choose a shard, so a new document changes only its own."""
    entries = workspace.documents.entries()
    characters = sum(entries[id].length for id in documents)
    bits = max((characters // SHARD_CHARACTERS).bit_length(), int(characters > MEGABYTE))
    batches = [list(ids) for _, ids in groupby(documents, lambda id: int(id[:8], 16) >> 32 - bits)]
    keys = [stage_key("shard", batch, workspace.documents.recut(batch), settings.of("segments")) for batch in batches]
    shards = {key: shard for key in keys if (shard := workspace.cache.get(Shard, key))}
    missing = {key: batch for key, batch in zip(keys, batches, strict=True) if key not in shards}
    task = partial(_prepare_stored, settings=settings)
    texts = ([workspace.documents.stored(id) for id in batch] for batch in missing.values())
    progress(STAGE, len(shards), len(keys))
    if workers.are_given or sum(entries[id].length for batch in missing.values() for id in batch) > PROCESSES_FROM:
        made = (
            future.result() for _, future in workers.map(task, texts, lambda batch: sum(len(one[0]) for one in batch))
        )
    else:
        made = (shard for shard in in_threads(task, texts))
    for key, shard in zip(missing, made, strict=True):
        shards[key] = shard
        workspace.cache.put(key, shard)
        _refuse_purged(workspace, missing[key])
        progress(STAGE, len(shards), len(keys))
    return Corpus.join([shards[key] for key in keys])


def load_counts(workspace: Workspace, documents: Sequence[str], corpus: Corpus, settings: Settings) -> Counts:
    """Finds the terms of these documents, and counts them."""
    key = _counts_key(workspace, documents, settings)
    counts = workspace.cache.through(Counts, key, lambda: count_collection(corpus, settings))
    _refuse_purged(workspace, documents)
    return counts


def load_counts_of(
    terms: Terms, workspace: Workspace, documents: Sequence[str], corpus: Corpus, settings: Settings
) -> Counts:
    """Counts the given terms. If they are those that `load_counts` found in these documents, its counts serve."""
    key = _counts_key(workspace, documents, settings)
    counts = workspace.cache.get(Counts, key)
    if counts is None or counts.terms.keys != terms.keys:
        key = stage_key("counts of", key, terms.keys)
        counts = workspace.cache.through(Counts, key, lambda: Counts(terms, count_terms(corpus, terms, settings)))
        _refuse_purged(workspace, documents)
    return Counts(terms, counts.matrix)


def _counts_key(workspace: Workspace, documents: Sequence[str], settings: Settings) -> str:
    return stage_key("counts", documents, workspace.documents.recut(documents), settings.through("terms"))


def _refuse_purged(workspace: Workspace, documents: Sequence[str]) -> None:
    """Previews take no lock, so a purge may have emptied the cache just before its words were put back."""
    if not workspace.documents.entries().keys() >= set(documents):
        workspace.cache.clear()
        raise JustPurged


def load_occurrences(
    workspace: Workspace, documents: Sequence[str], corpus: Corpus, counts: Counts, ontology: Ontology,
    settings: Settings,
) -> Occurrences | None:  # fmt: skip
    """A change of weights or of broader concepts need not search the text again."""
    if not ontology.concepts:
        return None
    terms = (counts.terms.keys, counts.terms.spellings)
    key = stage_key("occurrences", _counts_key(workspace, documents, settings), terms, wording(ontology))
    search = partial(find_concepts, corpus.tokens, ontology, counts.terms, settings.stemming)
    return workspace.cache.through(Occurrences, key, search)


def _prepare_stored(documents: list[tuple[bytes, str, str]], settings: Settings) -> Shard:
    return prepare([(text.decode(), parse_blocks(blocks), code) for text, blocks, code in documents], settings)
