"""Where on the map a pasted text or question belongs, going by its words."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, Sparse, evenly, group_sums, ratio
from engine.browsing.passages import Ranking, passages, ranked
from engine.corpus.document import Block
from engine.corpus.segments import cut
from engine.errors import LexmapError
from engine.languages.detection import detect_language
from engine.limits import PASTED_CHARACTERS
from engine.ontology.enrichment import features_like
from engine.som.paths import UnitPath, format_path, parse_path
from engine.vectors.shards import Corpus, prepare
from engine.vectors.tokens import WORD, tokenise
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Tuning:
    shortest_piece: int = 50
    """A paragraph of fewer characters, such as a heading, is joined to the next."""
    piece_size: int = 500
    most_pieces: int = 24
    """Of a longer text, so many pieces vote, spread evenly."""
    piece_weight: float = 0.95
    """What likeness to one piece is worth beside likeness to the whole text."""
    least_votes: float = 0.2
    """A top unit needs this share of the leading one's votes."""
    voters: int = 12
    """How many of the most similar segments vote for a unit. It is also the number of terms that are returned."""
    least_likeness: float = 0.03
    """A segment is listed if it has this share of the best one's likeness."""
    shared_words: float = 0.37
    """A segment is near a piece if it has this share of the piece's words, and one more. Stop words do not count."""


TUNING = Tuning()
_PARAGRAPH_END = re.compile(r"\n\s*\n|(?<=[.?!;。])[^\S\n]*\n")
"""A line break within a sentence, as in text from a PDF, ends no paragraph."""


@dataclass(frozen=True)
class SubjectMatches:
    units: list[str]
    """The paths of the deepest units on which the text belongs, the likeliest first. Empty if nothing is near."""
    nearest: Ranking
    """The passages most similar to the text."""
    terms: list[int]
    """The text's terms with the highest tf-idf, as columns of the run's space."""
    is_partly_placed: bool = False
    """Whether `units` are those of only half the text or less, since nothing is near the rest."""


def find_by_subject(run: Run, text: str) -> SubjectMatches:
    """Places a text on the map by a vote of its nearest neighbours.

    The text is cut into pieces, since it may be on several subjects. For each piece, the run's most similar segments
    vote for their units. A piece that shares too few words with them is placed nowhere.
    """
    return run.recent(("pasted text", text), lambda: _find(run, text))


def term_weights(run: Run, text: str) -> Array:
    """A text's tf-idf in the columns of the run's space."""
    return run.recent(("term weights", text), lambda: _weigh(run, _pieces(text), language_of(run, text)).sum(axis=0))


def _likeness_to(run: Run, weights: Array) -> Array:
    """Each segment's similarity to a vector of term weights, as a share of the highest.

    It is the dot product, times the summed weight of the terms that the segment contains, so that one word cannot
    win alone. Segments under 1,000 characters are scaled down.
    """
    own, segments = np.flatnonzero(weights), run.space.segments
    shared, lengths = run.space.matrix[:, own], np.minimum((segments.ends - segments.starts) / 1000, 1) ** 0.5
    likeness = shared @ weights[own] * (shared.sign() @ weights[own]) * lengths
    return ratio(likeness, likeness.max())


def strongest_terms(weights: Array) -> list[int]:
    return best_first(weights, 0)[: TUNING.voters].tolist()


def best_first(scores: Array, least: float) -> Array:
    """The positions of the scores that are above `least`, the highest first."""
    above = np.flatnonzero(scores > least)
    return above[np.argsort(-scores[above], kind="stable")]


