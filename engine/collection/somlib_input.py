"""Taking in a collection that comes as SOMLib vectors in place of text."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from engine.corpus.document import Block, Document, Skipped
from engine.corpus.files import SourceFile
from engine.errors import LexmapError
from engine.settings import Settings
from engine.som.somlib import distinct, read_vectors
from engine.vectors.given import FIXED, vector_as_text
from engine.workspace.purged import Purged
from engine.workspace.state import State
from engine.workspace.workspace import Workspace

_VECTORS = (".vec", ".tfxidf", ".in")
_COMPANIONS = (".wgt", ".unit", ".map", ".mapdescr", ".cls", ".dwm", ".prop")
_ABOUT = ("readme", "license", "licence")

Listing = tuple[list[SourceFile], list[Skipped]]


def forget(workspace: Workspace, purged: Purged) -> None:
    """Takes the terms that only purged vectors had out of the stored .tv file."""
    if stored := workspace.database.state(State.GIVEN_TERMS):
        kept = [term for term in json.loads(stored) if term not in purged.terms]
        workspace.database.set_state(State.GIVEN_TERMS, json.dumps(kept))


def applicable(workspace: Workspace, settings: Settings) -> Settings:
    """The settings, with the values in `FIXED` forced on them if the workspace holds SOMLib vectors."""
    return settings.changed(FIXED) if workspace.holds_vectors else settings


def first_settings(workspace: Workspace) -> Settings:
    """The settings for a first run.

    For SOMLib vectors `unit_segments` is lowered, since each vector is a whole document and not one segment of many.
    """
    settings = Settings()
    if not workspace.holds_vectors:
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
        text = vector_as_text(name, terms, columns, values)
        blocks = (Block(0, len(name), "title"), Block(len(name) + 1, len(text), "body"))[: 1 + bool(len(values))]
        fingerprint = hashlib.sha256(text.encode()).hexdigest()[:32]
        documents.append(Document(file, name, text, blocks, "", fingerprint=fingerprint))
    return terms, documents


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(re.sub(r"\.gz$", "", name.lower()))
