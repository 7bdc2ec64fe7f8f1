"""Finds *statements*: whole sentences that a document says in its own voice, and that make sense by themselves.

In a judgment they are the court's reasoning and ruling. In doubt a sentence is none, since there are enough others.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.borrowed_words import quoted_share, quoted_spans
from engine.browsing.gaps import is_decision
from engine.corpus.document import PARTS, VOICES, Block
from engine.corpus.structure import cues
from engine.languages.language import either, languages
from engine.languages.patterns import lazy_pattern
from engine.languages.sentences import sentence_ends
from engine.languages.words import RAISED_DIGITS
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

SHORTEST, LONGEST = 90, 700
"""The length of a statement, in characters."""
MOST_QUOTED = 0.25
"""A statement has at most this share within quotation marks."""
MOST_NAMES = 0.6
"""At most this share of its words begin with a capital or a digit."""
_COURT_PARTS = ("grounds", "operative", "body")
_OTHER_PARTS = ("article", "recitals", "clause", "annex", "body")
_NUMBERING = lazy_pattern(r"(?:(?:\(\w{1,4}\)|\[\d+\]|\d[\d.]*[a-z]?[.)]?|(?:[a-z]{1,2}|[A-Z]|[IVX]+)[.)])\s+)*")
_FULL_STOP = lazy_pattern(rf"[.。][’”»)\"]?[{RAISED_DIGITS}]*$")
_NOTE_MARK = lazy_pattern(rf"\[[\d*]+\]|[*{RAISED_DIGITS}]")
_BRACKETS = lazy_pattern(r"\([^()]{25,}\)")
_GAP = lazy_pattern(r"\*\*|__|\[\s*\]|\[●\]")
_YEAR = lazy_pattern(r"(?<=\s)(?:19|20)\d\d\b(?!/)")


class Statement(NamedTuple):
    start: int
    text: str
    block: Block
    merit: float
    """1 for a plain sentence. It is higher for one that states a rule, and lower for one about the facts of a case."""


def own_rows(run: Run) -> Array:
    """A mask of the segments in which a document speaks for itself: a court's reasons, the terms of any other."""
    return run.memo("own rows", lambda: _find_own_rows(run))


def _find_own_rows(run: Run) -> Array:
    segments = run.space.segments
    has_voices = np.bincount(segments.documents, segments.voices > 0) > 0
    in_decision = (has_voices | [is_decision(entry) for entry in run.entries])[segments.documents]
    of_court, of_others = (np.isin(segments.parts, list(map(PARTS.index, own))) for own in (_COURT_PARTS, _OTHER_PARTS))
    return np.where(in_decision, of_court & (segments.voices == VOICES.index("court")), of_others)


class Wanted(NamedTuple):
    """Which statements are of use. The search is much quicker if it can pass over the others."""

    least_merit: float = 0
    beginnings: Sequence[str] = ("",)
    """The beginnings of words, in lower case, of which a statement must have one."""

    def may_be_in(self, text: str) -> bool:
        return any(map(text.lower().__contains__, self.beginnings))


_ALL = Wanted()


def statements_in(
    entry: DocumentInfo, text: str, blocks: Sequence[Block], start: int, end: int, wanted: Wanted = _ALL
) -> list[Statement]:
    """The statements that lie wholly in this range of a document."""
    first = bisect_right(blocks, start, key=attrgetter("end"))
    return [
        found
        for index in range(first, bisect_left(blocks, end, first, key=attrgetter("start")))
        if _is_own(entry, blocks[index])
        and not _is_footnote(text, blocks[index])
        and not _is_led_into(text, blocks, index)
        for found in _of_block(entry, text, blocks, index, wanted)
        if start <= found.start and found.start + len(found.text) <= end
    ]


def _is_own(entry: DocumentInfo, block: Block) -> bool:
    if block.voice or is_decision(entry):
        return not block.level and block.voice == "court" and block.part in _COURT_PARTS
    return not block.level and block.part in _OTHER_PARTS


def _is_footnote(text: str, block: Block) -> bool:
    """A reader may have missed a note that an editor or the registry put after the ruling."""
    mark = _NOTE_MARK.match(text, block.start)
    return mark is not None and mark[0].strip("[]") != block.number


