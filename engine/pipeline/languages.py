"""Which languages a collection has, and by which model its maps ignore them."""

from collections import Counter

import numpy as np

from engine.arrays import Array
from engine.pipeline.meaning import model_of
from engine.workspace.workspace import Run, Workspace


def languages_of(workspace: Workspace, documents: list[str]) -> tuple[list[str], Array]:
    """The documents' languages, that with the most text first, and each document's position among them.

    The others are joined to the first, so it is text that counts here, and not documents as in `Run.languages`.
    A document whose language is unknown counts with the first.
    """
    entries = workspace.documents.entries()
    lengths: Counter[str] = Counter()
    for id in documents:
        lengths[entries[id].language] += entries[id].length
    names = [name for name, _ in lengths.most_common() if name]
    return names, np.array([names.index(own) if (own := entries[id].language) else 0 for id in documents])


def unjoined(run: Run, documents: list[str]) -> list[str]:
    """The languages of these documents that the run's map has not joined."""
    return [name for name in languages_of(run.workspace, documents)[0] if name not in run.space.languages]


def joining_model(workspace: Workspace, documents: list[str], parent: Run | None) -> str:
    """The workspace's model if there are languages to join. A map that has joined some stays so when they leave."""
    if not (model := model_of(workspace)):
        return ""
    is_kept = parent and parent.space.model == model.name
    return model.name if is_kept or len(languages_of(workspace, documents)[0]) > 1 else ""
