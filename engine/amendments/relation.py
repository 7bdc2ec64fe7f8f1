"""Tells whether two documents are versions of one text, translations, or unrelated."""

from typing import Literal

import numpy as np

from engine.amendments.provisions import Provision
from engine.corpus.document import Document
from engine.versions.shingles import shingle_set

Relation = Literal["versions", "translations", "unrelated"]

_LEAST_SHARED = 0.3
"""Of two versions of one text, the shorter shares at least this part of its phrases with the longer."""
_ADOPTED_ACTS = "3"
"""Their sector of CELEX. A proposal has a number in another one, and is still a version of the act."""


def relation_of(a: Document, b: Document, old: list[Provision], new: list[Provision]) -> Relation:
    """`old` and `new` are the provisions of `a` and `b`."""
    if _are_numbered_apart(a, b):
        return "unrelated"
    phrases = shingle_set(a.text), shingle_set(b.text)
    shares_wording = len(np.intersect1d(*phrases, assume_unique=True)) >= _LEAST_SHARED * min(map(len, phrases))
    if not shares_wording and a.language and b.language and a.language != b.language:
        return "translations"
    if shares_wording:
        return "versions"
    # An act that was rewritten throughout still has its number, and a contract most of its headings.
    if a.metadata.get("celex") and a.metadata["celex"] == b.metadata.get("celex"):
        return "versions"
    captions = [{(one.number_key, one.heading.casefold()) for one in side if one.number} for side in (old, new)]
    kept = sum(bool(heading) for _, heading in captions[0] & captions[1])
    return "versions" if 2 * kept > max(map(len, captions)) else "unrelated"


def _are_numbered_apart(a: Document, b: Document) -> bool:
    """Whether their official numbers show two cases or two acts. Courts and legislators reuse their own words."""
    cases = [set(one.metadata["number"].split("|")) for one in (a, b) if {"court", "number"} <= one.metadata.keys()]
    acts = {celex for one in (a, b) if (celex := one.metadata.get("celex", "")).startswith(_ADOPTED_ACTS)}
    return len(acts) == 2 or (len(cases) == 2 and cases[0].isdisjoint(cases[1]))
