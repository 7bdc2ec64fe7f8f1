"""Where words stand in a text, and whether they are near each other. The index knows neither sentences nor marks."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from engine.browsing.highlights import Span, find_spans
from engine.formats.arrow import arrow_strings
from engine.languages.sentences import sentence_ends
from engine.languages.words import WORD, fold
from engine.retrieval.provisions import leads_to_act
from engine.retrieval.query_tree import OF_ACT, PARAGRAPH, Reach
from engine.retrieval.variants import Words

_EUROPEAN = [*range(0x530), *range(0x1E00, 0x2000)]
_APART = " \u00a0,;:()'‘’“”-"
"""The commonest signs between two words of a sentence."""
_LONGEST_PATTERN = 50_000
"""RE2 refuses a pattern that needs too much memory."""
_SENTENCE_OPENING = 20
"""So many characters after a full stop tell whether a new sentence begins."""


def locator(sequences: Sequence[Words]) -> Callable[[str], list[Span]]:
    """A function that finds these sequences of folded words in a text, in order of their start.

    For European scripts it uses regular expressions, which are ten times as fast as folding every word.
    """
    letters = _letters()
    if not _is_european(sequences):
        return lambda text: find_spans(text, sequences, fold)
    rests = defaultdict(list)
    for words in sequences:
        pieces = [r"[^\W_]*" if sign == "*" else letters.get(sign, r"[\W_]+") for sign in " ".join(words)]
        rests[pieces[0]].append("".join(pieces[1:]))
    # A pattern that begins with a set of letters is the quickest to search for. Looking ahead lets matches overlap.
    patterns = [re.compile(rf"{first}(?<![^\W_].)(?=({'|'.join(rest)})(?![^\W_]))") for first, rest in rests.items()]
    return lambda text: sorted((match.start(), match.end(1)) for each in patterns for match in each.finditer(text))


def plainly_together(left: Sequence[Words], right: Sequence[Words]) -> str:
    """An RE2 pattern for one of each with nothing between them that could end a sentence, or "" if there is none.

    It settles most passages far sooner than `has_chain`, which must still read the others.
    """
    if not left or not right or not _is_european([*left, *right]):
        return ""
    pieces = _letters() | {"*": "[a-z]*", " ": " "}
    a, b = ("|".join("".join(map(pieces.__getitem__, " ".join(words))) for words in side) for side in (left, right))
    if len(a) + len(b) > _LONGEST_PATTERN:
        return ""
    between = rf"[{_APART}](?:[^.?!。\n]*[{_APART}])?"
    return rf"(?:^|[\n{_APART}])(?:(?:{a}){between}(?:{b})|(?:{b}){between}(?:{a}))(?:$|[.\n{_APART}])"


def have_pattern(texts: Sequence[str], pattern: str) -> list[bool]:
    """Whether each text has this RE2 pattern."""
    import pyarrow.compute as pc  # Late, since it is slow to import.

    return pc.match_substring_regex(arrow_strings([text.encode() for text in texts]), pattern).to_pylist()


def _is_european(sequences: Sequence[Words]) -> bool:
    return all(letter in _letters() for words in sequences for letter in "".join(words).rstrip("*"))


@cache
def _letters() -> dict[str, str]:
    """For each folded letter or digit, a pattern for all that fold to it."""
    alike = defaultdict(list)
    for letter in filter(str.isalnum, map(chr, _EUROPEAN)):
        alike[fold(letter)].append(letter)
    return {folded: f"[{''.join(letters)}]" for folded, letters in alike.items()}


def has_chain(text: str, members: Iterable[list[Span]], reaches: Sequence[Reach]) -> bool:
    """Whether a text has a chain such as `a /5 b /s c`, given the ranges of each of its members, in order."""
    ahead = iter(members)
    reached = iter(next(ahead))
    for reach in reaches:
        if not (before := list(reached)):
            return False
        reached = _near_any(text, next(ahead), before, reach, others_lead=True)
    return any(reached)


def chained(text: str, members: list[list[Span]], reaches: Sequence[Reach]) -> list[Span]:
    """The ranges that take part in such a chain."""
    links = members.copy()
    for index, reach in enumerate(reaches):
        links[index + 1] = list(_near_any(text, links[index + 1], links[index], reach, others_lead=True))
    for index, reach in reversed(list(enumerate(reaches))):
        links[index] = list(_near_any(text, links[index], links[index + 1], reach, others_lead=False))
    return sorted(span for spans in links for span in spans)


def _near_any(text: str, spans: list[Span], others: list[Span], reach: Reach, others_lead: bool) -> Iterator[Span]:
    """Those of `spans` that have one of `others` within reach. Nothing is near to itself.

    `others_lead` says whether `others` come first in the search, which only matters for a provision and its act.
    """
    starts, ends = [start for start, _ in others], sorted(end for _, end in others)
    looks_back, looks_ahead = others_lead or reach != OF_ACT, not others_lead or reach != OF_ACT
    for start, end in spans:
        before, after = bisect_left(ends, start + 1), bisect_left(starts, end)
        if (looks_back and before > 0 and _is_within(text, ends[before - 1], start, reach)) or (
            looks_ahead and after < len(starts) and _is_within(text, end, starts[after], reach)
        ):
            yield start, end


def _is_within(text: str, start: int, end: int, reach: Reach) -> bool:
    """Whether two things are near enough, if `text[start:end]` lies between them."""
    if isinstance(reach, int):
        return next(islice(WORD.finditer(text, start, end), reach - 1, None), None) is None
    if reach == OF_ACT:
        return leads_to_act(text, start, end)
    if text.find("\n", start, end) >= 0:
        return False
    return reach == PARAGRAPH or next(sentence_ends(text, start, end + _SENTENCE_OPENING), end + 1) > end
