"""A collection that comes as SOMLib vectors in place of text.

Each vector is stored as a document of two lines, its name and "term value · term value …", from which the space
reads it back exactly. So runs, search, notes and exports need know nothing of vectors.
"""

import hashlib
import json
import re
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

import numpy as np

from engine.arrays import dense, from_entries, unit_rows
from engine.corpus.document import Block, Document, Skipped
from engine.corpus.files import SourceFile
from engine.errors import LexmapError
from engine.languages.words import WORD
from engine.settings import Settings
from engine.som.somlib import distinct, read_vectors
from engine.vectors.context import NO_CONTEXT
from engine.vectors.projection import fit_projection, project
from engine.vectors.shards import Segments
from engine.vectors.space import Space
from engine.vectors.terms import Terms
from engine.workspace.workspace import Workspace

TERMS = "given terms"
"""The workspace's state that holds the terms of the .tv file."""
FIXED = {
    "segment_size": 0, "shortest_segment": 0, "stemming": False, "phrases": False, "min_share": None,
    "max_share": None, "weighting": "plain", "context": 0,
}  # fmt: skip
"""The settings for turning text into vectors, at the values that say that none of it is done."""

_VECTORS = (".vec", ".tfxidf", ".in")
_COMPANIONS = (".wgt", ".unit", ".map", ".mapdescr", ".cls", ".dwm", ".prop")
_ABOUT = ("readme", "license", "licence")
_BETWEEN = " · "

Listing = tuple[list[SourceFile], list[Skipped]]


def holds_vectors(workspace: Workspace) -> bool:
    return workspace.database.state(TERMS) is not None


def forget_terms(workspace: Workspace, terms: Collection[str]) -> None:
    """Takes those that only purged vectors had out of the stored .tv file."""
    if holds_vectors(workspace):
        kept = [term for term in json.loads(workspace.database.state(TERMS)) if term not in terms]
        workspace.database.set_state(TERMS, json.dumps(kept))


def applicable(workspace: Workspace, settings: Settings) -> Settings:
    return settings.changed(FIXED) if holds_vectors(workspace) else settings


def first_settings(workspace: Workspace) -> Settings:
    """The defaults. A vector is a whole document or thing, not a segment of one, so a few are enough for a unit."""
    settings = Settings()
    if not holds_vectors(workspace):
        return settings
    fewest = round(len(workspace.documents.current()) ** 0.5 / 5)
    return settings.changed({"unit_segments": min(max(fewest, 2), settings.unit_segments)})


def find_pair(listings: Iterable[Listing]) -> tuple[SourceFile, SourceFile] | None:
    """The .tv and the .vec file, if the sources hold nothing but SOMLib files."""
    listings = list(listings)
    files = [file for found, _ in listings for file in found if not _path(file.file).name.startswith(_ABOUT)]
    if not all(_path(file.file).suffix in (".tv", *_VECTORS, *_COMPANIONS) for file in files):
        return None
    tvs, vecs = ([file for file in files if _path(file.file).suffix in kinds] for kinds in ((".tv",), _VECTORS))
    if not tvs and all(_path(file.file).suffix == ".in" for file in vecs):
        return None
    if len(tvs) == len(vecs) == 1:
        return tvs[0], vecs[0]
    for entry in (entry for _, skipped in listings for entry in skipped if _path(entry.file).suffix in _VECTORS):
        raise LexmapError(f"{entry.file} cannot be read: {entry.reason}, or gzip it.")
    raise LexmapError(
        f"There are {len(tvs)} .tv and {len(vecs)} .vec files. Name one of each: lexmap build NAME.tv NAME.vec"
    )


def without_somlib(files: list[SourceFile], skipped: list[Skipped]) -> Listing:
    """Among documents, SOMLib files are left out: read as text they would be pages of numbers."""
    if not any(_path(file.file).suffix == ".tv" for file in files):
        return files, skipped
    somlib = {file.file for file in files if _path(file.file).suffix in (".tv", *_VECTORS, *_COMPANIONS)}
    reason = "a SOMLib file among documents: to map the vectors, name just the .tv and the .vec file"
    return [file for file in files if file.file not in somlib], skipped + [Skipped(n, reason) for n in sorted(somlib)]


def read_pair(tv: SourceFile, vec: SourceFile) -> tuple[list[str], list[Document]]:
    """The terms, and a document for each vector."""
    given = read_vectors(tv.load()[0], vec.load()[0])
    if not given.matrix.nnz:
        raise LexmapError(f"Every value in {vec.file} is 0. Check that it is the input vector file.")
    terms, documents = distinct(given.terms), []
    for row, (name, file) in enumerate(zip(given.names, distinct(given.names), strict=True)):
        span = slice(*given.matrix.indptr[row : row + 2])
        columns, values = given.matrix.indices[span], given.matrix.data[span]
        # str gives the shortest digits that read back as the same float32.
        entries = (f"{terms[columns[n]]} {str(values[n]).removesuffix('.0')}" for n in np.argsort(-values, stable=True))
        text = f"{name}\n{_BETWEEN.join(entries)}".rstrip("\n")
        blocks = (Block(0, len(name), "title"), Block(len(name) + 1, len(text), "body"))[: 1 + bool(len(values))]
        fingerprint = hashlib.sha256(text.encode()).hexdigest()[:32]
        documents.append(Document(file, name, text, blocks, "", fingerprint=fingerprint))
    return terms, documents


def given_space(workspace: Workspace, documents: list[str], segments: Segments, settings: Settings) -> Space:
    """The matrix is the vectors as given. As in SOMToolbox, maps are trained on them at unit length."""
    numbers = {term: number for number, term in enumerate(json.loads(workspace.database.state(TERMS)))}
    columns, values = [], []
    for id in documents:
        fields = workspace.documents.text(id).partition("\n")[2].split()
        columns.append(np.array([numbers.setdefault(term, len(numbers)) for term in fields[::3]], np.int32))
        values.append(np.array(fields[1::3], np.float32))
    rows = np.repeat(np.arange(len(documents)), list(map(len, columns)))
    matrix = from_entries(rows, np.concatenate(columns), np.concatenate(values), (len(documents), len(numbers)))
    points, basis = unit_rows(matrix.astype(np.float64)).astype(np.float32), np.zeros((len(numbers), 0), np.float32)
    if settings.dimensions >= len(numbers):
        points = dense(points)
    elif settings.dimensions:
        basis = fit_projection(points, settings.dimensions)
        points = unit_rows(project(points, basis))
    ones = np.ones(len(numbers), np.float32)
    terms = Terms([" ".join(WORD.findall(term.lower())) for term in numbers], list(numbers), ones)
    return Space(documents, segments, terms, 0, ones, basis, NO_CONTEXT, matrix, [points])


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(re.sub(r"\.gz$", "", name.lower()))
