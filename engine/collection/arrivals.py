"""Stores the documents that were read from a file. It chooses their ids, and keeps out those that were erased."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import PurePosixPath

from engine.corpus.batches import Reading
from engine.corpus.files import SourceFile, as_text
from engine.corpus.records import READER_VERSION, Record, possible_ids
from engine.versions.pairing import Evidence, pair
from engine.versions.traces import Trace, Traces, trace
from engine.versions.version import Version
from engine.workspace.origins import KnownFile
from engine.workspace.workspace import Workspace


class Arrivals:
    """Stores the files of one build. Create it after `Origins.record_listing` has marked the files that are gone."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._traces = Traces(workspace.traces.all())
        self._gone = {(PurePosixPath(known.file).name, known.stamp): known for known in workspace.origins.gone_files()}
        self.kept_out: dict[str, str] = {}
        """The file name of each erased document that came again, by the id with which the user can let it in."""

    def passes_over(self, file: SourceFile) -> bool:
        """Whether this file, unchanged, gave a document that was erased. If so it need not be read, and is noted."""
        if erased := self._traces.of_file(file.file, file.stamp):
            self.kept_out[erased.id] = file.file
        return erased is not None

    def store(self, reading: Reading) -> None:
        """Stores one file's documents. The caller must hold a transaction, and call `Documents.touch` afterwards."""
        workspace, origins, file = self._workspace, self._workspace.origins, reading.file
        known = origins.file(as_text(file.source), file.file)
        # If OCR failed on an unchanged file, the earlier reading is kept: it is at least as complete.
        is_no_better = not reading.is_whole and known and known.stamp == file.stamp and not known.is_gone
        if not reading.final or is_no_better:
            origins.record_skipped(as_text(file.source), file.file, reading.skipped)
            return
        known = known or self._gone.pop((PurePosixPath(file.file).name, file.stamp), None)
        before = workspace.documents.versions(origins.given_by(known.id)) if known else []
        origin = origins.record(as_text(file.source), file.file, file.stamp, reading.skipped, reading.is_whole)
        reread = _changed_by_reader(known, before, reading) if known else {}
        records = self._admitted(reading.documents, file.stamp, before, reread)
        if reading.documents and not records:
            origins.forget_if_idle(origin)  # The file's name may be as confidential as the erased text.

        own = {(version.text_hash, version.file): version.id for version in before}
        texts = Counter(version.text_hash for version in before) | Counter(r.text_hash for r in records)
        # Documents that the file gave before are stored first, so that a new one cannot take their ids.
        for record in sorted(records, key=lambda record: (record.text_hash, record.file) not in own):
            ids = chain(filter(None, [own.get((record.text_hash, record.file))]), possible_ids(record))
            id = next(id for id in ids if self._may_have(id, record, has_twin=texts[record.text_hash] > 1))
            key = workspace.documents.store(record._replace(id=id))
            if earlier := reread.get(record.file):
                workspace.documents.join(earlier.id, id)
                origins.hand_over(earlier.id, key)
            origins.give(origin, key)

    def _may_have(self, id: str, record: Record, has_twin: bool) -> bool:
        """Whether the record may take this id, which it may not if another document of the same text and name has it.

        That happens when a copy takes the name that a renamed file had, and when a row of a table moves to the place of
        another row with the same text.
        """
        workspace = self._workspace
        if (identity := workspace.identities.of(id)) is None:
            return True
        if has_twin and [version.stated for version in workspace.documents.versions([id])] != [record.stated]:
            return False
        return set(workspace.origins.found(identity)) <= {id}

    def _admitted(
        self, records: Sequence[Record], stamp: str, before: list[Version], reread: dict[str, Version]
    ) -> list[Record]:
        """Returns the records that may be stored, without those that match the trace of an erased document.

        A record that matches a stored, missing document at least as well is that document, and is admitted.
        """
        workspace = self._workspace
        fits: dict[Version, tuple[Trace, Evidence]] = {}
        for version in (Version.of(record) for record in records if record.file not in reread):
            if not (fit := self._traces.of_version(version, stamp)):
                continue
            if fit[0].is_lifted:
                workspace.traces.delete_lifted(fit[0].identity)
            elif version.id not in workspace.origins.found(workspace.identities.of(version.id) or version.id):
                fits[version] = fit
        if not fits:
            return list(records)
        # A stored document that resembles an erased one stays in the collection, even when it is edited or moved.
        moved = {id for version in fits for id in workspace.origins.missing_with_text(version.text_hash)}
        missing = list(dict.fromkeys([*before, *workspace.documents.versions(moved)]))
        for _, later, evidence in pair(missing, list(map(Version.of, records)), []):
            if later in fits and evidence >= fits[later][1]:
                del fits[later]
        for version, (erased, evidence) in fits.items():
            self._keep_out(version, stamp, erased, evidence)
        return [record for record in records if Version.of(record) not in fits]

    def _keep_out(self, version: Version, stamp: str, erased: Trace, evidence: Evidence) -> None:
        """Stores a trace for this version too, so that later builds skip its file and it can be let in on its own."""
        self.kept_out[version.id] = version.file
        own = trace(version, erased.identity if evidence.likeness == 1 else version.id, erased.rival, stamp)
        # A trace from format 1 has no wording and matches by name. Now that the text is known, that name is dropped,
        # so that it keeps no other document out.
        spent = [] if erased.wording else [erased._replace(name="")]
        self._workspace.traces.store([*spent, own if erased.name else own.of_text_alone()])


def _changed_by_reader(known: KnownFile, before: Sequence[Version], reading: Reading) -> dict[str, Version]:
    """Finds the documents whose text differs only because a newer reader has read the same, unchanged file.

    Returns the earlier version of each, by the document's name.
    """
    if known.stamp != reading.file.stamp or known.reader >= READER_VERSION:
        return {}
    old_texts, new_texts = {v.text_hash for v in before}, {record.text_hash for record in reading.documents}
    # The file may have moved, so documents are matched by what follows its name: "#3" for a row, or else "".
    earlier = {v.file.removeprefix(known.file): v for v in before if v.text_hash not in new_texts}
    changed = {r.file.removeprefix(reading.file.file): r for r in reading.documents if r.text_hash not in old_texts}
    return {changed[row].file: earlier[row] for row in changed.keys() & earlier.keys()}
