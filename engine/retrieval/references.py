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
    # A paragraph beside a case is its pin, but an article is a further thing to search for.
    if whole and all(whole[0].kind == "case" and each.kind in ("paragraph", "§") for _, _, each in provisions):
        return [Reference(start, end, Cited(tuple(whole), _phrase(text[start:end])))]
    return _joined(text, [*cited, *map(Reference._make, provisions)])


def _joined(text: str, references: list[Reference]) -> list[Reference]:
    """The references in order, with each provision joined to the act that follows it."""
    found: list[Reference] = []
    for reference in sorted(references, key=lambda reference: reference.start):
        start, end, before = found[-1] if found else (0, 0, None)
        act = reference.node
        if (
            isinstance(before, Provision)
            and isinstance(act, Cited)
            and _is_act(act)
            and leads_to_act(text, end, reference.start)
        ):
            found[-1] = Reference(start, reference.end, _provision_of(before, act))
        elif end <= reference.start:
            found.append(reference)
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
