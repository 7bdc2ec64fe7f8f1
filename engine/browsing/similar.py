"""The documents most like a given one, and the comparison of two."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Array, group_sums, ratio, squared_norms, unit_rows
from engine.browsing.descriptions import find_document
from engine.browsing.redlines import OPEN_COMPARISONS, ComparedFile, Source
from engine.browsing.translations import one_of_each, versions_of
from engine.errors import LexmapError
from engine.progress import Progress, silent
from engine.similarity import ranking
from engine.similarity.comparison import TreeComparison
from engine.similarity.costs import costs_named
from engine.similarity.forest import Forest
from engine.similarity.sources import block_tree, document_tree, file_tree
from engine.similarity.tags import Tags, load_tags
from engine.similarity.tree import Tree
from engine.workspace.documents import DocumentInfo
from engine.workspace.packing import digest
from engine.workspace.workspace import Run, Workspace

TAGS_FILE = "tags.toml"
"""The name of an optional file in the workspace's folder that extends the built-in table of XML tags."""
VERSION = 3
"""It is part of the cache keys. Raise it when a change gives a document another tree or score."""
SLOW_FROM = 2_000_000
"""The size of a collection, in characters, above which the first ranking is slow."""


class Match(NamedTuple):
    entry: DocumentInfo
    score: float
    structure: float | None
    """The similarity of the two trees. None in a ranking by text, or if either is too large or has no structure."""
    text: float
    matched_by: str

    def to_dict(self) -> dict[str, Any]:
        scores = self._asdict()
        entry = scores.pop("entry")
        return {"document": entry.id, "file": entry.file, "title": entry.title, **scores}


def similar(
    run: Run, document: str, by: str = "both", costs: str = "semantic", top: int = 10, progress: Progress = silent
) -> list[Match]:
    """The `top` documents most like `document`, best first.

    `document` is an id, a file or a CELEX number. `by` is "both", "text" or "structure". The document's own
    language versions are all listed. Of another work there is one, in the document's language if it has that.
    """
    ranking.check_by(by)
    costs_named(costs)
    if document not in run.document_index:
        document = run.entries[find_document(run, document)].id
    own, entries = run.document_index[document], run.entries
    text, structure = text_scores(run, own), np.full(len(entries), np.nan)
    if by != "text":
        tags = workspace_tags(run.workspace)
        try:
            structure = structure_scores(run, own, costs, tags, progress)
        except LexmapError:
            if by == "structure":
                raise
    unscored, depth = np.isnan(structure), top if len(run.languages) < 2 else len(entries)
    if by == "structure":
        ranked = ranking.rank_by_one(by, structure, own, depth)
    elif unscored.all():
        ranked = ranking.rank_by_one("text", text, own, depth)
    else:
        ranked = ranking.rank_by_both(structure, text, _in_language_of(run, own), own, depth)
    return [
        Match(entries[at], score, None if unscored[at] else float(structure[at]), float(text[at]), matched_by)
        for at, score, matched_by in _one_of_each_other_work(run, own, ranked)[:top]
    ]


def _one_of_each_other_work(run: Run, own: int, ranked: list[ranking.Ranked]) -> list[ranking.Ranked]:
    kept = one_of_each(run, [match.position for match in ranked], run.entries[own].language)
    listed = {*kept.tolist(), *versions_of(run, own)}
    return [match for match in ranked if match.position in listed]


def text_scores(run: Run, own: int) -> Array:
    """The cosine between one document's tf-idf vector and each document's.

    On a map that ignores language, a document in another one gets the cosine that it would have in the same.
    """
    space, rows = run.space, run.space.document_rows(own)
    owners, count = space.segments.documents, len(space.documents)
    # Rows are normalised, so long and short segments would count alike. Weighted by the root of their length,
    # their sum depends little on where the document was cut.
    weights = np.sqrt(space.segments.ends - space.segments.starts, dtype=np.float32)
    norms = run.workspace.cache.through(
        np.ndarray,
        digest("document norms", VERSION, run.record.space),
        lambda: np.sqrt(squared_norms(group_sums(space.matrix, owners, count, weights))),
    )
    vector = weights[rows.start : rows.stop] @ space.matrix[rows.start : rows.stop]
    products = np.bincount(owners, weights * (space.matrix @ vector), count)
    scores = np.minimum(ratio(products, norms * norms[own]), 1)
    return (_across_languages(run, own, weights, scores) if space.model else scores).round(5)


