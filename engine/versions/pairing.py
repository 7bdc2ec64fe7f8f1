"""Decides which of the versions that arrive in a collection continue those that have left it.

The same text is the same document, whatever it is called. A changed text must be like the old one, and more like it
than like the other documents, because decisions and contracts that follow one template are much alike too.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.versions.neighbours import Neighbours
from engine.versions.shingles import likeness
from engine.versions.version import Version, contradict

LEAST_IF_EDITED = 0.25
"""The least likeness of two versions that have the same name."""
LEAST_IF_RENAMED = 0.5
"""The least likeness of two versions that have different names."""
SLIGHT_EDIT = 0.9
"""From this likeness on, two texts under one name are one document, however alike other documents are."""


class Evidence(NamedTuple):
    """What speaks for two texts being one document. The greater tuple is the stronger."""

    likeness: float
    same_name: bool

    @property
    def is_slight_edit(self) -> bool:
        return self.same_name and self.likeness >= SLIGHT_EDIT

    def suffices(self, rival: float = 0) -> bool:
        """`rival` is the likeness of the nearest text that is known to be another document."""
        if self.same_name:
            return self.likeness >= min(max(LEAST_IF_EDITED, rival), SLIGHT_EDIT)
        return self.likeness >= max(LEAST_IF_RENAMED, (1 + rival) / 2)


class Pair(NamedTuple):
    earlier: Version
    later: Version
    evidence: Evidence


def pair(leaving: Sequence[Version], arriving: Sequence[Version], staying: Sequence[Version]) -> list[Pair]:
    """No version is in two pairs. `staying` are the collection's other documents."""
    pairs = pair_same_texts(leaving, arriving, staying)
    taken = {version for found in pairs for version in found[:2]}
    left, arrived = ([version for version in side if version not in taken] for side in (leaving, arriving))
    if not left or not arrived:
        return pairs
    likely = []
    for found in sorted(_changed_texts(left, arrived), key=lambda found: found.evidence, reverse=True):
        if found.earlier not in taken and found.later not in taken:
            taken.update(found[:2])
            likely.append(found)
    return pairs + _unrivalled(likely, [*leaving, *staying])


def pair_same_texts(leaving: Sequence[Version], arriving: Sequence[Version], staying: Sequence[Version]) -> list[Pair]:
    """Among several with one text, such as the rows of a table that all say "Dismissed", names and cells decide."""
    holders = Counter(version.text_hash for version in (*leaving, *staying))
    keys: list[Callable[[Version], Hashable]] = [
        lambda version: (version.name, version.stated),
        lambda version: version.name,
        lambda version: version.name if version.columns else PurePosixPath(version.file).name,
        lambda version: version.name if version.columns and holders[version.text_hash] > 1 else None,
    ]
    pairs: dict[Version, Pair] = {}
    for key in keys:
        waiting: defaultdict[Hashable, deque[Version]] = defaultdict(deque)
        taken = {found.earlier for found in pairs.values()}
        for earlier in leaving:
            if earlier not in taken:
                waiting[earlier.text_hash, key(earlier)].append(earlier)
        for later in arriving:
            if later not in pairs and (queue := waiting.get((later.text_hash, key(later)))):
                earlier = queue.popleft()
                pairs[later] = Pair(earlier, later, Evidence(1, earlier.name == later.name))
    return list(pairs.values())


def _changed_texts(leaving: Sequence[Version], arriving: Sequence[Version]) -> Iterator[Pair]:
    """Every pair that is alike enough if no other document is."""
    neighbours, by_name = Neighbours(leaving), {version.name: version for version in leaving}
    for later in arriving:
        near = neighbours.of(shingles := later.shingles())
        if (namesake := by_name.get(later.name)) and namesake not in near:
            near[namesake] = likeness(shingles, namesake.shingles())
        for earlier, alike in near.items():
            evidence = Evidence(alike, earlier.name == later.name)
            # A slight edit may have corrected the case number itself.
            if evidence.suffices() and (evidence.is_slight_edit or not contradict(earlier.numbers, later.numbers)):
                yield Pair(earlier, later, evidence)


def _unrivalled(pairs: list[Pair], known: Sequence[Version]) -> list[Pair]:
    """Drops each pair whose later text is about as like another of the `known` documents."""
    doubtful = [found for found in pairs if not found.evidence.is_slight_edit]
    if not doubtful:
        return pairs
    # A rival has at least this likeness, which a text of a very different length cannot have.
    ratio = 0.8 * max(2 * min(found.evidence.likeness for found in doubtful) - 1, LEAST_IF_EDITED)
    lengths = [found.later.length for found in doubtful]
    shortest, longest = min(lengths) * ratio, max(lengths) / ratio
    neighbours = Neighbours([version for version in known if shortest <= version.length <= longest])
    rivalled = set()
    for earlier, later, evidence in doubtful:
        near = neighbours.of(later.shingles())
        rivals = [alike for other, alike in near.items() if other.text_hash != earlier.text_hash]
        if not evidence.suffices(max(rivals, default=0)) or _is_one_of_several(earlier, later, near):
            rivalled.add(later)
    return [found for found in pairs if found.later not in rivalled]


def _is_one_of_several(earlier: Version, later: Version, near: dict[Version, float]) -> bool:
    """Whether the two are rows that their cells tell apart, with a text that other rows have too."""
    is_common = any(other != earlier and other.text_hash == earlier.text_hash for other in near)
    return is_common and bool(later.columns) and earlier.name != later.name
