"""Counts of what differs between two runs, and their wording."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Tally:
    """What differs on one map, or on several together. A passage that moved counts once, on the highest layer."""

    moved: int = 0
    """Passages that are in another unit than their unit's counterpart."""
    added: int = 0
    """Passages that only the later run has; `removed`, only the earlier one. Both are counted on the top map."""
    removed: int = 0
    retitled: int = 0
    new_units: int = 0
    dissolved_units: int = 0
    new_maps: int = 0
    lost_maps: int = 0
    renamed_regions: int = 0
    displaced: int = 0
    """Units that lie elsewhere on their map."""
    relabelled: int = 0
    """Units that gained or lost a leading label."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def phrases(self) -> list[str]:
        """One for each kind of difference that there is, the weightiest first, such as "7 passages moved"."""
        return [
            f"{number:,} {noun}{'s' * (number > 1)} {verb}"
            for name, (noun, verb) in _WORDING.items()
            if (number := getattr(self, name))
        ]


_WORDING = {
    "moved": ("passage", "moved"),
    "added": ("passage", "added"),
    "removed": ("passage", "removed"),
    "retitled": ("unit", "retitled"),
    "new_maps": ("finer map", "added"),
    "lost_maps": ("finer map", "removed"),
    "new_units": ("unit", "added"),
    "dissolved_units": ("unit", "dissolved"),
    "renamed_regions": ("region", "renamed"),
    "displaced": ("unit", "in another place"),
    "relabelled": ("unit", "with other labels"),
}
