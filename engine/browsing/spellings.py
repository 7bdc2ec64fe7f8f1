"""Spells a term in the language of the unit that it names.

Words of several languages may share a stem, as "arbitration" and "arbitrato" do. They are then one term, whose stored
spelling belongs to only one of the languages.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.arrays import Array, evenly
from engine.browsing.highlights import term_marker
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
    number = run.languages.index(wanted) if wanted in run.languages else 0
    known: dict[tuple[int, int], str] = run.memo("spellings by language", dict)
    key = "languages of units", grid.path, groups.tobytes(), number
    chosen = run.memo(key, lambda: run.spoken.choose(grid, groups, number).tolist())
    return [partial(_spelling, run, known, language) for language in chosen]


def _spelling(run: Run, known: dict[tuple[int, int], str], language: int, term: int) -> str:
    if (language, term) not in known:
        found = _may_be_foreign(run, run.languages[language], term) and _as_written(run, language, term)
        known[language, term] = found or run.space.terms.spellings[term]
    return known[language, term]


def _may_be_foreign(run: Run, code: str, term: int) -> bool:
    """Whether the stored spelling is likelier to come from another language. That is the first whose stems it gives."""
    terms = run.space.terms

    def fits(language: str) -> bool:
        return " ".join(stem_patterns([terms.spellings[term]], language, run.settings.stemming)[0]) == terms.keys[term]

    return term < run.space.first_concept and next(filter(fits, run.languages), code) != code


def _as_written(run: Run, language: int, term: int) -> str:
    """The commonest form of the term in segments of this language. It is "" if they have none, or the stored one."""
    segments, mark, (rows, _) = run.space.segments, term_marker(run, [term]), run.space.column(term)
    rows = rows[run.spoken.of_rows[rows] == language]
    forms: list[str] = []
    for row in rows[evenly(len(rows), SAMPLE)].tolist():
        whole = run.workspace.documents.text(run.entries[segments.documents[row]].id)
        text = whole[segments.starts[row] : segments.ends[row]]
        forms += [" ".join(text[start:end].split()) for start, end in mark(text, run.languages[language])]
    counts = Counter(form.lower() for form in forms)
    if run.space.terms.spellings[term].lower() in counts:
        return ""
    # A word that also occurs in lower case has its capital from a heading, or from the start of a sentence.
    return max(forms, key=lambda form: (counts[form.lower()], form.islower(), not form.isupper(), form), default="")
