"""Finds the lines of an act that was saved without its line breaks."""

import re
from collections.abc import Iterator
from itertools import count, pairwise

from engine.corpus.structure.attachments import place_in_series
from engine.languages import set_phrases

_RUN_TOGETHER = 1500
"""A line this long with an enacting formula in it is a whole act that has lost its line breaks."""
_MOST_DOUBTFUL = 3
"""In such an act, so many doubtful headings may come in a row."""
_IN_SENTENCE = re.compile(r"(?<=[a-z,]\s)")

Span = tuple[int, int]


def restore_breaks(line: str) -> list[str]:
    """Splits an act that was saved as one line at its recitals, articles and attachments.

    Articles are searched for in order, since "Article 11. The" may be the first article with its paragraph 1.
    """
    formula = len(line) > _RUN_TOGETHER and set_phrases.RUN_IN_FORMULA.search(line)
    if not formula:
        return [line]
    breaks = [formula.start(), position := formula.end()]
    for number in count(1):
        if not (heading := _run_in_article(line, position, number) or _doubtful_article(line, position, number)):
            break
        breaks += heading
        position = heading[1]
    breaks += [match.start() for match in set_phrases.RUN_IN_PREAMBLE.finditer(line, 0, formula.start())]
    breaks += [match.start() for match in set_phrases.CLOSING.finditer(line, position)]
    breaks += _attachment_breaks(line, position)
    return [piece for start, end in pairwise([0, *sorted(breaks), len(line)]) if (piece := line[start:end].strip())]


def _run_in_article(line: str, start: int, number: int) -> Span | None:
    """The next heading of the article with this number. One that continues a sentence only refers to an article."""
    for begin, end in _mentions(line, start, number):
        if not _IN_SENTENCE.match(line, begin) and set_phrases.RUN_IN_ARTICLE_TEXT.match(line, end):
            return begin, end
    return None


def _doubtful_article(line: str, start: int, number: int) -> Span | None:
    """A heading with only one sign of being one, such as "Article 3EC marking", counts if a sure one follows."""
    later = (_run_in_article(line, start, number + step) for step in range(1, _MOST_DOUBTFUL + 1))
    following = next(filter(None, later), None)
    if not following or ((closing := set_phrases.CLOSING.search(line, start)) and closing.start() < following[0]):
        return None
    for begin, end in reversed([*_mentions(line[: following[0]], start, number)]):
        is_before_capitals = not _IN_SENTENCE.match(line, begin) and line[end : end + 3].strip().isupper()
        if is_before_capitals or set_phrases.RUN_IN_ARTICLE_TEXT.match(line, end):
            return begin, end
    return None


def _mentions(line: str, start: int, number: int) -> Iterator[Span]:
    """Each "Article 7", also where a digit follows, which may be that of its first paragraph."""
    for word in set_phrases.RUN_IN_ARTICLE.finditer(line, start):
        if line.startswith(str(number), word.end()):
            yield word.start(), word.end() + len(str(number))


def _attachment_breaks(line: str, start: int) -> Iterator[int]:
    """Where the headings of attachments begin and end."""
    last = 0
    for match in set_phrases.RUN_IN_ATTACHMENT.finditer(line, start):
        number, end = match["number"] or "", match.end()
        # Only the count tells "ANNEX VII" and "INVOICES" from "ANNEX VIII" and "NVOICES".
        is_before_capitals = line[end : end + 2].isupper() and line[end].isalpha()
        if is_before_capitals and place_in_series(number[:-1]) == last + 1 != place_in_series(number):
            number, end = number[:-1], end - 1
        last = place_in_series(number)
        yield from (match.start(), end)
