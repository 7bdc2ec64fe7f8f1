"""Finds the parts of an act: preamble, recitals, articles under their divisions, and annexes."""

import re
from itertools import pairwise

from engine.corpus.structure.attachments import find_attachments, long_headings
from engine.corpus.structure.marked_text import ARTICLE_LEVEL, MarkedText
from engine.corpus.structure.numbering import HEADING_LENGTH, is_heading, number_paragraphs, rising_articles
from engine.corpus.structure.run_in import restore_breaks
from engine.languages import set_phrases
from engine.languages.words import QUOTATION_MARKS


def mark_act(marked: MarkedText) -> bool:
    """If the text is an act, completes its marks and returns True. Lists such as `articles` hold line indices."""
    if not marked.marks:
        marked.lines = [piece for line in marked.lines for piece in restore_breaks(line)]
    lines, marked_lines = marked.lines, _lines_by_part(marked)
    headings = [index for index, line in enumerate(lines) if is_heading(line)]
    articles = marked_lines.get("article") or [line for line in headings if set_phrases.ARTICLE.match(lines[line])]
    all_headings = [*headings, *long_headings(lines)]
    annexes = sorted(
        {*marked_lines.get("annex", []), *(line for line in all_headings if set_phrases.ANNEX.match(lines[line]))}
    )
    closings = marked_lines.get("body") or [
        line for line, match in enumerate(map(set_phrases.CLOSING.match, lines)) if match
    ]
    # A formula after the first article with text belongs to an instrument that is attached to this one.
    first_text = next((line for line in articles if len("".join(lines[line + 1 : line + 2])) > HEADING_LENGTH), None)
    formula = marked.find(set_phrases.ENACTING_FORMULA.match, range(first_text or len(lines) - 1))
    articles = _without_contents(lines, [line for line in articles if formula is None or line > formula])
    # A few provisions from the middle of an act are more likely quoted in some other text.
    fewest = 1 if "article" in marked_lines else 2 if articles and _article_number(lines[articles[0]]) == "1" else 4
    if formula is None and len(articles) < fewest:
        return False

    start = articles[0] if formula is None else formula + 1
    attachments = find_attachments(lines, all_headings, annexes, [line for line in closings if line > start], start)
    end = min(attachments, default=len(lines))
    articles = [line for line in articles if line < end] or [
        line for line in headings if start <= line < end and set_phrases.ARTICLE_OF_CHAPTER.match(lines[line])
    ]
    closings = [line for line in closings if start < line < end]
    divisions = {line: level for line in headings if line < end and (level := _division_level(lines[line]))}
    # Without a formula, the enacting terms begin with the headings above the first article.
    while formula is None and start > 1 and ({start - 1, start - 2} & divisions.keys() or marked.at(start - 1).level):
        start -= 1

    marked.keep_only_levels()
    _mark_preamble(marked, start, marked_lines)
    part = "article" if articles else "body"
    marked.mark(start, part)
    titled = [line for line in divisions if line >= start]
    for line in titled:
        marked.mark(line, part, "", divisions[line])
    for line in closings:
        marked.mark(line, "body")
    for line, number in attachments.items():
        marked.mark(line, "body" if number is None else "annex", number, 1)
    _join_subtitles(marked, [*titled, *_mark_articles(marked, articles), *sorted(attachments.keys() & annexes)])
    return True


def _lines_by_part(marked: MarkedText) -> dict[str, list[int]]:
    lines: dict[str, list[int]] = {}
    for line, mark in sorted(marked.marks.items()):
        lines.setdefault(mark.part, []).append(line)
    return lines


def _division_level(line: str) -> int:
    match = set_phrases.DIVISION.match(line)
    return set_phrases.DIVISION_LEVELS.get((match[1] or match[2]).lower(), 0) if match else 0


def _article_number(heading: str) -> str:
    """The number without spaces, such as "8a". A heading without digits is the French "Article premier"."""
    if in_chapter := set_phrases.ARTICLE_OF_CHAPTER.match(heading):
        return in_chapter[1]
    match = set_phrases.ARTICLE_NUMBER.search(heading[:24])
    return "".join(match[0].split()).removesuffix("er" if match[0] == "1er" else "") if match else "1"


def _without_contents(lines: list[str], articles: list[int]) -> list[int]:
    """Drops the articles before a second "Article 1" if they have no text, and so are a table of contents."""
    again = next((at for at, line in enumerate(articles) if at > 1 and _article_number(lines[line]) == "1"), 0)
    return articles[again:] if again and all(map(is_heading, lines[articles[0] : articles[again - 1]])) else articles


def _mark_preamble(marked: MarkedText, end: int, marked_lines: dict[str, list[int]]) -> None:
    preamble = marked.find(set_phrases.PREAMBLE.match, range(end))
    if preamble is None:
        under_title = [1] if marked.at(0).level else []
        preamble = next((line for line in marked_lines.get("preamble", under_title) if line < end), None)
    if preamble is not None:
        marked.mark(preamble, "preamble")
    recitals = marked.find(set_phrases.RECITALS.match, range(preamble or 0, end))
    if recitals is None:
        recitals = marked.find(set_phrases.FIRST_RECITAL.match, range(preamble or 0, end))
    if recitals is not None:
        marked.mark(recitals, "recitals")
        number_paragraphs(marked, set_phrases.RECITAL_NUMBER, range(recitals, end))


def _mark_articles(marked: MarkedText, articles: list[int]) -> list[int]:
    """Marks the act's own articles and returns their lines. Those that it inserts into another act are left out."""
    articles = [line for line in articles if marked.lines[line][0] not in QUOTATION_MARKS]
    numbers = [_article_number(marked.lines[line]) for line in articles]
    # A protocol or a set of final provisions counts from 1 again.
    restarts = [at for at, number in enumerate(numbers) if number == "1" and at]
    own = []
    for first, last in pairwise([0, *restarts, len(articles)]):
        counts = [int(re.split(r"\D", number)[0]) for number in numbers[first:last]]
        own += [first + position for position in rising_articles(counts)]
    for at in own:
        sign = "§ " if marked.lines[articles[at]].startswith("§") else ""
        marked.mark(articles[at], "article", sign + numbers[at], ARTICLE_LEVEL)
    return [articles[at] for at in own]


def _join_subtitles(marked: MarkedText, headings: list[int]) -> None:
    """Makes one heading of "Article 1" and the "Subject matter" below it."""
    lines = marked.lines
    bare = [
        line for line in headings if line + 2 < len(lines) and len(lines[line]) < 18 and not marked.at(line + 1).part
    ]
    marked.join_to_next({line for line in bare if is_heading(lines[line + 1]) and lines[line + 1][0].isupper()})