def _across_languages(run: Run, own: int, weights: Array, scores: Array) -> Array:
    """Cosines in the projection ignore language, but are higher. The own language's documents convert the scale."""
    space = run.space

    def projected() -> Array:
        return unit_rows(group_sums(space.matrix, space.segments.documents, len(scores), weights) @ space.basis)

    vectors = run.workspace.cache.through(np.ndarray, digest("document vectors", VERSION, run.record.space), projected)
    cosines, same = vectors @ vectors[own], _in_language_of(run, own)
    steps, wanted = (np.sort(np.append(values[same], 0)) for values in (cosines.clip(0), scores))
    converted = np.interp(cosines, steps, wanted)
    return np.where(same, scores, np.maximum(scores, converted * (cosines > 0)))


def _in_language_of(run: Run, own: int) -> Array:
    return np.array([entry.language == run.entries[own].language for entry in run.entries])


def structure_scores(run: Run, own: int, costs: str, tags: Tags, progress: Progress = silent) -> Array:
    """The score of one document's tree against each document's. It is NaN where either has no structure."""

    def score() -> Array:
        tree = document_tree(run.workspace.documents.load(run.space.documents[own]), tags=tags)
        if not tree.has_structure:
            return np.full(len(run.entries), np.nan)
        others = forest(run, tags, progress)
        is_lone_root = np.take(others.levels[0].lengths, others.roots) == 0
        return np.where(is_lone_root, np.nan, ranking.structure_scores(tree, others, costs_named(costs)))

    return run.workspace.cache.through(np.ndarray, digest(_forest_key(run, tags), own, costs), score)


def forest(run: Run, tags: Tags, progress: Progress = silent) -> Forest:
    """The trees of all the run's documents. Reading them is the slow part of a first ranking."""
    workspace, documents, key = run.workspace, run.space.documents, _forest_key(run, tags)

    def trees() -> Iterator[Tree]:
        for done, id in enumerate(documents):
            progress("Reading structures", done, len(documents))
            try:
                tree = document_tree(workspace.documents.load(id), tags=tags)
            except LexmapError:  # One oversized document must not spoil every ranking.
                tree = block_tree(())
            # A lone root gets no score.
            yield tree if tree.has_structure else block_tree(())

    def load() -> Forest:
        return Forest.from_arrays(workspace.cache.through(list, key, lambda: Forest.of(trees()).to_arrays()))

    return run.recent(key, load)


def is_slow_to_start(run: Run) -> bool:
    """Whether a first ranking would keep the user waiting, so that `forest` is worth calling ahead of it."""
    large = sum(entry.length for entry in run.entries) > SLOW_FROM
    return large and run.workspace.cache.get(list, _forest_key(run, workspace_tags(run.workspace))) is None


def _forest_key(run: Run, tags: Tags) -> str:
    return digest(
        "forest", VERSION, run.space.documents, run.workspace.documents.recut(run.space.documents), tags.roles
    )


def compare(
    workspace: Workspace, document: Source, other: Source, costs: str = "semantic", raw: bool = False
) -> TreeComparison:
    """The changes of markup that turn one document into another."""
    return _compare(workspace, workspace.documents.revision, workspace_tags(workspace), document, other, costs, raw)


@lru_cache(OPEN_COMPARISONS)
def _compare(
    workspace: Workspace, _revision: int, tags: Tags, document: Source, other: Source, costs: str, raw: bool
) -> TreeComparison:
    a, b = (
        file_tree(*source, raw=raw, tags=tags)
        if isinstance(source, ComparedFile)
        else document_tree(workspace.documents.load(source), raw=raw, tags=tags)
        for source in (document, other)
    )
    return TreeComparison.of(a, b, costs_named(costs))


def workspace_tags(workspace: Workspace) -> Tags:
    path = workspace.path / TAGS_FILE
    return load_tags(path if path.is_file() else None)
