"""Ontology files: tables, the paper's plain replace and weight lists, and SKOS."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from engine.errors import LexmapError
from engine.formats.encoding import decode
from engine.formats.tables import Table, is_total, read_sheets, write_table
from engine.ontology.cells import is_weight, join_list, naming, parse_weight, split_list, tidy
from engine.ontology.columns import HEADERS, find_columns
from engine.ontology.concepts import PART_PREFIX, Concept, Ontology, name_key
from engine.ontology.tables import concept_rows

MAX_FILE_BYTES = 250_000_000
FORMATS = {"csv": ".csv", "xlsx": ".xlsx", "ttl": ".ttl", "rdf": ".rdf", "replace": ".txt", "weights": ".txt"}
"""What `write_ontology` writes, with the file's suffix."""

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_SKOS_SUFFIXES = (".ttl", ".nt", ".n3", ".rdf", ".xml", ".owl", ".skos", ".jsonld", ".json")
_SKOS_START = re.compile(r'(?:\s|#.*)*+(?:@prefix|@base|PREFIX\s+\S*:|<[?!]|<\w+:|[\[\s]*\{\s*")')
_TABLE_HEADER = re.compile(r'^[ "]*concepts?[ "]*(?:[,;\t|](?![ "]*[\d.,]+\s*$)|$)', re.IGNORECASE)
_PAIR_SEPARATORS = tuple(map(re.compile, (r"\t+", r"->|=>|→", r"=", r";", r",(?!\d)|(?<!\d),")))


class _Entry(NamedTuple):
    """What one row or line says of a concept."""

    place: str
    concept: Concept
    weighted: bool = False


class OntologyFile(NamedTuple):
    """All that a file says. Its ontology may have `problems()`."""

    name: str
    ontology: Ontology
    weighted: set[str]
    """The `name_key` of each row whose weight the file states, be it 1."""
    left_out: list[str]
    """What the file holds beyond that, such as "the column “Notes”"."""
    places: dict[str, str]
    """Where the file has each row, by its name."""

    def checked(self) -> Ontology:
        """Returns the ontology, or refuses it if it cannot be applied."""
        if problems := self.ontology.problems():
            faulty, faults = next(iter(problems.items()))
            others = f" ({len(problems) - 1} more to mend after this one.)" if len(problems) > 1 else ""
            raise LexmapError(f"{self.name}, {self.places[faulty]}: {faults[0]}{others}")
        return self.ontology


def read_ontology(name: str, data: bytes, languages: Sequence[str] = ()) -> Ontology:
    """Reads an ontology in any format, and refuses one that has `problems()`."""
    return read_ontology_file(name, data, languages).checked()


def read_ontology_file(name: str, data: bytes, languages: Sequence[str] = ()) -> OntologyFile:
    """Of a multilingual SKOS file, only labels in `languages` are kept, if any are given."""
    if len(data) > MAX_FILE_BYTES:
        raise LexmapError(f"{name} is larger than {MAX_FILE_BYTES // 10**6} MB. Export only its labels and hierarchy.")
    suffix = PurePath(name).suffix.lower()
    left_out: list[str] = []
    text = "" if suffix in _TABLE_SUFFIXES + _SKOS_SUFFIXES else decode(data)
    if suffix in _SKOS_SUFFIXES or _SKOS_START.match(text[:4000]):
        from engine.ontology.skos import read_skos

        stated = read_skos(name, data, languages, left_out)
        entries = [_Entry(f'concept "{concept.name}"', concept, weighted) for concept, weighted in stated]
    elif suffix in _TABLE_SUFFIXES or data[:2] == b"PK" or any(map(_TABLE_HEADER.match, text.splitlines()[:10])):
        entries = list(_workbook_entries(name, data, left_out))
    else:
        entries = _list_entries(name, text)
    if not entries:
        raise LexmapError(f"{name} has no concepts. Give one on each row, or use SKOS concepts with a prefLabel.")
    return _assemble(name, entries, left_out)


def _workbook_entries(name: str, data: bytes, left_out: list[str]) -> Iterator[_Entry]:
    """Reads the sheet that looks most like an ontology, and the others that look like it."""
    sheets = read_sheets(name, data, [header for headers in HEADERS.values() for header in headers])
    columns = {title: find_columns(table.columns if table else []) for title, table in sheets.items()}
    fields = {title: sum(map(bool, found.values())) for title, found in columns.items() if found["concept"]}
    if not fields:
        raise LexmapError(f'{name} has no column "concept". Put that word above the names of the concepts.')
    usual = columns[max(fields, key=fields.__getitem__)]["concept"]
    for title, table in sheets.items():
        # A lone column such as "Name" may as well list the authors.
        if table and (fields.get(title, 0) > 1 or columns[title]["concept"] == usual):
            yield from _table_entries(name, table, left_out, f" of the sheet “{title}”" * (len(sheets) > 1))
        else:
            left_out.append(f"the sheet “{title}”")


def _table_entries(name: str, table: Table, left_out: list[str], where: str) -> Iterator[_Entry]:
    rows = list(concept_rows(table, left_out, where))
    known = {name_key(row.get("concept", "")) for _, row in rows}
    for number, row in rows:
        concept, synonyms, broader, weight, rule = (row.get(field, "") for field in HEADERS)
        place = f"row {number}{where}"
        parents = (tidy(broader),) if broader and name_key(broader) in known else split_list(broader)
        with naming(f"{name}, {place}"):
            if not concept:
                raise LexmapError("The concept has no name. Give it one or delete the row.")
            found = Concept(tidy(concept), split_list(synonyms), parents, parse_weight(weight), tidy(rule))
        yield _Entry(place, found, bool(weight))


