"""Languages: telling them apart, and their function words."""

import tomllib
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

TABLES = Path(__file__).with_name("stopwords")
SAMPLE_CHARACTERS = 500
SAMPLES = 4


@dataclass(frozen=True)
class Language:
    """The fields are explained in `stopwords/lexmap.toml`."""

    stop: frozenset[str] = frozenset()
    links: frozenset[str] = frozenset()
    determiners: frozenset[str] = frozenset()
    particles: frozenset[str] = frozenset()
    acronyms: frozenset[str] = frozenset()
    endings: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
    ordinals: frozenset[str] = frozenset()
    capital_nouns: bool = False
    nouns_last: bool = False


@cache
def languages() -> dict[str, Language]:
    """By ISO 639-1 code. The code "" stands for a language that could not be told."""
    snowball, own = (tomllib.loads((TABLES / name).read_text("utf-8")) for name in ("snowball.toml", "lexmap.toml"))
    found = {"": Language()}
    for code, lists in own.items():
        lists["stop"] = " ".join((lists["stop"], lists.get("links", ""), snowball.get(code, "")))
        facts: dict[str, Any] = {name: frozenset(v.split()) if isinstance(v, str) else v for name, v in lists.items()}
        found[code] = Language(**facts)
    return found


@cache
def _speakers() -> dict[str, list[str]]:
    speakers = defaultdict(list)
    for code, language in languages().items():
        for word in language.stop:
            speakers[word].append(code)
    return dict(speakers)


def detect_language(text: str) -> str:
    """The language whose function words are commonest in stretches spread over the text; "" if it has none."""
    step = max(len(text) // SAMPLES, SAMPLE_CHARACTERS)
    first = (step - SAMPLE_CHARACTERS) // 2
    sample = " ".join(text[start : start + SAMPLE_CHARACTERS] for start in range(first, len(text), step))
    speakers = _speakers()
    votes: dict[str, float] = defaultdict(float)
    for word, count in Counter(filter(speakers.__contains__, sample.lower().split())).items():
        # Single letters number lists in every language, and one repeated word should not outvote several.
        vote = count**0.5 if len(word) > 1 else 0.1
        for code in speakers[word]:
            votes[code] += vote
    return max((code for code in languages() if code in votes), key=votes.__getitem__, default="")
