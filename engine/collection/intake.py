"""Bringing the stored collection up to date with its sources, reading only what changed or is outdated."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.collection.arrivals import Arrivals
from engine.collection.notices import Notice, Notify, some_of
from engine.collection.renewal import analyse_outdated, outdated_files
from engine.collection.scans import read_scanned
from engine.collection.somlib_input import Listing, find_pair, read_pair, without_somlib
from engine.collection.succession import Succession, settle_succession
from engine.corpus.batches import Reading, read_files
from engine.corpus.document import Skipped
from engine.corpus.files import SourceFile, as_text, find_files, stamped_size
from engine.corpus.records import to_record
from engine.errors import LexmapError
from engine.progress import Progress
from engine.workers import Workers
from engine.workspace.state import State
from engine.workspace.workspace import Workspace

STAGE = "Reading files"


class NothingToMap(LexmapError):
    """The collection is empty, since no file could be read or all were erased."""


def take_in(
    workspace: Workspace,
    sources: Sequence[Path],
    workers: Workers,
    progress: Progress,
    notify: Notify,
    drop_missing: bool = False,
) -> None:
    """Reads the new and changed files of these sources, and drops the documents whose files have left them.

    Documents of other sources stay. If most of a source's documents are missing, they are dropped only with
    `drop_missing`.
    """
    listings = {source: find_files([source]) for source in dict.fromkeys(path.resolve() for path in sources)}
    if pair := find_pair(listings.values()):
        arrivals = _take_in_vectors(workspace, *pair, progress)
        may_shrink = workspace.origins.sources()
    elif sources and workspace.holds_vectors:
        raise LexmapError("This workspace holds SOMLib vectors. Give documents a workspace of their own.")
    else:
        listings = {source: without_somlib(*listing) for source, listing in listings.items()}
        arrivals = _take_in_documents(workspace, listings, workers, progress, notify)
        may_shrink = [as_text(source) for source in listings if drop_missing]
    succession = settle_succession(workspace, may_shrink)
    for notice in (*_notices(arrivals, succession), *missing_notices(workspace)):
        notify(notice)
    if not workspace.holds_vectors:
        analyse_outdated(workspace, workers, progress)
    if not workspace.documents.current():
        raise _nothing_to_map(workspace.documents.skipped(), bool(arrivals.kept_out))


def _take_in_documents(
    workspace: Workspace, listings: dict[Path, Listing], workers: Workers, progress: Progress, notify: Notify
) -> Arrivals:
    database = workspace.database
    with database.transaction():
        changed = [file for source in listings for file in _compare(workspace, source, *listings[source], notify)]
    arrivals = Arrivals(workspace)
    outdated = [] if workspace.holds_vectors else outdated_files(workspace)
    files = [
        file
        for file in dict.fromkeys(changed + outdated)
        if workspace.origins.file(as_text(file.source), file.file) or not arrivals.passes_over(file)
    ]

    def store(readings: list[Reading]) -> None:
        with database.transaction():
            for reading in readings:
                arrivals.store(reading)
            workspace.documents.touch()

    scanned: dict[SourceFile, int] = {}
    if files:
        progress(STAGE, done := 0, len(files))
        for readings in read_files(files, workers):
            scanned |= {one.file: sum(len(scan.pages) for scan in one.scans) for one in readings if one.scans}
            store([reading for reading in readings if not reading.scans])
            progress(STAGE, done := done + len(readings), len(files))
    for readings in read_scanned(workspace, scanned, workers, progress):
        store(readings)
    return arrivals


def _compare(
    workspace: Workspace, source: Path, files: list[SourceFile], skipped: list[Skipped], notify: Notify
) -> list[SourceFile]:
    """Returns the source's new and changed files, and marks those that are gone."""
    origins = workspace.origins
    if not origins.files(as_text(source)) and (old := moved_source(workspace, files)):
        origins.move_source(old, as_text(source))
    known = origins.files(as_text(source))
    unlisted = known.keys() - {file.file for file in files}
    # Files in a folder or an archive that cannot be opened may still exist, so they are not marked as gone.
    closed = tuple(f"{entry.file.rstrip('/')}/" for entry in skipped)
    if unreachable := sorted(name for name in unlisted if f"{name}/".startswith(closed) and not known[name].is_gone):
        notify(Notice(f"These files cannot be read now, so their documents stay as they were: {some_of(unreachable)}."))
    origins.record_listing(as_text(source), skipped, [known[name].id for name in unlisted.difference(unreachable)])
    stamps = {name: file.stamp for name, file in known.items() if not file.is_gone}
    return [file for file in files if stamps.get(file.file) != file.stamp]


