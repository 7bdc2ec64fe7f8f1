"""Full-text search over a run's segments."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import Mask, as_mask
from engine.browsing.highlights import Span, find_spans
from engine.browsing.orders import in_order
from engine.browsing.passages import Passage, Ranking, passages, ranked
from engine.browsing.units import unit_rows
from engine.languages.language import languages
from engine.languages.words import WORD, fold
from engine.pipeline.point_map import with_map
from engine.retrieval.by_citation import citation_in, find_citing
from engine.retrieval.query import Group, Phrase, parse_query, spellings
from engine.vectors.tokens import stemmer
from engine.workspace.search_index import PLACE_MASK, matches, search_table
from engine.workspace.workspace import Run

MOST_INFLECTIONS = 30


@dataclass(frozen=True)
class Hits:
    run: Run
    rows: Array
    """The segments that match, best first by BM25."""
    patterns: list[tuple[str, ...]]
    """The sequences of folded words to highlight, as `find_spans` takes them."""

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def mask(self) -> Array:
        return as_mask(self.run, self.rows)

    def within(self, path: str = "", mask: Mask = None) -> Ranking:
        """The hits in one unit that the mask chooses, best first."""
        return ranked(self.run, self.rows[as_mask(self.run, unit_rows(self.run, path, mask))[self.rows]])

    def passages(self, count: int = 20, sort: str = "relevance") -> list[Passage]:
        return passages(self.run, in_order(self.run, ranked(self.run, self.rows), sort).rows[:count])

    def mark(self, text: str, language: str = "") -> list[Span]:
        """A `Marker` for the words searched for."""
        return find_spans(text, self.patterns, fold)


def search(run: Run, query: str, *, map: str | None = None) -> Hits:
    """Searches the run's segments.

    A query may have words, "phrases", OR, NOT, brackets, prefix* and case numbers. A bare word also finds its
    inflections.

    A query that is one citation also finds its other spellings and its short forms. The cited passage itself comes
    first, if the run has it.
    """
    run = with_map(run, map)
    return run.recent(("search", query), lambda: _search_typed(run, query))


def _search_typed(run: Run, query: str) -> Hits:
    parsed = parse_query(query)
    if not (citation := citation_in(query)):
        return _search(run, parsed)
    # The words themselves are searched for too, since they may stand where no citation was found.
    as_typed = _search(run, Group(((Phrase(tuple(map(fold, WORD.findall(query))), exact=True),),), ()))
    citing = find_citing(run, citation)
    rows = np.concatenate([citing.cited, as_typed.rows, citing.rows])
    rows = rows[np.sort(np.unique(rows, return_index=True)[1])]
    return Hits(run, rows, [*as_typed.patterns, *citing.spellings])


def _search(run: Run, query: Group) -> Hits:
    patterns = [words for phrase in _worth_marking(run, query.phrases()) for words in _variants(run, phrase)]
    if not query.clauses:
        return Hits(run, np.zeros(0, np.int64), patterns)
    rows, scores = matches(run, _expression(run, query))
    return Hits(run, rows[np.lexsort((rows, scores))], patterns)


def _worth_marking(run: Run, phrases: list[Phrase]) -> list[Phrase]:
    """Leaves out short stop words such as "of" and "in", unless the query has nothing else."""
    known = languages()
    stops = [known[code].stop for code in run.memo("languages", run.workspace.documents.languages) if code in known]
    return [p for p in phrases if p.exact or len(p.words[0]) > 3 or not any(p.words[0] in s for s in stops)] or phrases


def _expression(run: Run, member: Phrase | Group) -> str:
    """Translates a parsed query into FTS5's syntax. Every word is folded and quoted, so none is read as an operator."""
    if isinstance(member, Phrase):
        return f"({' OR '.join(map(_quoted, _variants(run, member)))})"
    wanted = " AND ".join(f"({' OR '.join(_expression(run, one) for one in clause)})" for clause in member.clauses)
    unwanted = " OR ".join(_expression(run, one) for one in member.excluded)
    return f"(({wanted}) NOT ({unwanted}))" if unwanted else f"({wanted})"


def _variants(run: Run, phrase: Phrase) -> list[tuple[str, ...]]:
    """The word sequences that count as this phrase: its spellings if it is exact, and else its inflections."""
    if phrase.exact:
        return list(islice(product(*(_indexed_spellings(run, word) for word in phrase.words)), MOST_INFLECTIONS))
    return [(word,) for word in run.recent(("inflections", phrase), lambda: _inflections(run, phrase.words[0]))]


def _indexed_spellings(run: Run, word: str) -> list[str]:
    own, *others = spellings(word)
    table = search_table(run.settings.segment_size)
    sql = f"SELECT 1 FROM {table} WHERE {table} MATCH ? LIMIT 1"
    return [own, *(other for other in others if run.workspace.database.value(sql, _quoted((other,))))]


def _quoted(words: tuple[str, ...]) -> str:
    return f'"{" ".join(words).rstrip("*")}"' + "*" * words[-1].endswith("*")


def _inflections(run: Run, word: str) -> list[str]:
    """The words in the index that have the same stem as `word`.

    The stemmer is that of the language in which the word mostly occurs. If it does not occur, each language of the
    collection is tried.
    """
    found = set(_indexed_spellings(run, word))
    if len(word) < 3 or not word.isalpha():
        return sorted(found)
    database, table = run.workspace.database, search_table(run.settings.segment_size)
    usual = database.value(
        f"SELECT (SELECT language FROM documents WHERE key <= place ORDER BY key DESC LIMIT 1) AS language FROM "
        f"(SELECT rowid & {PLACE_MASK} AS place FROM {table} WHERE {table} MATCH ? LIMIT 50) "
        "GROUP BY 1 ORDER BY count(*) DESC",
        f'"{word}"',
    )
    for language in [usual] if usual else run.workspace.documents.languages():
        stem = stemmer(language)(word)
        # A stem's last letter may differ from the word's, as in "duti" for "duty".
        start = stem[:-1] if len(stem) > 3 and stem[-1] in "ie" else stem
        for prefix in spellings(start):
            near = database.column(f"SELECT term FROM {table}_words WHERE term >= ?1 AND term < ?1 || x'f4'", prefix)
            found.update([other for other in near if stemmer(language)(other) == stem][:MOST_INFLECTIONS])
    return sorted(found)
