"""Editing an ontology as numbered rows.

A cell that cannot be parsed is refused at once. Other faults, such as an unknown broader concept, are accepted here and
reported by `Ontology.problems`.
"""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from engine.errors import LexmapError
from engine.ontology.cells import join_list, naming, parse_weight, split_list, tidy
from engine.ontology.changes import Change, apply_change, as_rows, combine, is_part
from engine.ontology.concepts import MAX_WEIGHT, PART_PREFIX, REMEMBERED, Concept, Ontology, name_key
from engine.ontology.rules import names_in_rule, rename_in_rule
from engine.ontology.tables import concept_rows, pasted_table

COLUMNS = {"concept": "name", "synonyms": "synonyms", "broader": "broader", "weight": "weight", "rule": "rule"}
"""The field of `Concept` that each column shows."""
BOOST = 2


@lru_cache(maxsize=REMEMBERED)
def cells(row: Concept) -> Mapping[str, str]:
    """A row's cells as text, in the form that `OntologyEditor.set_cell` reads."""
    texts = (row.name, join_list(row.synonyms), join_list(row.broader), f"{row.weight:.15g}", row.rule)
    return dict(zip(COLUMNS, texts, strict=True))


class OntologyEditor:
    """Changes a copy of the rows in memory. The caller reads `rows` afterwards and stores what differs."""

    def __init__(self, rows: Mapping[int, Concept], last_id: int = 0) -> None:
        self.rows = dict(rows)
        self.left_out: list[str] = []
        """What `paste` has passed over."""
        self._last_id = max(last_id, *rows, 0)
        self._ids = {name_key(row.name): id for id, row in rows.items()}

    def find(self, name: str) -> int | None:
        return self._ids.get(name_key(name))

    def put(self, id: int, row: Concept | None) -> None:
        """Sets the row with this id, or removes it if `row` is None."""
        if row and self.find(row.name) not in (None, id):
            raise LexmapError(f"There is a concept “{row.name}” already. Merge the two, or choose another name.")
        if old := self.rows.get(id):
            del self._ids[name_key(old.name)]
        if row:
            self.rows[id], self._ids[name_key(row.name)] = row, id
        else:
            self.rows.pop(id, None)

    def add(self, name: str) -> int:
        """Returns the id of the row with this name, which is created if there is none."""
        name = _name(name)
        if (id := self.find(name)) is None:
            id = self._last_id = self._last_id + 1
            self.put(id, Concept(name))
        return id

    def set_cell(self, id: int, column: str, text: str, seen: str | None = None) -> None:
        """Sets a cell from typed text.

        `seen` is the text that the user typed over. If someone else has changed the cell since, lists are merged, and
        any other value is refused.
        """
        row, field = self._row(id), COLUMNS[column]
        value = self._read(column, text)
        if is_part(row) and column not in ("concept", "weight") and value:
            raise LexmapError(f"“{row.name}” weights a part of the documents, so it takes only a weight.")
        if seen is not None:
            wanted, value = value, combine(getattr(row, field), self._read(column, seen), value)
            if value != wanted and not isinstance(value, tuple):
                raise LexmapError(
                    f"Someone has just set the {column} of “{row.name}” to “{cells(row)[column]}”. "
                    f"Type “{tidy(text)}” again to replace that."
                )
        self.put(id, replace(row, **{field: value}))
        if column == "concept":
            self._follow_names({name_key(row.name): value})

    def delete(self, ids: Iterable[int]) -> None:
        gone = {id: self.rows[id] for id in ids if id in self.rows}
        for id in gone:
            self.put(id, None)
        self._follow_names({name_key(row.name): "" for row in gone.values()})

    def naming_in_rules(self, ids: Iterable[int]) -> list[str]:
        """The names of the other concepts whose rules name any of these."""
        chosen = {id: name_key(self.rows[id].name) for id in ids if id in self.rows}
        keys = set(chosen.values())
        others = (row for id, row in self.rows.items() if row.rule and id not in chosen)
        return [row.name for row in others if not keys.isdisjoint(map(name_key, names_in_rule(row.rule)))]

    def boost(self, term: str) -> Concept:
        """Doubles the weight of the term, or of the concept that it is a synonym of."""
        id = self._concept_with(term) or self.add(term)
        self.put(id, replace(self.rows[id], weight=min(BOOST * (self.rows[id].weight or 1), MAX_WEIGHT)))
        return self.rows[id]

    def ignore(self, term: str) -> None:
        """Gives a term the weight 0. If it was a synonym, it leaves its concept, whose weight stays."""
        self._drop_synonyms([term])
        id = self.add(term)
        self.put(id, replace(self.rows[id], weight=0.0))

    def merge(self, terms: Sequence[str], into: str) -> Concept:
        """Makes the terms synonyms of `into`.

        One that was a concept hands over its synonyms, links, rule and weight.
        """
        id = self._concept_with(into) or self.add(into)
        row = self.rows[id]
        terms = [_name(term) for term in terms if name_key(term) != name_key(row.name)]
        for term in terms:
            if (other := self.find(term)) is None:
                other_row = Concept(term)
            else:
                other_row = self.rows[other]
                self.put(other, None)
            if is_part(row) or is_part(other_row) or (row.rule and other_row.rule):
                raise LexmapError("Parts, and two concepts that both have rules, cannot be merged. Choose others.")
            synonyms, broader = (*row.synonyms, other_row.name, *other_row.synonyms), row.broader + other_row.broader
            weight = other_row.weight if row.weight == 1 and other_row.weight else row.weight
            row = Concept(row.name, _distinct(synonyms), _distinct(broader), weight, row.rule or other_row.rule)
        self._drop_synonyms(terms)
        self.put(id, row)
        self._follow_names({name_key(term): row.name for term in (*terms, row.name)})
        return self.rows[id]

    def absorb(self, ontology: Ontology, weighted: Container[str] = ()) -> None:
        """Adds another ontology's concepts. One that exists gains its synonyms and links, and any weight or rule.

        A weight of 1 counts as none, unless the concept's `name_key` is among the `weighted`.
        """
        for new in as_rows(ontology):
            id = self.add(new.name)
            row = self.rows[id]
            synonyms, broader = _distinct(row.synonyms + new.synonyms), _distinct(row.broader + new.broader)
            weight = new.weight if new.weight != 1 or name_key(new.name) in weighted else row.weight
            self.put(id, Concept(row.name, synonyms, broader, weight, new.rule or row.rule))

    def apply(self, changes: Iterable[Change]) -> None:
        """Applies changes that were made to another copy of the ontology. Rows are matched by name."""
        for old, new in changes:
            name = (new or old or Concept("")).name
            id = self.find(name)
            if (row := apply_change(self.rows.get(id or 0), (old, new))) or id:
                self.put(id or self.add(name), row)

    def paste(self, lines: Sequence[Sequence[str]], column: str, ids: Sequence[int] = ()) -> list[int]:
        """Pastes rows of cells, starting at `column`.

        In the column "concept", each line names its row, which is added if need be, and the ids of those rows are
        returned. In any other column the lines fill the rows `ids`.
        """
        if column == "concept":
            return self._paste_concepts(lines)
        if len(lines) > len(ids):
            raise LexmapError("The pasted cells run past the last row. Paste them higher up, or with their concepts.")
        columns = list(COLUMNS)[list(COLUMNS).index(column) :]
        if any(text.strip() for line in lines for text in line[len(columns) :]):
            self.left_out.append("the cells beyond the last column")
        for id, line in zip(ids, lines, strict=False):
            for name, text in zip(columns, line, strict=False):
                self.set_cell(id, name, text)
        return []

    def _paste_concepts(self, lines: Sequence[Sequence[str]]) -> list[int]:
        rows = dict(concept_rows(pasted_table(lines, self.left_out), self.left_out))
        ids = {}
        # All names come first, so that a cell can refer to a concept further down.
        for number, row in rows.items():
            with naming(f"Row {number}"):
                ids[number] = self.add(row.pop("concept", ""))
        for number, row in rows.items():
            with naming(f"Row {number}"):
                for column, text in row.items():
                    self.set_cell(ids[number], column, text)
        return list(ids.values())

    def _row(self, id: int) -> Concept:
        if id not in self.rows:
            raise LexmapError("Someone has just removed that concept. Add it again if you need it.")
        return self.rows[id]

    def _read(self, column: str, text: str) -> Any:
        if column == "concept":
            return _name(text)
        if column == "weight":
            return parse_weight(text)
        if column == "rule":
            return tidy(text)
        return (tidy(text),) if column == "broader" and self.find(text) else split_list(text)

    def _concept_with(self, term: str) -> int | None:
        """The id of the concept that has this term as its name or, failing that, as a synonym."""
        key = name_key(term)
        having = (id for id, row in self.rows.items() if key in map(name_key, row.synonyms))
        return self.find(term) or next(having, None)

    def _drop_synonyms(self, terms: Sequence[str]) -> None:
        """Removes these terms from every concept's synonyms."""
        keys = set(map(name_key, terms))
        for id, row in self.rows.items():
            if not keys.isdisjoint(map(name_key, row.synonyms)):
                self.rows[id] = replace(row, synonyms=tuple(s for s in row.synonyms if name_key(s) not in keys))

    def _follow_names(self, names: Mapping[str, str]) -> None:
        """Updates links to broader concepts, and rules, by {old name's key: new name}.

        An empty new name drops the link, and leaves rules as they are.
        """
        for id, row in self.rows.items():
            if not names.keys().isdisjoint(map(name_key, row.broader)):
                broader = (names.get(name_key(name), name) for name in row.broader)
                row = replace(row, broader=_distinct(name for name in broader if name not in ("", row.name)))
            if row.rule:
                row = replace(row, rule=rename_in_rule(row.rule, partial(_renamed, names, row.name)))
            self.rows[id] = row


def _renamed(names: Mapping[str, str], own_name: str, name: str) -> str:
    """A rule's term stays if it would become the name of the rule's own concept, since then it is meant as a word."""
    new = names.get(name_key(name))
    return new if new and new != own_name and name_key(new) != name_key(name) else name


def _name(text: str) -> str:
    if not (name := tidy(text)):
        raise LexmapError("A concept needs a name. Type one, or remove the row.")
    part = re.fullmatch(r"part ?: ?(.*)", name.lower())
    return PART_PREFIX + part[1] if part else name


def _distinct(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entries))
