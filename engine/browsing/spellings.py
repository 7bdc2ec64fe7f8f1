"""Spells a term in the language of the unit that it names.

Words of several languages may share a stem, as "arbitration" and "arbitrato" do. They are then one term, whose stored
spelling belongs to only one of the languages.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from engine.arrays import Array, evenly
from engine.browsing.highlights import term_marker
from engine.labels.unit_labels import UnitLabels
from engine.som.maps import Map
from engine.vectors.tokens import stem_patterns
from engine.workspace.workspace import Run

SAMPLE = 12
"""A spelling is looked for in so many segments."""

Speller = Callable[[int], str]


def spellers(run: Run, grid: Map, groups: Array, wanted: str) -> list[Speller]:
    """For each unit of one of the run's maps, a function that spells a term. `groups` is as for `Spoken.choose`."""
    if len(run.languages) < 2:
        return [run.space.terms.spellings.__getitem__] * grid.units
    known = _known(run)
    return [partial(_spelling, run, known, language) for language in _languages(run, grid, groups, wanted)]


def spell_ahead(run: Run, terms_of: Callable[[UnitLabels], Iterable[int]]) -> None:
    """Spells these terms of every unit in the hierarchy, with one pass over the matrix instead of one for each term."""
    known, codes = _known(run), run.languages
    if len(codes) < 2:
        return
    wanted: set[tuple[int, int]] = set()
    for path, grid in run.hierarchy.maps.items():
        languages = _languages(run, grid, np.arange(grid.units), run.language)
        for language, named in zip(languages, run.shown_labels(path), strict=True):
            wanted.update((language, term) for term in terms_of(named))
    foreign = []
    for language, term in sorted(wanted - known.keys()):
        if _may_be_foreign(run, codes, language, term):
            foreign.append((language, term))
        else:
            known[language, term] = run.space.terms.spellings[term]
    if foreign:
        columns = run.space.matrix[:, [term for _, term in foreign]].tocsc()
        for (language, term), rows in zip(foreign, np.split(columns.indices, columns.indptr[1:-1]), strict=True):
            known[language, term] = _as_written(run, language, term, rows)


def _known(run: Run) -> dict[tuple[int, int], str]:
    """The spellings that have been found, by language and term."""
    return run.memo("spellings by language", dict)


def _languages(run: Run, grid: Map, groups: Array, wanted: str) -> list[int]:
    number = run.languages.index(wanted) if wanted in run.languages else 0
    key = "languages of units", grid.path, groups.tobytes(), number
    return run.memo(key, lambda: run.spoken.choose(grid, groups, number).tolist())


def _spelling(run: Run, known: dict[tuple[int, int], str], language: int, term: int) -> str:
    if (language, term) not in known:
        if _may_be_foreign(run, run.languages, language, term):
            known[language, term] = _as_written(run, language, term, _rows_with(run, language, term))
        else:
            known[language, term] = run.space.terms.spellings[term]
    return known[language, term]


def _rows_with(run: Run, language: int, term: int) -> Array:
    """At least those rows of this language that have the term. For a rarer language, only its own are searched."""
    if not language:
        return run.space.column(term)[0]

    def own_part() -> tuple[Array, Array, Array]:
        rows = np.flatnonzero(run.spoken.of_rows == language)
        part = run.space.matrix[rows]
        return rows, part.indptr, part.indices

    rows, starts, terms = run.memo(("terms of language", language), own_part)
    return rows[starts.searchsorted(np.flatnonzero(terms == term), side="right") - 1]


def _may_be_foreign(run: Run, codes: list[str], language: int, term: int) -> bool:
    """Whether the stored spelling is likelier to come from another language. That is the first whose stems it gives."""
    terms, own = run.space.terms, codes[language]

    def fits(code: str) -> bool:
        return " ".join(stem_patterns([terms.spellings[term]], code, run.settings.stemming)[0]) == terms.keys[term]

    return term < run.space.first_concept and next(filter(fits, codes), own) != own


def _as_written(run: Run, language: int, term: int, rows: Array) -> str:
    """The commonest form of the term in those of its `rows` that have this language, unless any has the stored one."""
    segments, entries, code = run.space.segments, run.entries, run.languages[language]
    stored, mark = run.space.terms.spellings[term], term_marker(run, [term])
    rows = rows[run.spoken.of_rows[rows] == language]
    forms: list[str] = []
    for row in rows[evenly(len(rows), SAMPLE)].tolist():
        whole = run.workspace.documents.text(entries[segments.documents[row]].id)
        text = whole[segments.starts[row] : segments.ends[row]]
        found = [" ".join(text[start:end].split()) for start, end in mark(text, code)]
        if stored.lower() in map(str.lower, found):
            return stored
        forms += found
    counts = Counter(form.lower() for form in forms)
    # A word that also occurs in lower case has its capital from a heading, or from the start of a sentence.
    return max(forms, key=lambda form: (counts[form.lower()], form.islower(), not form.isupper(), form), default=stored)
