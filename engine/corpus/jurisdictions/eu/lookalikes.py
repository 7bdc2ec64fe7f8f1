"""Tells the EU's numbers from those of other bodies, which often look the same. A doubtful one is left out.

"Directive 95/46/EC" can only be the EU's. "Regulation No 5/2010" may be a central bank's, "case no. 537/87" a national
court's, and "T-760/08" that of Colombia's Constitutional Court. The words around them decide.
"""

import re
from collections.abc import Sequence

from engine.corpus.citing.text import CitingText
from engine.corpus.document import Citation
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern

_NEAR = 90
_EU_WORDS = any_pattern("citations.eu")
_EU = lazy_pattern(rf"\b(?:{_EU_WORDS}|{any_pattern('citations.reports')})(?!\w)")
_CASE_WORD = lazy_pattern(rf"(?i)\b{any_pattern('citations.case')}\s$")
_NATIONAL_CASE = lazy_pattern(rf"(?i:\b{any_pattern('citations.number_signs')})\s?$|\b(?:criminal|civil)\s\w+\s$")
_AUTHOR_BEFORE = lazy_pattern(r"(?:[^.\n]\s|^)[A-Z][\w-]{2,}\)?\s$|\)\s$")
_AUTHOR_AFTER = lazy_pattern(rf"[-/][A-Z]|\s{any_pattern('citations.of')}\s(?:the\s)?[A-Z]")
_NUMBER = lazy_pattern(r"\d+/\d+")


def without_lookalikes(citing: CitingText, citations: Sequence[Citation]) -> list[Citation]:
    """Those that the text shows to be the EU's. An act that is cited in full somewhere is that act everywhere."""
    names = {citation.name: citation for citation in citations}
    in_full = {_kind_and_number(name): act for name, act in names.items() if _has_treaty(name)}
    unsure: dict[str, list[Citation]] = {}
    meant = {}
    for name, citation in names.items():
        if citation.kind == "case":
            is_sure = citing.home == "eu"
        else:
            meant[name] = in_full.get(_kind_and_number(name), citation).target
            is_sure = _kind_and_number(name) in in_full or name.startswith("Directive")
        if not is_sure:
            unsure[name] = []
    for citation in citations if unsure else ():
        unsure.get(citation.name, []).append(citation)
    others = {name for name, mentions in unsure.items() if not _is_european(citing, mentions)}
    return [
        citation
        if (target := meant.get(citation.name, citation.target)) == citation.target
        else citation._replace(target=target)
        for citation in citations
        if citation.name not in others
    ]


def _is_european(citing: CitingText, mentions: list[Citation]) -> bool:
    text = citing.text
    if any(_EU.search(text, max(0, each.start - _NEAR), each.end + _NEAR) for each in mentions):
        return True
    before = [text[max(0, each.start - 30) : each.start] for each in mentions]
    if mentions[0].kind != "case":
        has_author = any(map(_AUTHOR_BEFORE.search, before)) or any(_AUTHOR_AFTER.match(text, m.end) for m in mentions)
        return not citing.home and not has_author
    if re.match(r"[CTF]-", mentions[0].name):
        is_written_so = all(re.match(r"[CTFСТ]\s?\W", text[each.start : each.end]) for each in mentions)
        return is_written_so and (any(map(_CASE_WORD.search, before)) or bool(_EU.search(text)))
    return not citing.home and not any(map(_NATIONAL_CASE.search, before))


def _has_treaty(name: str) -> bool:
    return bool(re.search(r"[(/][A-Z]", name))


def _kind_and_number(name: str) -> tuple[str, str]:
    number = _NUMBER.search(name)
    return name.partition(" ")[0], number[0] if number else ""
