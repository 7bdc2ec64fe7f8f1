"""What a labeller says of one unit."""

from typing import NamedTuple

MIXED = "mixed"


class UnitLabels(NamedTuple):
    """Terms are columns of the space. This is stored as a JSON list, so add fields only at the end, with defaults."""

    title: int | None
    labels: list[int]
    second_title: int | None = None
    """For a unit with two subjects."""
    kind: str = ""
    """`MIXED` for a unit of leftovers, another key of `kinds.KINDS`, or ""."""
    region: int | None = None
    """On a top map, the number of its region."""
    region_title: list[int] | None = None
    region_has_more: bool = False
    """Whether much of the region is on something else than its title says."""

    @property
    def title_terms(self) -> list[int]:
        return [term for term in (self.title, self.second_title) if term is not None]
