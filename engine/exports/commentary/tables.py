"""The back of the book: tables of cases, legislation and other documents, and the index of points."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.crossing import subject_rows
from engine.browsing.gaps import is_decision
from engine.browsing.mentions import Linker, Mention
from engine.browsing.passages import Passage
from engine.browsing.quotations import cite_document
from engine.browsing.statements import own_rows
from engine.browsing.units import Unit, show, unit_rows
from engine.exports.commentary.outline import Section, holders, walk
from engine.languages.words import fold
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

CASES, LEGISLATION, DOCUMENTS = "Table of cases", "Table of legislation", "Table of documents"
OTHER_CASES = "Other cases cited in quotations"
"""Those that the collection lacks. Often only their numbers are known."""
MOST_REFERENCES = 5
"""An entry of the index refers to at most this many sections that do not quote it."""
LEAST_DOCUMENTS = 2
"""It refers to such a section only if the point arises there in this many documents."""
_ACT_TYPES = ("regulation", "directive", "decision", "recommendation", "statute")

References = dict[Section, bool]
"""The sections that an entry refers to, each with whether it has a quotation of it."""


class IndexEntry(NamedTuple):
    head: str
    below: str
    """The rest of a title such as "Dividends; Withholding tax", or ""."""
    references: References


def tables_of_authorities(run: Run, chapters: Sequence[Section]) -> dict[str, list[tuple[str, References]]]:
    """By its title, each table that has entries: all that the book lists or quotes, and that its quotations cite."""
    titles = CASES, OTHER_CASES, LEGISLATION, DOCUMENTS
    tables: dict[str, dict[str, References]] = {title: defaultdict(dict) for title in titles}

    def add(table: str, name: str, section: Section, is_quoted: bool = False) -> None:
        tables[table][name][section] = is_quoted or tables[table][name].get(section, False)

    def add_document(entry: DocumentInfo, section: Section, is_quoted: bool = False) -> None:
        is_act = entry.celex or entry.metadata.get("type") in _ACT_TYPES
        table = CASES if is_decision(entry) else LEGISLATION if is_act else DOCUMENTS
        add(table, cite_document(run, entry), section, is_quoted)

    sections = list(walk(chapters))
    quoted = {section: list(_quoted_in(section)) for section in sections}
    citing = {passage.document.id for own in quoted.values() for passage in own}
    linker = Linker(run, [entry for entry in run.entries if entry.id in citing], "en")
    by_document: dict[int, list[Mention]] = defaultdict(list)
    for mention in linker.mentions:
        by_document[mention.document].append(mention)
    names = {act.target: act.name for section in sections for act in section.legislation}
    for section in sections:
        for listed in section.documents:
            add_document(run.entries[listed.standing.document], section)
        for act in section.legislation:
            add_document(act.document, section) if act.document else add(LEGISLATION, act.name, section)
        for passage in quoted[section]:
            add_document(passage.document, section, is_quoted=True)
            for mention in by_document[passage.document.key]:
                if not passage.start <= mention.citation.start < passage.end or linker.is_own(mention):
                    continue
                citation = linker.first_of(mention.citation)
                if held := linker.document(citation):
                    add_document(held, section)
                else:
                    table = LEGISLATION if citation.kind == "legislation" else OTHER_CASES
                    add(table, names.setdefault(citation.target, citation.name), section)
    return {title: sorted(own.items(), key=lambda entry: _order(entry[0])) for title, own in tables.items() if own}


def index(run: Run, points: Run, chapters: Sequence[Section]) -> list[IndexEntry]:
    """The two top layers of the point map from A to Z, each point with the sections in which it arises most."""
    sections, positions = holders(run, chapters)
    if run.settings.map == "subjects":
        rows = subject_rows(points, run)
        positions = np.where(rows >= 0, positions[rows], -1)
    quoting: dict[int, list[Section]] = defaultdict(list)
    for section in sections:
        for passage in section.quotations:
            quoting[int(points.rows_at(np.array([passage.document.key + passage.start]))[0])].append(section)
    quoted_rows = np.array(list(quoting), np.int64)
    entries: dict[tuple[str, str], References] = defaultdict(dict)
    for point in _points(points):
        rows = unit_rows(points, point.path, own_rows(points) & (positions >= 0))
        head, _, below = point.title.partition("; ")
        references = entries[head, below]
        for position in _commonest(positions[rows], points.space.segments.documents[rows]):
            references.setdefault(sections[position], False)
        references |= {one: True for row in quoted_rows[np.isin(quoted_rows, rows)].tolist() for one in quoting[row]}
    found = [IndexEntry(*title, references) for title, references in entries.items() if references]
    return sorted(found, key=lambda entry: (_order(entry.head), entry.head, _order(entry.below)))


def _quoted_in(section: Section) -> Iterator[Passage]:
    yield from section.quotations
    for note in section.notes:
        yield from note.passages


def _points(points: Run) -> list[Unit]:
    tops = [unit for unit in show(points) if not unit.is_aside]
    finer = [unit for top in tops if top.has_map for unit in show(points, top.path)]
    return [unit for unit in (*tops, *finer) if unit.title and not unit.kind]


def _commonest(positions: Array, documents: Array) -> list[int]:
    """The positions that go with the most documents."""
    distinct = np.unique(positions.astype(np.int64) << 32 | documents) >> 32
    found, counts = np.unique(distinct, return_counts=True)
    order = np.argsort(-counts, kind="stable")[:MOST_REFERENCES]
    return found[order[counts[order] >= LEAST_DOCUMENTS]].tolist()


def _order(name: str) -> list[str]:
    """Alphabetical, with 9 before 10 and without regard to marks."""
    return [word.zfill(12) if word.isdecimal() else word for word in re.findall(r"\d+|[^\W\d]+", fold(name))]
