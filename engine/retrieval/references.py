"""Finds the cases, acts and provisions among the words of a search."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.corpus.document import PARALLEL, Citation
from engine.languages.words import folded_words
from engine.retrieval.by_citation import citation_in, citations_among
from engine.retrieval.provisions import leads_to_act, typed_provisions
from engine.retrieval.query_tree import OF_ACT, AnyOf, Cited, Near, Node, Phrase, Provision


class Reference(NamedTuple):
    start: int
    end: int
    node: Node


def find_references(text: str) -> list[Reference]:
    """The references in a stretch of a search that has no operator, in order and not overlapping."""
    if not re.search(r"\d", text):
        return []
    # A citation that begins with a provision, as "Art. 3 GG" does, holds it. The other provisions are blanked out,
    # or "Article 8 Abs. 1" would be a case in the Ohio Law Abstract.
    spans = [(citation.start, citation.end) for citation in citations_among(text)]
    provisions = [each for each in typed_provisions(text) if not any(start <= each[0] < end for start, end in spans)]
    rest = text
    for start, end, _ in provisions:
        rest = rest[:start] + " " * (end - start) + rest[end:]
    cited = list(_cited(rest))
    start, end = _inside_brackets(text)
    whole = citation_in(text[start:end]) if len(cited) == 1 else []
    if whole and (whole[0].kind == "case" or not provisions):
        return [Reference(start, end, Cited(tuple(whole), _phrase(text[start:end])))]
    found: list[Reference] = []
    for reference in sorted([*cited, *map(Reference._make, provisions)], key=lambda reference: reference.start):
        match found[-1:], reference.node:
            case [Reference(first, last, Provision() as provision)], Cited() as act if _is_act(act) and leads_to_act(
                text, last, reference.start
            ):
                found[-1] = Reference(first, reference.end, _provision_of(provision, act))
            case _:
                found += [reference] if not found or found[-1].end <= reference.start else []
    return found


def _cited(text: str) -> Iterator[Reference]:
    groups: list[list[Citation]] = []
    for citation in citations_among(text):
        if citation.kind != PARALLEL:
            groups.append([citation])
        elif groups:
            groups[-1].append(citation)
    for group in groups:
        start, end = group[0].start, group[-1].end
        # Only the section of a code has its pin within its own words. Any other pin stays a thing to search for.
        own = tuple(citation if citation.section else citation._replace(pin="") for citation in group)
        end += text.startswith(")", end) and text.count("(", start, end) > text.count(")", start, end)
        yield Reference(start, end, Cited(own, _phrase(text[start:end])))


def _is_act(cited: Cited) -> bool:
    return cited.citations[0].kind == "legislation" and not cited.citations[0].section


def _provision_of(provision: Provision, act: Cited) -> Node:
    """Stored citations have a pin only where one article stands right before its act, so texts are read too."""
    near = Near((provision, act), (OF_ACT,))
    if provision.kind != "article":
        return near
    number, *parts = provision.numbers
    pin = f"Art. {number}" + "".join(f"({part})" for part in parts)
    return AnyOf((Cited((act.citations[0]._replace(pin=pin),)), near))


def _inside_brackets(text: str) -> tuple[int, int]:
    """The range of the text without the brackets at its ends that group operators. It is empty if others do so."""
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    while text.count("(", start, end) > text.count(")", start, end) and text[start] in "( ":
        start += 1
    while text.count(")", start, end) > text.count("(", start, end) and text[end - 1] in ") ":
        end -= 1
    return (0, 0) if re.search(r"[()]", re.sub(r"\([^()]*\)", "", text[start:end])) else (start, end)


def _phrase(text: str) -> Phrase | None:
    return Phrase(words, exact=True) if (words := folded_words(text)) else None
