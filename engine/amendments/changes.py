"""Says what happened to each provision, once the provisions of two versions are paired."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.amendments.footnotes import without_marks
from engine.amendments.order import Pairs, unmoved
from engine.amendments.provisions import Provision
from engine.amendments.redline import Piece, has_same_words, is_same_text, mark_changes
from engine.amendments.relation import Relation

AMENDED, INSERTED, REPEALED, RENUMBERED, MOVED = "amended", "inserted", "repealed", "renumbered", "moved"
RESTYLED = "restyled"
"""The words are the same, and punctuation, capitals or the spaces within words are not."""
DIFFERS, ONLY_A, ONLY_B = "differs", "only_a", "only_b"
"""These take the place of amended, repealed and inserted for a heading or a title, and in unrelated documents."""

_FRONT_MATTER = ("title", "preamble", "recitals")
"""Formats put these parts in different places, so that their place says nothing."""
_LONG_PREAMBLE = 2000
"""In characters."""


@dataclass(frozen=True, eq=False)
class Change:
    """A provision in both versions, or in one. An unchanged one has no `kinds`."""

    old: Provision | None
    new: Provision | None
    kinds: tuple[str, ...]
    """Such as ("amended", "renumbered")."""
    old_index: int | None
    """Where `old` stands among the provisions of the earlier version."""

    @property
    def provision(self) -> Provision:
        """The later version, unless only the earlier one is in force."""
        one = self.old if self.old and (not self.new or REPEALED in self.kinds) else self.new
        assert one is not None
        return one

    @cached_property
    def redline(self) -> list[Piece]:
        """The whole text, with what was deleted and inserted. A label that only looks different is not marked."""
        if not self.old or not self.new:
            return [Piece(self.provision.whole_text, "deleted" if self.old else "inserted")]
        if self.old.number_key == self.new.number_key or not (self.old.label or self.new.label):
            label = [Piece(self.new.label or self.old.label)]
        else:
            label = mark_changes(self.old.label, self.new.label)
        has_same_text = set(self.kinds) <= {RENUMBERED, MOVED}
        text = [Piece(self.new.text)] if has_same_text else mark_changes(self.old.text, self.new.text)
        return [piece for piece in (*label, *text) if piece.text]

    @property
    def has_two_numbers(self) -> bool:
        """Whether both documents have the provision, under different numbers."""
        return bool(self.old and self.new and self.old.number and self.old.number_key != self.new.number_key)

    def both_names(self, old: str, new: str, is_plural: bool = False) -> str:
        """Such as "Art. 22a (was Art. 23)". Where nothing was renumbered, as in two contracts, "cl. 3 ↔ cl. 5"."""
        return f"{new} ({'were' if is_plural else 'was'} {old})" if RENUMBERED in self.kinds else f"{old} ↔ {new}"

    @property
    def caption(self) -> str:
        """Such as "Art. 5", or `both_names`."""
        if self.old and self.new and self.has_two_numbers:
            return self.both_names(self.old.name, self.new.name)
        if self.provision.group == "heading":
            return "Heading"
        name = self.provision.name
        return name[0].upper() + name[1:] if self.provision.group == "other" else name

    @property
    def has_heading_line(self) -> bool:
        """Whether the redline's first paragraph is a heading in both versions."""
        sides = [one for one in (self.old, self.new) if one]
        return all(one.has_heading_line and bool(one.heading) == bool(sides[0].heading) for one in sides)

    @property
    def is_omitted(self) -> bool:
        """Whether it is a long preamble that one version lacks, as a consolidated act often does."""
        one = self.provision
        is_preamble = one.group == "other" and one.part in ("preamble", "recitals")
        return is_preamble and not (self.old and self.new) and len(one.text) > _LONG_PREAMBLE


def list_changes(old: Sequence[Provision], new: Sequence[Provision], pairs: Pairs, relation: Relation) -> list[Change]:
    """In the order of the later version. What only the earlier one has stands where it stood."""
    in_place = unmoved(old, new, pairs)
    dropped_after, last = defaultdict(list), -1
    for a, provision in enumerate(old):
        if a in in_place:
            last = pairs[a]
        elif a not in pairs:
            dropped_after[last].append(Change(provision, None, _kinds(provision, None, False, relation), a))
    earlier = {b: a for a, b in pairs.items()}
    changes = dropped_after[-1]
    for b, provision in enumerate(new):
        before = old[earlier[b]] if b in earlier else None
        has_moved = b in earlier and earlier[b] not in in_place
        kinds = _kinds(before, provision, has_moved, relation)
        changes += [Change(before, provision, kinds, earlier.get(b)), *dropped_after[b]]
    return changes


def _kinds(old: Provision | None, new: Provision | None, has_moved: bool, relation: Relation) -> tuple[str, ...]:
    was, stands = (relation == "versions" and one is not None and one.is_operative for one in (old, new))
    if was != stands:
        return (REPEALED if was else INSERTED,)
    if old is None or new is None:
        return (ONLY_B if old is None else ONLY_A,)
    if relation == "translations":
        return ()
    old_text, new_text = without_marks(old.text, new.text), without_marks(new.text, old.text)
    is_reworded = not has_same_words(old_text, new_text)
    is_restyled = not is_reworded and not is_same_text(old_text, new_text)
    found = {
        AMENDED if stands else DIFFERS: is_reworded,
        RENUMBERED: stands and bool(old.number and new.number) and old.number_key != new.number_key,
        MOVED: has_moved and relation == "versions" and (stands or new.part not in _FRONT_MATTER),
        # Formats differ most in how they print a heading.
        RESTYLED: is_restyled and new.group != "heading",
    }
    return tuple(kind for kind, holds in found.items() if holds)
