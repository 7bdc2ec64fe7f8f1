"""Finds the parts of a contract or of terms of service: cover, parties, recitals, clauses, signatures and annexes."""

import re

from engine.corpus.structure.clauses import Clause, find_clauses, is_prose, mark_clause_headings, mark_clauses
from engine.corpus.structure.marked_text import MarkedText
from engine.languages import set_phrases
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern

_HEAD = 40
"""A contract is named within this many lines of its top."""
_LONGEST_NAME = 140
_SAMPLE = 30_000
"""Within this many characters a contract refers to itself."""
_MOST_PARTIES = 4
_SHORTEST_ANNEX = 3
"""In paragraphs of prose."""


def _phrase(key: str, pattern: str = "{}") -> re.Pattern[str]:
    return lazy_pattern(pattern.format(any_pattern(f"contracts.{key}")), re.IGNORECASE)


_KIND, _TERMS, _ITSELF = (_phrase(key, r"\b{}\b") for key in ("kinds", "terms", "itself"))
_NAME = lazy_pattern(f"{_KIND.pattern}|{_TERMS.pattern}", re.IGNORECASE)
_TREATY = lazy_pattern(any_pattern("contracts.treaty"))
_PARTIES, _RECITALS, _AGREED, _SIGNATURES = map(_phrase, ("parties", "recitals", "agreed", "signatures"))
_CONTENTS = _phrase("contents", r"{}\W*")
_ANNEX = _phrase(
    "annex",
    r"""(?P<word>{})\s+["“]?(?P<number>(?-i:(?!OF|TO)[A-Z]{{1,2}}|[IVX]+|\d+)(?:[.-]\d+)*(?:\([a-z]\))?)["”]?"""
    r"(?:\.?$|\s*[:–—-]|\.?\s(?-i:[A-Z(]|to\b))",
)


def mark_contract(marked: MarkedText) -> bool:
    """If the text is a contract, completes its marks and returns True."""
    if not _is_contract(marked):
        return False
    lines = marked.lines
    marked.keep_only_levels()
    prose = [line for line, words in enumerate(lines) if is_prose(words)] or [len(lines) - 1]
    # Before a third of the way, signatures are those on a cover sheet. Annexes are first named in the contents.
    third = prose[len(prose) // 3]
    signatures = marked.find(_SIGNATURES.match, range(third + 1, len(lines)))
    annexes = [line for line in range(prose[min(3, len(prose) - 1)] + 1, len(lines)) if _heads_annex(lines, line)]
    end = min(filter(None, (signatures, *annexes[:1])), default=len(lines))
    clauses = _own_clauses(marked, prose[: _HEAD // 2][-1], end)
    start = _mark_front(marked, min(prose[0], end - 1), clauses[0].line if clauses else None, end)
    marked.mark(start, "clause")
    mark_clause_headings(marked, range(start, end), clauses)
    mark_clauses(marked, [clause for clause in clauses if clause.line >= start], end)
    _mark_back(marked, end, annexes)
    return True


def _is_contract(marked: MarkedText) -> bool:
    """It takes three signs. Its title is one, each mention of itself another, and a list of parties counts as two."""
    head = marked.lines[:_HEAD]
    is_enacted = any(set_phrases.PREAMBLE.match(line) and not _ITSELF.search(line) for line in head[:15])
    if is_enacted or any(mark.part for mark in marked.marks.values()):
        return False
    named = marked.find(lambda line: len(line) < _LONGEST_NAME and _NAME.search(line), range(len(head)))
    if named is None and not _ITSELF.search(" ".join(head)[:1500]):
        return False
    sample = "\n".join(marked.lines[:400])[:_SAMPLE]
    if _TREATY.search(sample) or any(map(set_phrases.ENACTING_FORMULA.match, marked.lines[:400])):
        return False
    if any(len(line) < _LONGEST_NAME / 2 and _TERMS.search(line) for line in head[:4]):
        return True
    is_titled = named is not None and not any(map(is_prose, head[:named]))
    has_parties = is_titled and any(_PARTIES.search(line[:400]) or _SIGNATURES.match(line) for line in head)
    return len(_ITSELF.findall(sample)) + is_titled + 2 * has_parties >= 3


def _heads_annex(lines: list[str], line: int) -> bool:
    """An annex's heading follows a finished text, and is not one of a list of annexes."""
    words, before = lines[line], lines[line - 1]
    if len(words) > _LONGEST_NAME or not _ANNEX.match(words) or (words[-1] in ".,;" and len(words) > 16):
        return False
    is_listed = any(_ANNEX.match(other) for other in (before, *lines[line + 1 : line + 2]))
    return not is_listed and not (len(before) > 80 and before[-1].islower())


def _own_clauses(marked: MarkedText, latest: int, end: int) -> list[Clause]:
    """Recitals may be numbered like clauses. Before the line `latest`, a formula may show where they end."""
    front = range(min(latest, end - 1))
    recitals = marked.find(_RECITALS.match, front)
    agreed = None if recitals is None else marked.find(lambda line: _AGREED.search(line[:600]), front[recitals:])
    after = [] if agreed is None else find_clauses(marked.lines, range(agreed + 1, end))
    if after and after[0].number.partition(".")[0] in ("1", "I"):
        return after
    return find_clauses(marked.lines, range(end))


def _mark_front(marked: MarkedText, first_prose: int, first_clause: int | None, end: int) -> int:
    """Marks the parties and the recitals, and returns the line at which the clauses begin."""
    lines = marked.lines
    front = range(first_clause if first_clause is not None else min(end, first_prose + _HEAD))
    recitals = marked.find(_RECITALS.match, front)
    agreed = marked.find(lambda line: _AGREED.search(line[:600]), front[recitals or 0 :])
    parties = marked.find(lambda line: _PARTIES.search(line[:400]), front[: recitals or len(front)])
    formulas = [line for line in (parties, recitals, agreed) if line is not None]
    if not formulas:
        # Terms of service open with words that bind as much as their numbered clauses do.
        return min(first_prose, front.stop, end - 1)
    marked.mark(min(formulas[0], first_prose) if parties is None else parties, "parties")
    if recitals is not None:
        marked.mark(recitals, "recitals")
    start = max(formulas) + 1
    while agreed is None and start < end - 1 and _RECITALS.match(lines[start]):
        start += 1
    if first_clause is not None:
        # Recitals reach to the first clause. Other text before it is more of the parties only if it is short.
        paragraphs = sum(map(is_prose, lines[start:first_clause]))
        if (recitals is not None and agreed is None) or paragraphs <= (_MOST_PARTIES if agreed is None else 0):
            start = first_clause
    return min(start, end - 1)


def _mark_back(marked: MarkedText, end: int, annexes: list[int]) -> None:
    """Marks the signatures and annexes from the line `end` on. Prose after the signatures is an unheaded annex."""
    lines = marked.lines
    signatures = range(end, min(annexes, default=len(lines)))
    if signatures:
        marked.mark(end, "parties")
    resumed = marked.find(lambda line: len(line) > 300 and not _SIGNATURES.match(line), signatures[1:])
    if resumed is not None and sum(map(is_prose, lines[resumed : resumed + 12])) >= _SHORTEST_ANNEX:
        marked.mark(resumed, "annex")
    for line in annexes:
        if match := _ANNEX.match(lines[line]):
            marked.mark(line, "annex", f"{match['word'].capitalize()} {match['number']}", 1)
    if annex := marked.start_of("annex"):
        mark_clause_headings(marked, range(annex, len(lines)), [])
