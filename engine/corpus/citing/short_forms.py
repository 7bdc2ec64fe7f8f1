"""Resolves "Alder, cited above" and "ibid." to the full citation that they stand for. Doubtful ones are left out."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from engine.corpus.citing.names import name_after, name_before, sides, telling_words
from engine.corpus.citing.pins import could_be_in, pin_at
from engine.corpus.citing.text import CitingText
from engine.corpus.document import Citation
from engine.languages.language import either, languages
from engine.languages.patterns import lazy_pattern

_IBID_REACH = 1200
"""The most characters between "ibid." and the citation that it repeats."""
_MARKS = lazy_pattern(
    r"(?:\s?(?:\[GC\]|\([^()]{1,25}\)|judgment|case))*(?:,\s§§?\s?[\d-]+)?,?\s?\(?(?:(?:both|all)\s)?$"
)
_SEVERAL = lazy_pattern(r"\b(?:both|all)$")
_VERSUS_BEFORE = lazy_pattern(r"\s(?:v|c)\s?\.?\s(?:the\s)?$")
_ORDINAL = lazy_pattern(r"\(n[o°]\.?\s?(\d+)\)", re.IGNORECASE)
# A source that no finder knows: a title with a page, as in "App. 23", or a reference that was not resolved.
_OTHER_SOURCE = lazy_pattern(
    r"\b(?!Articles?|Protocol|No\.|Title|In\b|On\b|By\b|The\b|Exemption)[A-Z][\w.]*,?[ \xa0](?:§|\d)"
    r"|\bat\s[\d_]|\bp\.\s\d"
    r"|\bBrief\b|\b(?:[Aa]nte|[Pp]ost|supra|infra|[Ii]bid|[Ii]d\.|cited above)|(?<![\d,]\s)§|\sv\.\s"
)
_PAGE = lazy_pattern(r",?\sat\s\d+")
_PAGES_BETWEEN = lazy_pattern(r",?\sat\s[\d\s,.n–-]+")
_NAMED_SECTION = lazy_pattern(r"(?<=[a-z]\s)§\s?\d+|Section\s\d+")
_WITHIN_ANOTHER = lazy_pattern(r"\((?:quoting|citing)\s[^()]*$")


def find_short_forms(citing: CitingText, full: Sequence[Citation], in_latin: bool) -> Iterator[Citation]:
    """The references by name to cases in `full`: "Alder, cited above, § 12", and `in_latin` also "Alder, supra"."""
    text, words = citing.text, languages()[citing.language or "en"].citations
    phrases = words.cited_above + (words.supra if in_latin else ())
    matches = [match for phrase in phrases for match in re.finditer(either([phrase]), text)]
    cases = CasesByName(text, full if matches else [])
    for match in matches:
        start, name = name_ending_at(text, match.start())
        case = cases.named(name, start) if name else None
        # After "both cited above", the paragraphs are those of two cases.
        pin = pin_at(text, match.end(), case.target) if case and not _SEVERAL.search(name) else ""
        if case and could_be_in(pin, case.target):
            yield repeated(case, start, match.end(), pin)


def find_ibids(citing: CitingText, found: Sequence[Citation]) -> Iterator[Citation]:
    """Each "ibid." that follows a case in `found`, which is in order, with no other source in between."""
    text, words = citing.text, languages()[citing.language or "en"].citations
    matches = [match for phrase in words.ibid for match in re.finditer(either([phrase]), text)]
    cited = [citation for citation in found if citation.kind in ("case", "legislation")] if matches else []
    cited_fully = [citation for citation in cited if not _NAMED_SECTION.match(text, citation.start)]
    last: Citation | None = None
    for match in sorted(matches, key=re.Match.start):
        # A section has no pages, so "Id., at 12" passes over a "§1983" that the sentence merely names.
        has_page = _PAGE.match(text, match.end()) is not None
        candidates = cited_fully if has_page else cited
        index = bisect_left(candidates, (match.start(),))
        before = candidates[index - 1] if index else None
        before = last if last and before and last.start > before.start else before
        if not before or before.kind != "case" or not _follows_directly(text, before, match.start(), has_page):
            continue
        # In "id., at 157, 768 N. W. 2d, at 79", it stands for the case's other report, which has other pages.
        following = bisect_left(cited, (match.end(),))
        if any(_is_second_report(text, match.end(), each, before) for each in cited[following : following + 1]):
            continue
        pin = pin_at(text, match.end(), before.target)
        # With anything else after it, such as "col. 208", it repeats a source of another kind.
        is_alone = re.match(r"[);]|\s[A-Z(“]|\n|$", text[match.end() : match.end() + 2])
        if is_alone or (pin and could_be_in(pin, before.target)):
            last = repeated(before, match.start(), match.end(), pin or before.pin)
            yield last


def _is_second_report(text: str, place: int, following: Citation, before: Citation) -> bool:
    return following.target == before.target and bool(_PAGES_BETWEEN.fullmatch(text, place, following.start))


def repeated(citation: Citation, start: int, end: int, pin: str) -> Citation:
    return citation._replace(start=start, end=end, pin=pin)


class CasesByName:
    """The cases that one text cites in full, to be looked up by a short name."""

    def __init__(self, text: str, citations: Sequence[Citation]) -> None:
        self._cases = []
        for citation in citations:
            if citation.kind == "case" and (name := _name_of(text, citation)):
                first, second = sides(name)
                self._cases.append((telling_words(first), telling_words(second), name, citation))

    def named(self, name: str, place: int) -> Citation | None:
        """The one case that this name, standing at offset `place`, can mean. None if there is none, or several."""
        first, second = map(telling_words, sides(_MARKS.sub("", name)))
        cases = [case for case in self._cases if not case[1] or case[1][: len(second)] == second]
        named = [case for case in cases if case[1]]
        # Words in front may be no part of the name, so they are dropped one by one.
        for words in (first[start:] for start in range(len(first)) if not start or len(first[start]) > 2):
            for fits in (
                [case for case in named if case[0] == words],
                [case for case in cases if case[0] == words],
                [case for case in cases if words in (case[0][: len(words)], case[0][-len(words) :])],
                [case for case in named if not second and words in (case[1][: len(words)], case[1][-len(words) :])],
            ):
                if fits:
                    return _only_one([(case[2], case[3]) for case in fits], name, place)
        return None


def _only_one(named: list[tuple[str, Citation]], name: str, place: int) -> Citation | None:
    """Of cases with the same parties, "(no. 2)" may single one out, or else that only one has been cited so far."""
    if ordinal := _ORDINAL.search(name):
        named = [each for each in named if [*_ORDINAL.findall(each[0]), "1"][0] == ordinal[1]]
    citations = [citation for _, citation in named]
    for choice in (citations, [citation for citation in citations if citation.start < place]):
        if len({citation.target for citation in choice}) == 1:
            return choice[0]
    return None


def _name_of(text: str, citation: Citation) -> str:
    if sides(citation.name)[1] or re.match("[A-ZÀ-Þ][a-zß-ÿ]", text[citation.start : citation.start + 2]):
        return re.split(r",\s(?:nos?\.\s)?\d|\s\[\d", citation.name)[0]
    return name_after(text, citation.end) or name_ending_at(text, citation.start)[1]


def name_ending_at(text: str, place: int) -> tuple[int, str]:
    """The name, with one side or both and with marks such as "(no. 2)", that stands just before this offset."""
    window = max(0, place - 70)
    marks = _MARKS.search(text, window, place)
    end = marks.start() if marks else place
    start = name_before(text, end)[0]
    if versus := _VERSUS_BEFORE.search(text, max(0, start - 10), start):
        start = name_before(text, versus.start())[0]
    return start, text[start:place].strip(" ,(") if start < end else ""


def _follows_directly(text: str, citation: Citation, place: int, has_page: bool) -> bool:
    own_page = _PAGE.match(text, citation.end)
    between = text[own_page.end() - 1 if own_page else citation.end : place]
    between = _NAMED_SECTION.sub("", between) if has_page else between
    # The citation's own pin and report follow it, up to a semicolon or the end of its bracket or sentence.
    after_own = re.split(r"[);]|(?:^|\d)\.\s", between, maxsplit=1)[-1]
    is_near = len(between) < _IBID_REACH and between.count("\n") < 2
    is_within_another = _WITHIN_ANOTHER.search(text, max(0, citation.start - 150), citation.start)
    return is_near and not is_within_another and not _OTHER_SOURCE.search(after_own)
