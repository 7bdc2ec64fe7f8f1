"""A *work* is a document together with its language versions."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Array
from engine.translations import stored
from engine.translations.groups import groups_of
from engine.workspace.workspace import Workspace


def work_numbers(workspace: Workspace, ids: Sequence[str]) -> Array:
    """For each of these documents, the position in `ids` of the first of its language versions.

    For example, [0, 1, 0] says that the first and the third are translations of each other. This reads no text.
    """
    entries = list(map(workspace.documents.entries().__getitem__, ids))
    numbers, position = np.arange(len(ids), dtype=np.int32), {id: n for n, id in enumerate(ids)}
    if len({entry.language for entry in entries} - {""}) > 1:
        for group in groups_of(entries, stored.load(workspace).pairs_among(entries)):
            members = [position[entry.id] for entry in group]
            numbers[members] = min(members)
    return numbers
