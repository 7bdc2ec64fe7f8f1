"""Search by meaning, and by both words and meaning."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import as_mask
from engine.browsing.highlights import Span, merged
from engine.browsing.passages import Passage
from engine.errors import LexmapError
from engine.languages.words import WORD
from engine.limits import QUERY_CHARACTERS
from engine.models.encoder import Encoder
from engine.pipeline.meaning import encoder_of
from engine.pipeline.passage_vectors import unread
from engine.pipeline.point_map import with_map
from engine.retrieval import full_text, readiness
from engine.retrieval.answers import Answers
from engine.retrieval.by_subject import best_first, find_by_subject
from engine.retrieval.cosines import scale_of, term_vectors
from engine.retrieval.full_text import Hits
from engine.retrieval.nearness import nearest
from engine.retrieval.passage_index import PassageIndex, passage_index
from engine.retrieval.query import parse_query
from engine.retrieval.query_tree import AllOf, Phrase, QueryError
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

FUSION = 60
"""The constant of reciprocal rank fusion. The higher it is, the more it counts to be in both rankings."""
STAND_INS = 50
"""At most so many passages of documents that are not embedded yet are listed, by their words."""
READY_TERMS = 3000
"""The model reads so many terms before the first question. They are some two thirds of those that questions borrow."""
_TERMS_AT_ONCE = 100
ENOUGH_READ = 0.9
"""Until this share of the documents is embedded, the nearest of those may be on another subject than the answer."""
TOO_EARLY = "Until more are read lexmap is unsure, and marks no tile by meaning."
UNSURE = "lexmap is unsure: nothing here seems near your question, so no tile is marked. The nearest are listed."


@dataclass(frozen=True)
class MeaningHits(Hits):
    """The result of a search by meaning, or by both."""

    is_unsure: bool = False
    """Whether nothing is near, or too few documents are embedded to tell. The `mask` is then empty."""
    caveats: tuple[str, ...] = ()
    """What the user must know before trusting it."""
    answers: Answers | None = None

    @cached_property
    def mask(self) -> Array:
        return as_mask(self.run, self.rows[:0] if self.is_unsure else self.rows)

    def answer(self, passage: Passage) -> str | None:
        """The sentence of one of its passages that answers the question, if the passage is near in meaning."""
        spans = self.answers.within(passage.document, passage.start, passage.end) if self.answers else []
        return next((passage.text[first - passage.start : last - passage.start] for first, last in spans), None)

    def passages(self, count: int = 20, sort: str = "relevance") -> list[Passage]:
        found = super().passages(count, sort)
        if self.answers and sort == "relevance":
            self.answers.of(self.rows[:count])
        return found

    def mark_in(self, document: DocumentInfo, start: int, text: str) -> list[Span]:
        """Like `mark`, and with the sentences that answer, for a text that stands at `start` in this document."""
        answers = self.answers.within(document, start, start + len(text)) if self.answers else []
        return merged([*self.mark(text), *((first - start, last - start) for first, last in answers)])


def search(run: Run, query: str, *, by: str = "words", map: str | None = None) -> Hits:
    """Searches the run's segments by "words", by "meaning" or by "both".

    By words, a query may have "phrases", prefix*, OR, NOT, brackets, /5, /s, /p, references, and the fields title:,
    court:, year:, voice: and cites:. By meaning, it is a question in plain words, in any language, and the result is
    `MeaningHits`. By both, plain words find what either finds; any other query finds what it does by words, and
    meaning helps to order that.
    """
    if by == "words":
        return full_text.search(run, query, map=map)
    if by not in ("meaning", "both"):
        raise LexmapError(f"lexmap cannot search by “{by[:40]}”. Choose words, meaning or both.")
    if len(query) > QUERY_CHARACTERS:
        raise QueryError(f"The search has over {QUERY_CHARACTERS} characters. Shorten it, or place it on the map.")
    run = with_map(run, map)
    if not (encoder := encoder_of(run.workspace)):
        raise LexmapError(f"{readiness.why_not(run.workspace)}. {readiness.how_to_turn_on(run.workspace)}")
    index = passage_index(run, encoder.name)
    state = query, encoder.name, index and index.unread
    hits = run.recent(("by meaning", *state), lambda: _by_meaning(run, query, encoder, index))
    return run.recent(("by both", *state), lambda: _with_words(hits, query)) if by == "both" else hits


def warm_up(run: Run) -> None:
    """Loads what the first search by meaning would wait for."""
    if encoder := encoder_of(run.workspace):
        scale_of(encoder)
        passage_index(run, encoder.name)
        heaviest = run.memo(
            "heaviest terms", lambda: best_first(run.space.matrix.sum(axis=0), 0)[:READY_TERMS].tolist()
        )
        # In small batches, so that a question which comes meanwhile need not queue for the model.
        for start in range(0, len(heaviest), _TERMS_AT_ONCE):
            term_vectors(run, encoder, heaviest[start : start + _TERMS_AT_ONCE])


def is_plain(query: str) -> bool:
    """Whether a query is only words: it has no quotation, operator, field or reference."""
    try:
        tree = parse_query(query).tree
    except QueryError:
        return False
    members = tree.members if isinstance(tree, AllOf) else (tree,)
    return all(isinstance(member, Phrase) for member in members) and not set(query) & set('"“„«*')


def _by_meaning(run: Run, query: str, encoder: Encoder, index: PassageIndex | None) -> MeaningHits:
    rows, answers = np.zeros(0, np.int64), None
    if not WORD.search(query):
        return MeaningHits(run, rows, [])
    if index:
        rows, answers = nearest(run, index, encoder, query.encode(errors="replace").decode())
    is_unsure = answers is None
    caveats, total = [], len(run.entries)
    waiting = index.unread if index else total
    is_early = total - waiting < ENOUGH_READ * total
    if waiting:
        caveats.append(
            f"So far {total - waiting:,} of {total:,} documents have been read for meaning. The others are searched by "
            "your words, so answers may be missing." + f" {TOO_EARLY}" * is_early
        )
        if len(stand_ins := _stand_ins(run, query)):
            rows = stand_ins if is_unsure else _fused(rows, stand_ins)
    caveats += [UNSURE] * (is_unsure and not is_early and len(rows) > 0)
    return MeaningHits(run, rows, [], is_unsure=is_unsure or is_early, caveats=tuple(caveats), answers=answers)


def _stand_ins(run: Run, query: str) -> Array:
    """The segments of documents that are not embedded yet which have much of the question's wording."""
    with suppress(LexmapError):
        if (found := find_by_subject(run, query)).units:
            waiting = [run.document_index[entry.id] for entry in unread(run)]
            rows = found.nearest.rows[:STAND_INS]
            return rows[np.isin(run.space.segments.documents[rows], waiting)]
    return np.zeros(0, np.int64)


def _with_words(hits: MeaningHits, query: str) -> MeaningHits:
    words = full_text.search(hits.run, query)
    if is_plain(query) and not len(words):
        return hits
    rows = words.rows if hits.is_unsure else _fused(words.rows, hits.rows)
    return replace(
        hits,
        rows=rows if is_plain(query) else rows[words.mask[rows]],
        patterns=words.patterns,
        provisions=words.provisions,
        notes=words.notes,
        is_unsure=False,
        caveats=tuple(said for said in hits.caveats if said != UNSURE),
    )


def _fused(*rankings: Array) -> Array:
    """One ranking from several, by reciprocal rank fusion."""
    rows, positions = np.unique(np.concatenate(rankings), return_inverse=True)
    scores = np.bincount(positions, np.concatenate([1 / (FUSION + np.arange(len(one))) for one in rankings]))
    return rows[np.argsort(-scores, kind="stable")]