def _is_led_into(text: str, blocks: Sequence[Block], index: int) -> bool:
    """Whether the block may be an item of a list, the rest of a sentence, or a quotation set off without marks."""
    block = blocks[index]
    if block.part in ("operative", "recitals"):
        return False
    for earlier in reversed(blocks[:index]):
        if earlier.level or earlier.part != block.part:
            break
        goes_on = earlier.number == block.number
        # A court's next numbered paragraph is its own again, while "shall not:" may govern the next clause.
        if (goes_on or not block.voice) and text[earlier.end - 1] == ":":
            return True
        if goes_on and earlier.end + 1 == block.start and not _FULL_STOP.search(text, earlier.start, earlier.end):
            return True
        if not (goes_on and block.number):
            break
    return False


def _of_block(
    entry: DocumentInfo, text: str, blocks: Sequence[Block], index: int, wanted: Wanted
) -> Iterator[Statement]:
    """The checks that cost least, and that most sentences fail, come first."""
    block, language = blocks[index], entry.language
    spans = list(_sentences(text, block))
    for position, (start, end) in enumerate(spans):
        sentence = text[start:end].rstrip(RAISED_DIGITS)
        if not (wanted.may_be_in(sentence) and _is_whole(sentence)):
            continue
        if (merit := _merit(sentence, language, block)) < wanted.least_merit:
            continue
        lower = sentence.lower()
        if _cue("dependent", language).search(lower) or (block.voice and _cue("recited", language).search(lower)):
            continue
        if block.voice and _is_report([text[first:last] for first, last in spans[: position + 1]], language):
            continue
        quoted = quoted_spans(text, blocks, index)
        is_cut = any(first < edge < last for first, last in quoted for edge in (start, end))
        if not is_cut and quoted_share(quoted, start, end) <= MOST_QUOTED:
            yield Statement(start, sentence, block, merit)


def _sentences(text: str, block: Block) -> Iterator[tuple[int, int]]:
    """The start and end of each, without the block's number."""
    start = numbering.end() if (numbering := _NUMBERING.match(text, block.start, block.end)) else block.start
    for end in [*sentence_ends(text, start, block.end), block.end]:
        yield end - len(text[start:end].lstrip()), end
        start = end


def _is_report(sentences: Sequence[str], language: str) -> bool:
    """Whether the last of a paragraph's sentences reports what somebody else says.

    A report goes on until the court shows that it speaks again.
    """
    for sentence in reversed(sentences):
        if _opens_report(sentence, language):
            return True
        if cues.court_opens(sentence):
            break
    return False


@lru_cache(maxsize=256)
def _opens_report(sentence: str, language: str) -> bool:
    return bool(_cue("reported", language).search(sentence.lower())) or cues.submitter(sentence) is not None


def _is_whole(sentence: str) -> bool:
    return (
        SHORTEST <= len(sentence) <= LONGEST
        and sentence[0].isalpha()
        and not sentence[0].islower()
        and bool(_FULL_STOP.search(sentence))
        and sentence.count("(") == sentence.count(")")
        and not _GAP.search(sentence)
        and _is_prose(sentence)
    )


def _is_prose(sentence: str) -> bool:
    """False for what is nearly all names and numbers, such as a citation that stands as a sentence."""
    words = _BRACKETS.sub("", sentence).split()
    return sum(word[0].isupper() or word[0].isdigit() for word in words) <= MOST_NAMES * len(words)


def _merit(sentence: str, language: str, block: Block) -> float:
    lower = sentence.lower()
    words = _BRACKETS.sub("", lower)
    merit = min(1.0, len(words) / (1.5 * SHORTEST)) * 0.6 ** bool(_YEAR.search(words))
    if not block.voice:
        return merit * (0.6 if block.part in ("recitals", "annex") else 1)
    ties = len(_cue("particular", language).findall(lower))
    # A court gives its authorities for a rule, and not for the facts.
    rules = bool(_cue("general", language).search(words)) + bool(_cue("supported", language).search(lower))
    return merit * 0.55 ** min(ties, 4) * 1.5**rules


@cache
def _cue(name: str, language: str) -> re.Pattern[str]:
    known = languages().get(language, languages()[""])
    return re.compile(rf"\b{either(list(getattr(known.statements, name)))}")
