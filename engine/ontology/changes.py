"""What differs between two ontologies, and how two people's changes to one concept combine."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any

from engine.ontology.concepts import PART_PREFIX, Concept, Ontology, name_key

Change = tuple[Concept | None, Concept | None]
"""A row before and after; None where it does not exist."""
MOST_UNCOUNTED = 3
"""If more concepts than this are added, or removed, a summary starts with their number."""


def as_rows(ontology: Ontology) -> list[Concept]:
    """Lists the concepts, then a row "part:NAME" for each part weight."""
    parts = (Concept(PART_PREFIX + part, weight=weight) for part, weight in ontology.part_weights.items())
    return [*ontology.concepts, *parts]


def from_rows(rows: Iterable[Concept]) -> Ontology:
    rows = list(rows)
    parts = {row.name.removeprefix(PART_PREFIX): row.weight for row in rows if is_part(row)}
    return Ontology(tuple(row for row in rows if not is_part(row)), parts)


def is_part(row: Concept) -> bool:
    return row.name.startswith(PART_PREFIX)


def differences(before: Ontology, after: Ontology) -> list[Change]:
    """The rows that differ. Rows are paired by name, so their order does not count."""
    old, new = ({name_key(row.name): row for row in as_rows(ontology)} for ontology in (before, after))
    return [(old.get(key), new.get(key)) for key in new | old if old.get(key) != new.get(key)]


def summarise(changes: Sequence[Change]) -> list[str]:
    """Describes each change in a line, those to existing concepts first. Many additions or removals are counted."""
    counts = {"added": sum(old is None for old, _ in changes), "removed": sum(new is None for _, new in changes)}
    heads = [f"{count:,} concepts {verb}" for verb, count in counts.items() if count > MOST_UNCOUNTED]
    return [*heads, *map(describe, sorted(changes, key=lambda change: None in change))]


def describe(change: Change) -> str:
    old, new = change
    if new is None:
        return f"{old.name if old else ''}: removed"
    plain = old or Concept(new.name)
    said = [] if old else ["added"]
    if plain.name != new.name:
        said.append(f"was “{plain.name}”")
    if plain.weight != new.weight:
        said.append(f"weight {plain.weight:g} → {new.weight:g}" if new.weight else "ignored")
    for column in ("synonyms", "broader"):
        was, now = getattr(plain, column), getattr(new, column)
        entries = [f"+ {entry}" for entry in now if entry not in was] + [f"− {e}" for e in was if e not in now]
        if entries:
            said.append(f"{column} {' '.join(entries)}")
    if plain.rule != new.rule:
        said.append(f"rule {new.rule or 'removed'}")
    return f"{new.name}: {', '.join(said) or 'entries reordered'}"


def apply_change(row: Concept | None, change: Change) -> Concept | None:
    """Applies a change to a row that someone else may have changed too. Where the two clash, the row's value wins."""
    old, new = change
    if row == old:
        return new
    if row is None or new is None:
        return row
    old = old or Concept(row.name)
    names = [field.name for field in fields(Concept)]
    return Concept(*(combine(getattr(row, name), getattr(old, name), getattr(new, name)) for name in names))


def combine(value: Any, old: Any, new: Any) -> Any:
    """Merges the change from `old` to `new` into a cell that now holds `value` (a three-way merge).

    If both sides changed a single value, `value` stays. Lists never clash: they gain what either side added and lose
    what either removed.
    """
    if value == old:
        return new
    if not isinstance(value, tuple):
        return value
    return tuple(entry for entry in dict.fromkeys(value + new) if entry not in old or (entry in value and entry in new))