def _list_entries(name: str, text: str) -> list[_Entry]:
    """Reads a plain list: as weights if any line ends in a number, else as replacements."""
    lines = enumerate((line.strip() for line in text.splitlines()), 1)
    pairs = [(f"line {number}", *_pair(line)) for number, line in lines if line and not line.startswith("#")]
    for place, left, right in pairs:
        if not left or not right:
            raise LexmapError(
                f'{name}, {place} is neither a replacement ("car -> motor vehicle") nor a weight ("privacy 2"). '
                'Correct it, or for a list of concepts put the word "concept" on the first line.'
            )
    if not any(is_weight(right) for _, _, right in pairs):
        return list(_replacements(name, pairs))
    entries = []
    for place, term, weight in pairs:
        with naming(f"{name}, {place}"):
            entries.append(_Entry(place, Concept(term, weight=parse_weight(weight)), weighted=True))
    return entries


def _pair(line: str) -> tuple[str, str]:
    """Splits a line into its two halves. Both are empty if it does not have exactly two."""
    separator = next((separator for separator in _PAIR_SEPARATORS if separator.search(line)), None)
    halves = separator.split(line) if separator else line.split()
    if not separator and is_weight(halves[-1]):
        halves = [" ".join(halves[:-1]).removesuffix(":"), halves[-1]]
    elif not separator and len(halves) == 1 and is_weight(line.rpartition(":")[2]):
        halves = line.rsplit(":", 1)
    left, right = (tidy(half).strip('"') for half in halves) if len(halves) == 2 else ("", "")
    return left, right


def _replacements(name: str, pairs: list[tuple[str, str, str]]) -> Iterator[_Entry]:
    """Follows chains: if a is replaced by b and b by c, both become synonyms of c."""
    onward = {name_key(source): target for _, source, target in pairs if name_key(source) != name_key(target)}
    for place, source, target in pairs:
        passed = set()
        while (key := name_key(target)) in onward:
            if key in passed:
                raise LexmapError(f'{name}, {place}: "{target}" ends up replaced by itself. Remove one replacement.')
            passed.add(key)
            target = onward[key]
        yield _Entry(place, Concept(target, (source,)))


def _assemble(name: str, entries: Iterable[_Entry], left_out: list[str]) -> OntologyFile:
    """Merges the entries of one concept, and creates missing broader concepts."""
    merged: dict[str, _Entry] = {}
    for entry in entries:
        key = name_key(entry.concept.name)
        key = re.sub(r"^part ?: ?", PART_PREFIX, key)
        with naming(f"{name}, {entry.place}"):
            merged[key] = _merge(merged[key], entry) if key in merged else entry
    weighted = {key for key, entry in merged.items() if entry.weighted}
    part_weights, places = {}, {}
    for key in [key for key in merged if key.startswith(PART_PREFIX)]:
        entry = merged.pop(key)
        part_weights[key.removeprefix(PART_PREFIX)], places[key] = entry.concept.weight, entry.place
    for entry in list(merged.values()):
        for broader in entry.concept.broader:
            merged.setdefault(name_key(broader), _Entry(entry.place, Concept(broader)))
    concepts = []
    for place, concept, _ in merged.values():
        places[concept.name] = place
        parents = dict.fromkeys(merged[name_key(broader)].concept.name for broader in concept.broader)
        synonyms = dict.fromkeys(synonym for synonym in concept.synonyms if synonym != concept.name)
        concepts.append(Concept(concept.name, tuple(synonyms), tuple(parents), concept.weight, concept.rule))
    return OntologyFile(name, Ontology(tuple(concepts), part_weights), weighted, left_out, places)


def _merge(first: _Entry, second: _Entry) -> _Entry:
    a, b = first.concept, second.concept
    if (first.weighted and second.weighted and a.weight != b.weight) or (a.rule and b.rule and a.rule != b.rule):
        raise LexmapError(f'"{b.name}" has another weight or rule in {first.place}. Keep one of them.')
    weight = a.weight if first.weighted else b.weight
    both = replace(a, synonyms=a.synonyms + b.synonyms, broader=a.broader + b.broader, weight=weight)
    return _Entry(first.place, replace(both, rule=a.rule or b.rule), first.weighted or second.weighted)


def write_ontology(ontology: Ontology, format: str) -> bytes:
    """Writes one of `FORMATS`. A replace list holds only the synonyms, and a weight list only the weights."""
    parts = [Concept(PART_PREFIX + part, weight=weight) for part, weight in ontology.part_weights.items()]
    concepts = [*ontology.concepts, *parts]
    if format in ("csv", "xlsx"):
        return write_table(list(HEADERS), map(_as_row, concepts), format)
    if format in ("ttl", "rdf"):
        from engine.ontology.skos import write_skos

        return write_skos(ontology, format)
    if format == "replace":
        return "".join(f"{tidy(synonym)}\t{tidy(c.name)}\n" for c in concepts for synonym in c.synonyms).encode()
    if format == "weights":
        return "".join(f"{tidy(c.name)}\t{c.weight:.15g}\n" for c in concepts).encode()
    raise LexmapError(f'An ontology cannot be written as "{format}". Use one of: {", ".join(FORMATS)}.')


def _as_row(concept: Concept) -> list[str | float]:
    """A concept called "Total" gets its own name as a synonym, which reading drops, so as not to pass for sums."""
    synonyms = concept.synonyms or (concept.name,) * is_total({"concept": concept.name})
    return [concept.name, join_list(synonyms), join_list(concept.broader), concept.weight, concept.rule]
