"""Citations between documents."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.browsing.filters import Mask
from engine.browsing.units import unit_rows
from engine.corpus.jurisdictions.eu.celex import eurlex_url
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Authority:
    kind: str
    """"case" or "legislation"."""
    name: str
    celex: str
    count: int
    """Mentions in a document, or citing documents in a unit."""
    document: DocumentInfo | None
    """The run's own copy, if it has one."""
    url: str
    """On EUR-Lex."""


def cited_in(run: Run, entry: DocumentInfo) -> list[Authority]:
    """Most mentioned first. A judgment's own number is left out."""
    rows = run.workspace.database.rows(
        "SELECT kind, name, substr(target, 7), count(*) FROM citations WHERE document = ? AND target != 'celex:' || ? "
        "GROUP BY target ORDER BY count(*) DESC, min(start)",
        entry.key, entry.celex,
    )  # fmt: skip
    return [_authority(run, row, entry.language) for row in rows]


def cited_by(run: Run, entry: DocumentInfo) -> list[DocumentInfo]:
    """The run's documents that cite this one, newest first."""
    ids = run.workspace.database.column(
        "SELECT DISTINCT id FROM citations JOIN documents ON key = document WHERE target = 'celex:' || ?",
        _work(entry.celex),
    )
    citing = [run.entries[run.document_index[id]] for id in ids if id in run.document_index]
    others = (other for other in citing if _work(other.celex) != _work(entry.celex))
    return sorted(others, key=lambda other: other.when, reverse=True)


def most_cited(run: Run, path: str, mask: Mask = None, count: int = 8) -> list[Authority]:
    """What the unit's own passages cite, by the number of citing documents."""
    rows, segments = unit_rows(run, path, mask), run.space.segments
    keys = [run.entries[document].key for document in np.unique(segments.documents[rows])]
    cited = run.workspace.database.rows(
        "SELECT document + start, kind, name, substr(target, 7) FROM citations "
        "WHERE document IN (SELECT value FROM json_each(?))",
        json.dumps(keys),
    )
    holders = run.rows_at(np.array([row[0] for row in cited], np.int64))
    citing: dict[str, set[int]] = {}
    names = {}
    for index in np.flatnonzero(np.isin(holders, rows)).tolist():
        _, kind, name, celex = cited[index]
        document = int(segments.documents[holders[index]])
        if celex != run.entries[document].celex:
            citing.setdefault(celex, set()).add(document)
            names[celex] = kind, name
    leading = sorted(citing, key=lambda celex: (-len(citing[celex]), celex))[:count]
    return [_authority(run, (*names[celex], celex, len(citing[celex])), "en") for celex in leading]


def resolve(run: Run, celex: str, language: str = "") -> DocumentInfo | None:
    """The run's document with this CELEX number or a consolidation of it, in this language if there is a choice."""

    def collect() -> dict[str, list[DocumentInfo]]:
        works: dict[str, list[DocumentInfo]] = {}
        for entry in run.entries:
            works.setdefault(_work(entry.celex), []).append(entry)
        return works

    copies = run.memo("works", collect).get(celex, []) if celex else []
    return min(copies, key=lambda entry: (entry.language != language, entry.celex != celex), default=None)


def _work(celex: str) -> str:
    """The act that a consolidated text, such as 02016R0679-20160504, is a version of."""
    return "3" + celex[1:].partition("-")[0] if celex.startswith("0") else celex


def _authority(run: Run, row: Sequence, language: str) -> Authority:
    kind, name, celex, count = row
    return Authority(kind, name, celex, count, resolve(run, celex, language), eurlex_url(celex, language or "en"))
