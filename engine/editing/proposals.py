"""Concepts to start an ontology with, taken from the titles of a run's map."""

from typing import NamedTuple

from engine.arrays import column_counts
from engine.browsing.units import capitalised
from engine.editing.working_copy import WorkingCopy
from engine.ontology.concepts import name_key
from engine.workspace.workspace import Run

MOST_PROPOSALS = 24


class Proposal(NamedTuple):
    name: str
    segments: int
    """The number of segments that contain it."""


def proposals(run: Run, copy: WorkingCopy) -> list[Proposal]:
    """The terms that title the top units, and then those of the layer below, of larger units first.

    Units that are mixed or set aside give none. What the working copy has already, also as a synonym, is left out.
    """
    known = {name_key(entry) for row in copy.rows.values() for entry in (row.name, *row.synonyms)}
    titles = run.memo("proposals", lambda: _from_titles(run))
    return [proposal for proposal in titles if name_key(proposal.name) not in known]


def _from_titles(run: Run) -> list[Proposal]:
    top, spellings, frequencies = run.hierarchy.top, run.space.terms.spellings, column_counts(run.space.matrix)
    on_top = sorted(enumerate(run.labels(())), key=lambda pair: -top.sizes[pair[0]])
    terms = [term for _, unit in on_top if not unit.kind for term in unit.title_terms]
    for number, unit in on_top:
        if len(terms) < MOST_PROPOSALS and not unit.kind and (path := top.unit_path(number)) in run.hierarchy.maps:
            terms += [term for finer in run.labels(path) if not finer.kind for term in finer.title_terms]
    by_name = {name_key(spellings[term]): term for term in terms}
    return [Proposal(capitalised(spellings[t]), int(frequencies[t])) for t in by_name.values()][:MOST_PROPOSALS]
