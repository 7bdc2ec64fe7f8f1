"""The text in which citations are looked for, and what all finders do with their results."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.corpus.document import Citation


class CitingText(NamedTuple):
    text: str
    language: str = ""
    home: str = ""
    """The key of the jurisdiction that the text belongs to, or "". A short reference is safe only at home."""

    def may_be_in(self, *languages: str) -> bool:
        return not self.language or self.language in languages


def tidy(words: str) -> str:
    """With single plain spaces and plain hyphens, so that spellings of one reference are equal."""
    return re.sub("[‐‑‒–—−]", "-", " ".join(words.split()))


def without_overlaps(citations: Iterable[Citation]) -> list[Citation]:
    """In order. Of two that overlap, the one that starts first is kept, and else the longer one.

    An alias, which has no length, stays only with the citation at whose end it stands.
    """
    kept: list[Citation] = []
    end = 0
    for citation in sorted(
        citations, key=lambda citation: (citation.start, citation.start != citation.end, -citation.end)
    ):
        if citation.start == end or (citation.start > end and not citation.is_alias):
            kept.append(citation)
            end = citation.end
    return kept
