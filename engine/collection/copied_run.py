"""Taking in the documents of another workspace's run, as they are stored there. Their files need not exist any more."""

from engine.collection.arrivals import Arrivals
from engine.collection.succession import settle_succession
from engine.corpus.batches import Reading
from engine.corpus.files import SourceFile, as_text
from engine.corpus.records import to_record
from engine.errors import LexmapError
from engine.progress import Progress
from engine.workspace.state import State
from engine.workspace.workspace import Run, Workspace


def take_in_run(workspace: Workspace, run: Run, progress: Progress) -> None:
    """The run's workspace counts as a source with a file for each document, which is named by its id.

    So documents that an earlier call took from it leave again if this run lacks them.
    """
    giver, database, origins = run.workspace, workspace.database, workspace.origins
    if (source := giver.path.resolve()) == workspace.path.resolve():
        raise LexmapError("A workspace cannot take documents from itself. Give a new one, or use `lexmap runs --use`.")
    if workspace.documents.entries() and workspace.holds_vectors != giver.holds_vectors:
        raise LexmapError("A workspace holds either documents or SOMLib vectors. Give a new one.")
    wanted, known = set(run.space.documents), origins.files(as_text(source))
    new = sorted(id for id in wanted if id not in known or known[id].is_gone)
    with database.transaction():
        if giver.holds_vectors:
            database.set_state(State.GIVEN_TERMS, giver.database.state(State.GIVEN_TERMS))
        origins.record_listing(as_text(source), [], [file.id for id, file in known.items() if id not in wanted])
        arrivals = Arrivals(workspace)
        for done, id in enumerate(new):
            progress("Copying documents", done, len(new))
            record = to_record(giver.documents.load(id))._replace(id=id)
            file = SourceFile(id, source, str(record.length), record.length, ())
            arrivals.store(Reading(file, [record], [], True))
        workspace.documents.touch()
    settle_succession(workspace, may_shrink=[as_text(source)])