def moved_source(workspace: Workspace, files: Sequence[SourceFile]) -> str | None:
    """The former path of these files' source, if it seems to have been moved or renamed. Else None.

    That is a recorded source which no longer exists, and most of whose files are among these. A renamed file is
    recognised by its stamp, and a copied one by its name and size.
    """
    if workspace.documents.pending_source():
        return None
    stamps, sizes = {file.stamp for file in files}, {(file.file, stamped_size(file.stamp)) for file in files}
    for old in workspace.origins.sources():
        if Path(old).is_absolute() and not Path(old).exists():
            known = workspace.origins.files(old).values()
            if 2 * sum(k.stamp in stamps or (k.file, stamped_size(k.stamp)) in sizes for k in known) > len(known):
                return old
    return None


def _take_in_vectors(workspace: Workspace, tv: SourceFile, vec: SourceFile, progress: Progress) -> Arrivals:
    """Stores a SOMLib .tv and .vec file. A workspace holds one such pair, so it replaces an earlier one."""
    database, origins = workspace.database, workspace.origins
    if not workspace.holds_vectors and database.value("SELECT 1 FROM documents"):
        raise LexmapError("This workspace holds documents. Give SOMLib vectors a workspace of their own.")
    progress(STAGE, 0, 0)
    terms, documents = read_pair(tv, vec)
    with database.transaction():
        for source in origins.sources():
            origins.record_listing(source, [], [known.id for known in origins.files(source).values()])
        database.set_state(State.GIVEN_TERMS, json.dumps(terms))
        arrivals = Arrivals(workspace)
        arrivals.store(Reading(tv, [], [], True))
        arrivals.store(Reading(vec, list(map(to_record, documents)), [], True))
        workspace.documents.touch()
    return arrivals


def _notices(arrivals: Arrivals, succession: Succession) -> Iterator[Notice]:
    if erased := arrivals.kept_out:
        names = some_of(list(erased.values()))
        yield Notice(f"Kept out, because it was erased from this collection: {names}.", "erased", tuple(erased))
    guessed = [found for found in succession.pairs if found.evidence.likeness < 1 and not found.evidence.same_name]
    if guessed:
        names = some_of([f"{earlier.file} → {later.file}" for earlier, later, _ in guessed])
        yield Notice(f"Taken for the same document by its text, with its notes and metadata: {names}.")
    if succession.departed:
        names = some_of(sorted(entry.file for entry in succession.departed))
        yield Notice(f"No longer in its source, and so off the map: {names}.")


def missing_notices(workspace: Workspace) -> list[Notice]:
    """A notice for each source whose documents stay on the map although most of them are missing from it."""
    missing = Counter(one.source for one in workspace.origins.missing())
    said = "Most of the documents of {} are missing there ({:,}). They stay on the map."
    return [Notice(said.format(source, count), "missing", source=source) for source, count in missing.items()]


def _nothing_to_map(skipped: Sequence[Skipped], were_erased: bool) -> NothingToMap:
    if skipped:
        return NothingToMap(f"No document could be read. Skipped {some_of([f'{f} ({why})' for f, why in skipped])}.")
    if were_erased:
        return NothingToMap("All these documents were erased from the collection. Add others, or let them in again.")
    return NothingToMap("There are no documents to map. Give a folder of text, HTML, XML, PDF or Word files.")
