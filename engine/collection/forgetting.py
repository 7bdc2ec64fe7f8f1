"""What a purge does about each table and each key of the state. A test fails for any that is not listed here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.annotations import searches, upkeep
from engine.collection import somlib_input
from engine.editing import synonym_review
from engine.evaluation import studies
from engine.translations import stored as translations
from engine.workspace import search_index
from engine.workspace.purged import Purged
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


class Forgetter(NamedTuple):
    """A function that deletes what some tables hold about purged documents."""

    forget: Callable[[Workspace, Purged], None]
    clears: tuple[str, ...]
    """What it clears: tables, as glob patterns, and keys of the table `state`."""
    is_peoples_work: bool = False
    """Whether it deletes what people wrote. If so, it is skipped when lexmap itself clears away unused versions."""
    terms: Callable[[Workspace], Iterable[str]] = lambda workspace: ()
    """The terms that it has copied from runs, which may have been deleted since."""


def _forget_documents(workspace: Workspace, purged: Purged) -> None:
    workspace.documents.delete(purged.documents)


FORGETTERS = (
    Forgetter(search_index.forget, ("search_*", "indexed")),
    Forgetter(studies.forget, ("study_items", "study_answers"), is_peoples_work=True),
    Forgetter(upkeep.follow_hierarchies, ()),
    Forgetter(upkeep.forget, ("remarks",), is_peoples_work=True, terms=upkeep.stored_terms),
    Forgetter(searches.forget, (), is_peoples_work=True, terms=searches.stored_terms),
    Forgetter(somlib_input.forget, (State.GIVEN_TERMS,)),
    Forgetter(synonym_review.forget, ("rejected_synonyms",), is_peoples_work=True, terms=synonym_review.stored_terms),
    Forgetter(translations.forget, (State.TRANSLATIONS,)),
    Forgetter(lambda workspace, _: workspace.label_table.sweep(), ("labels",)),
    Forgetter(
        _forget_documents,
        ("documents", "identities", "former_ids", "texts", "citations", "embeddings", "origins", "files"),
    ),
)
"""They run in this order in one transaction, after the runs have got their new arrays. The text goes last."""

HARMLESS = {
    "numbers, digests and addresses": (
        "state", "sqlite_sequence", "run_maps", "traces",
        State.CURRENT_RUN, State.REVISION, State.NEXT_KEY, State.LINKED_KEY,
        State.PENDING_UPLOAD, State.UNSCRUBBED, State.WORKING_COPY_BASE, State.HANDED_OVER, State.KEY, State.ADDRESS,
        State.MODEL,
    ),
    "only what people typed about other things": (
        "runs", "ontologies", "draft_rows", "draft_edits", "studies", "study_methods", "guests", State.NAME,
    ),
}  # fmt: skip
"""The tables and keys that a purge leaves alone, by what they hold."""
