"""Tells which language a text is in."""

from collections import Counter, defaultdict
from functools import cache
from typing import Any

from engine.languages.language import languages

SAMPLES = 4
SAMPLE_CHARACTERS = 500
CLEAR_LEAD = 6
"""A language is evident if the samples hold this many more of its stop words than of any other language's."""
LEAST_PROBABILITY = 0.2
"""Of the classifier's 140 languages, a known one must be at least this likely. A few words seldom give more."""


def detect_language(text: str) -> str:
    """The ISO 639-1 code, or "" if the text is too short to tell or its language has no file in `data/`.

    py3langid takes half a second and 100 MB to load in each process, so it is asked only where stop words leave doubt.
    """
    return evident_language(text) or _classified_language(text)


def evident_language(text: str, lead: int = CLEAR_LEAD) -> str:
    """The language that has at least `lead` more different stop words in the text than any other, or ""."""
    by_stop_word = _languages_by_stop_word()
    words = by_stop_word.keys() & " ".join(_samples(text)).split()
    counts = Counter(code for word in words for code in by_stop_word[word])
    (best, most), (_, second) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return best if most - second >= lead else ""


def _classified_language(text: str) -> str:
    """Each sample is classified by itself, so that an annex in another language does not outweigh the rest."""
    samples = _samples(text)
    # Of a text that is printed in two languages, the first counts.
    weights = [1.5 if index == 0 else 1 for index in range(len(samples))]
    probabilities: dict[str, float] = defaultdict(float)
    for sample, weight in zip(samples, weights, strict=True):
        for code, probability in _classifier().rank(sample):
            probabilities[code] += probability * weight / sum(weights)
    best = max(languages(), key=probabilities.__getitem__)
    return best if probabilities[best] >= LEAST_PROBABILITY else ""


def _samples(text: str) -> list[str]:
    """Stretches spread evenly over the text, in lower case."""
    step = max(len(text) // SAMPLES, SAMPLE_CHARACTERS)
    first = (step - SAMPLE_CHARACTERS) // 2
    return [text[start : start + SAMPLE_CHARACTERS].lower() for start in range(first, len(text), step)][:SAMPLES]


@cache
def _languages_by_stop_word() -> dict[str, list[str]]:
    """Single letters are left out, since they number lists in every language."""
    found = defaultdict(list)
    for code, language in languages().items():
        for word in language.stop:
            if len(word) > 1:
                found[word].append(code)
    return dict(found)


@cache
def _classifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