def _find(run: Run, text: str) -> SubjectMatches:
    pieces, language = _pieces(text), language_of(run, text)
    matrix = _weigh(run, pieces, language)
    if not matrix.nnz:
        raise LexmapError("None of the text's words is on this map. Write more, or try a search.")
    weights, tried = matrix.sum(axis=0), evenly(len(pieces), TUNING.most_pieces).tolist()
    votes: Counter[str] = Counter()
    nearness = _likeness_to(run, weights)
    for number in tried:
        likeness = _likeness_to(run, matrix[[number]].toarray()[0])
        voters = best_first(likeness, 0)[: TUNING.voters]
        unit = _majority([(run.hierarchy.unit_of(row), likeness[row] ** 2) for row in voters.tolist()])
        if unit and _is_near(run, pieces[number], language, voters):
            votes[unit] += 1
            # Each subject's best passages come early, however little of the text is on it.
            nearness = np.maximum(nearness, TUNING.piece_weight * likeness)
    nearest = ranked(run, best_first(nearness, TUNING.least_likeness))
    return SubjectMatches(_main_units(votes), nearest, strongest_terms(weights), 0 < votes.total() <= len(tried) / 2)


def _pieces(text: str) -> list[str]:
    """The text's paragraphs, with long ones cut and short ones joined. There is at least one."""
    if len(text) > PASTED_CHARACTERS:
        raise LexmapError(f"The text has over {PASTED_CHARACTERS:,} characters. Add it as a document instead.")
    pieces = [""]
    for paragraph in _PARAGRAPH_END.split(unicodedata.normalize("NFC", text)):
        if plain := " ".join(paragraph.split()):
            for start, end, *_ in cut(plain, [Block(0, len(plain), "body")], TUNING.piece_size):
                before = pieces.pop() if len(pieces[-1]) < TUNING.shortest_piece else ""
                pieces.append(f"{before} {plain[start:end]}".strip())
    return [piece or "." for piece in pieces]


def language_of(run: Run, text: str) -> str:
    """Which of the run's languages a text is in. In doubt it is the commonest."""
    spoken = Counter(entry.language for entry in run.entries)
    found = detect_language(text) if len(spoken) > 1 else None
    return found if found and found in spoken else spoken.most_common(1)[0][0]


def _weigh(run: Run, pieces: list[str], language: str) -> Sparse:
    """(pieces, terms): tf-idf."""
    settings = run.settings.changed({"shortest_segment": 0})
    corpus = Corpus.join([prepare([(piece, [Block(0, len(piece), "body")], language) for piece in pieces], settings)])
    matrix = run.space.weigh(features_like(run.space, corpus, run.ontology, settings), settings)
    return group_sums(matrix, corpus.segments.documents, len(pieces))


def _is_near(run: Run, piece: str, language: str, rows: Array) -> bool:
    """Whether any of these segments has enough of the piece's words. Words that the collection lacks count too."""
    texts = [piece, *(passage.text for passage in passages(run, rows))]
    tokens = tokenise(texts, [language] * len(texts), stemming=True)
    own, *others = (
        {tokens.forms.stems[form] for form in forms.tolist() if tokens.forms.kinds[form] == WORD}
        for forms in np.split(tokens.stream, tokens.offsets[1:-1])
    )
    return any(len(own & other) >= min(len(own), 1 + TUNING.shared_words * len(own)) for other in others)


def _main_units(votes: Counter[str]) -> list[str]:
    """The units by their votes, without those whose top unit has only a stray piece of a long text."""
    tops: Counter[UnitPath] = Counter()
    for path, count in votes.items():
        tops[parse_path(path)[:1]] += count
    least = TUNING.least_votes * max(tops.values(), default=0)
    return [path for path, _ in votes.most_common() if tops[parse_path(path)[:1]] >= least]


def _majority(voters: list[tuple[UnitPath, float]]) -> str:
    """The path that wins a weighted vote: first among the top units, then among the winner's children, and so on."""
    chosen: UnitPath = ()
    while voters := [(path, w) for path, w in voters if len(path) > len(chosen) and path[: len(chosen)] == chosen]:
        weights: dict[tuple[int, int], float] = {}
        for path, weight in voters:
            weights[path[len(chosen)]] = weights.get(path[len(chosen)], 0) + weight
        chosen = (*chosen, max(weights, key=weights.__getitem__))
    return format_path(chosen)
