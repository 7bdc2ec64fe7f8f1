"""Units whose title must first say what kind of text they hold, such as cover pages or quoted provisions."""

import numpy as np

from engine.arrays import Array, ratio
from engine.corpus.document import FORMAL_PARTS, PARTS, VOICES
from engine.labels.unit_labels import MIXED
from engine.som.maps import Map
from engine.vectors.asides import ASIDES, unit_asides
from engine.vectors.space import Space

KINDS = ASIDES | {MIXED: "Mixed", "rulings": "Rulings"}
"""Each kind with the words that open its titles."""
MOST = 0.65
"""A unit is of a kind if this share of its segments are."""
_FORMAL = FORMAL_PARTS + [PARTS.index(part) for part in ("title", "preamble", "notes")]


def set_aside(grid: Map, space: Space) -> list[str]:
    """For each unit of a top map, the key of `ASIDES` under which the point map has set it aside, or ""."""
    numbers = unit_asides(space.asides[grid.rows], grid.members, grid.units) * (not grid.path)
    return [("", *ASIDES)[number] for number in numbers.tolist()]


def by_structure(grid: Map, space: Space) -> list[str]:
    """For each unit, the kind that the parts and voices of its segments give it, or "".

    The finer maps of a unit that is set aside have none, since it goes without saying.
    """
    parts, voices = space.segments.parts[grid.rows], space.segments.voices[grid.rows]

    def mostly(flags: Array) -> Array:
        return ratio(np.bincount(grid.members, flags & (space.asides[grid.rows] == 0), grid.units), grid.sizes) >= MOST

    kinds = np.full(grid.units, "", object)
    kinds[mostly(parts == PARTS.index("operative"))] = "rulings"
    if grid.path:
        kinds[mostly(voices == VOICES.index("law"))] = "law"
        kinds[mostly(np.isin(parts, _FORMAL))] = "formalities"
    return kinds.tolist()
