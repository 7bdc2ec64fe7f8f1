"""A run's WordSOM, and the synonyms that are still to be decided on."""

import json

from engine.editing.working_copy import WorkingCopy, log_edit
from engine.ontology.concepts import name_key
from engine.ontology.synonyms import Suggestion, suggest
from engine.ontology.wordsom import WordMap, word_map
from engine.workspace.purged import Purged
from engine.workspace.workspace import Run, Workspace


def words(run: Run) -> WordMap:
    return run.memo("word map", lambda: word_map(run.space))


def suggestions(run: Run, copy: WorkingCopy, rejected: bool = False) -> list[Suggestion]:
    """Those that the working copy has not dealt with, and that nobody has rejected; or else those that somebody has."""
    space = run.space
    found = run.memo("suggestions", lambda: suggest(words(run), space.terms, space.first_concept))
    refused = set(map(tuple, run.workspace.database.rows("SELECT term, concept FROM rejected_synonyms")))
    settled = {name_key(entry) for row in copy.rows.values() for entry in row.synonyms}
    settled |= {name_key(row.name) for row in copy.rows.values() if not row.weight}
    return [
        suggestion
        for suggestion in found
        if (_pair(suggestion.term, suggestion.concept) in refused) == rejected
        and settled.isdisjoint(_pair(suggestion.term, suggestion.concept))
    ]


def reject(workspace: Workspace, term: str, concept: str, person: str = "") -> None:
    """It is a step for `working_copy.undo`, whose title leaves the terms out so that a purge need not look there."""
    with workspace.database.transaction():
        edit = log_edit(workspace, "rejecting a suggestion", person)
        workspace.database.write(
            "INSERT OR IGNORE INTO rejected_synonyms VALUES (?, ?, ?)", *_pair(term, concept), edit
        )


def offer_again(workspace: Workspace, term: str, concept: str) -> None:
    workspace.database.write("DELETE FROM rejected_synonyms WHERE (term, concept) = (?, ?)", *_pair(term, concept))


def stored_terms(workspace: Workspace) -> list[str]:
    return workspace.database.column("SELECT term FROM rejected_synonyms UNION SELECT concept FROM rejected_synonyms")


def forget(workspace: Workspace, purged: Purged) -> None:
    workspace.database.write(
        "DELETE FROM rejected_synonyms WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE value IN (term, concept))",
        json.dumps(list(map(name_key, purged.terms))),
    )


def _pair(term: str, concept: str) -> tuple[str, ...]:
    return tuple(sorted((name_key(term), name_key(concept))))
