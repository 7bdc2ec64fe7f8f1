"""Finds citations such as "Regulation No 17". The first regulations had no year in their numbers."""

import re
from collections.abc import Iterator
from functools import cache

from engine.corpus.citing.text import CitingText
from engine.corpus.document import Citation
from engine.languages.language import any_pattern, either, languages
from engine.languages.patterns import lazy_pattern

YEARS = {"1": 1958, "3": 1958, "4": 1958, "11": 1960, "17": 1962, "26": 1962, "27": 1962}
"""The years of those that are still cited, by their numbers."""

_NEAR = 60
_EU = lazy_pattern(rf"\b{any_pattern('citations.eu')}(?!\w)")
_OTHER_SERIES = lazy_pattern(r"\b(?:UN|UN/?ECE|ECE|CEE-ONU)\b")
"""The regulations on vehicles of the UN Economic Commission for Europe have the same numbers."""


def find_first_regulations(citing: CitingText) -> Iterator[Citation]:
    """Outside the EU's own documents, only where the text says whose regulation it is."""
    text = citing.text
    matches = [match for pattern in _patterns(citing.language or "en") for match in pattern.finditer(text)]
    if not matches or _OTHER_SERIES.search(text):
        return
    named = {match[1] for match in matches if _EU.search(text, max(0, match.start() - _NEAR), match.end() + _NEAR)}
    for match in matches:
        number = match[1]
        if citing.home == "eu" or number in named or (not citing.home and number == "17"):
            name, target = f"Regulation No {number}", f"celex:3{YEARS[number]}R{number:0>4}"
            yield Citation(match.start() - 1, match.end(), "legislation", name, target)


@cache
def _patterns(language: str) -> list[re.Pattern[str]]:
    """Each begins with the word's second letter, which is quick to find and holds for either case of the first."""
    words = languages()[language].citations
    after = rf"\s(?:\(\w+\)\s)?(?i:{either(list(words.number_signs))})\s?({'|'.join(YEARS)})(?![\w/]|[.,]\d|\s/)"
    return [lazy_pattern(word[1:] + after) for word in words.acts.get("Regulation", ())[:1] if word[0].isalpha()]
