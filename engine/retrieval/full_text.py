"""Full-text search over a run's segments."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import Mask, as_mask, years
from engine.browsing.highlights import Span, find_spans, merged
from engine.browsing.orders import in_order
from engine.browsing.passages import Passage, Ranking, passages, ranked
from engine.browsing.units import unit_rows
from engine.languages.language import languages
from engine.languages.words import fold, folded_words
from engine.pipeline.point_map import with_map
from engine.retrieval import fields, named, provisions
from engine.retrieval.matching import Matcher
from engine.retrieval.proximity import locator
from engine.retrieval.query import Query, parse_query
from engine.retrieval.query_tree import AllOf, AnyOf, Cited, Field, Node, Phrase, Provision, QueryError, sought
from engine.retrieval.variants import Words, variants
from engine.workspace.search_index import texts_of
from engine.workspace.workspace import Run

SAMPLED_HITS = 12
NAME_CAPITALS = 0.9
"""Words are a name if at least this share of their occurrences, in `SAMPLED_HITS` hits, have a capital."""


@dataclass(frozen=True)
class Hits:
    run: Run
    rows: Array
    """The segments that match, best first: any document that the search names, and then by BM25."""
    patterns: list[tuple[str, ...]]
    """The sequences of folded words to highlight, as `find_spans` takes them."""
    provisions: tuple[re.Pattern[str], ...] = ()
    """Regular expressions for the provisions to highlight."""
    notes: tuple[str, ...] = ()
    """What the user should know about how the search was read, and what it leaves out."""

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
        references = [match.span() for pattern in self.provisions for match in pattern.finditer(text)]
        return merged([*find_spans(text, self.patterns, fold), *references])


def search(run: Run, query: str, *, map: str | None = None) -> Hits:
    """Searches the run's segments. What is not understood raises a `LexmapError` that names it.

    A query may have words, "phrases", prefix*, OR, NOT, brackets, /5, /s, /p, references, and the fields title:,
    court:, year:, voice: and cites:. A bare word also finds its inflections, and a reference its other spellings.
    A document comes first for its own name or number.
    """
    run = with_map(run, map)
    return run.recent(("search", query), lambda: _search(run, query))


def _search(run: Run, query: str) -> Hits:
    titled, numbered = named.with_title(run, query), named.with_number(run, query)
    try:
        tree, notes = parse_query(query)
    except QueryError:
        # A title such as "Yahoo! v Alder" is no syntax.
        if not titled:
            raise
        tree, notes = Query(Phrase(folded_words(query), exact=True), [])
    if numbered and not isinstance(tree, Cited):
        tree = AnyOf((tree, *fields.as_authorities(run, numbered)))
    matcher = Matcher(run)
    mask = matcher.mask(tree)
    rows = np.flatnonzero(mask)
    rows = rows[np.argsort(matcher.scores[rows], kind="stable")]
    leaves = sought(tree)
    patterns = _patterns(run, matcher, tree)
    cited = [row for leaf in leaves if isinstance(leaf, Cited) for row in matcher.citing(leaf).cited if mask[row]]
    own = titled or numbered
    if not own and _is_name(run, query, tree, rows, patterns):
        own = [document for document in named.with_name(run, query) if named.is_case(run.entries[document])]
    return Hits(
        run,
        _led_by(run, rows, cited, own),
        patterns,
        tuple(provisions.written(leaf) for leaf in leaves if isinstance(leaf, Provision)),
        (*notes, *_undated(run, tree, mask)),
    )


def _led_by(run: Run, rows: Array, cited: list[int], documents: list[int]) -> Array:
    """Puts first the cited segments, and then the first segment of each other document that the search names."""
    others = [document for document in documents if document not in run.space.segments.documents[cited]]
    firsts = [row for document in others for row in run.space.document_rows(document)[:1]]
    leading = np.array(list(dict.fromkeys([*cited, *firsts])), np.int64)
    return np.concatenate([leading, rows[~np.isin(rows, leading)]])


def _is_name(run: Run, query: str, tree: Node, rows: Array, patterns: list[Words]) -> bool:
    """Whether a search is only a name, as "Schrems" is. "insurance" is none, though some parties have it in theirs."""
    members = tree.members if isinstance(tree, AllOf) else (tree,)
    if not all(isinstance(member, Phrase) and "*" not in member.words[-1] for member in members):
        return False
    if named.has_two_sides(query) or not len(rows):
        return True
    sample = np.sort(rows[:: max(1, len(rows) // SAMPLED_HITS)][:SAMPLED_HITS])
    typed = locator([member.words for member in members if isinstance(member, Phrase) and member.words in patterns])
    initials = [text[start] for _, text in texts_of(run, sample) for start, _ in typed(text)]
    return sum(initial.islower() for initial in initials) <= (1 - NAME_CAPITALS) * len(initials)


def _patterns(run: Run, matcher: Matcher, tree: Node) -> list[Words]:
    leaves = sought(tree)
    cited = [leaf for leaf in leaves if isinstance(leaf, Cited)]
    for leaf in leaves:
        cited += fields.authorities(run, leaf.value) if isinstance(leaf, Field) and leaf.name == "cites" else []
    phrases = [leaf for leaf in leaves if isinstance(leaf, Phrase)] + [each.typed for each in cited if each.typed]
    telling = _without_stop_words(run, phrases) or ([] if len(leaves) > len(phrases) else phrases)
    spellings = [words for each in cited for words in matcher.citing(each).spellings]
    return [words for phrase in telling for words in variants(run, phrase)] + spellings


def _without_stop_words(run: Run, phrases: list[Phrase]) -> list[Phrase]:
    """Leaves out short stop words such as "of" and "in", and the "v" in the name of a case."""
    known = languages()
    stops = [known[code].stop for code in run.memo("languages", run.workspace.documents.languages) if code in known]
    stops.append(frozenset({"v", "vs"}))
    return [p for p in phrases if p.exact or len(p.words[0]) > 3 or not any(p.words[0] in s for s in stops)]


def _undated(run: Run, tree: Node, mask: Array) -> list[str]:
    """A note on the documents that would match but for a `year:`, because they have no date."""
    if years(run).all() or not any(isinstance(leaf, Field) and leaf.name == "year" for leaf in sought(tree)):
        return []
    owners = run.space.segments.documents
    hidden = Matcher(run, keeps_undated=True).mask(tree, (years(run) == 0)[owners])
    count = len(np.setdiff1d(owners[hidden], owners[mask]))
    return [f"“year:” leaves out {count:,} document{'s' * (count != 1)} with no date."] if count else []
