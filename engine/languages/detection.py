"""Tells which language a text is in."""

from collections import Counter, defaultdict
from functools import cache
from typing import Any

from engine.languages.language import languages

SAMPLES = 4
SAMPLE_CHARACTERS = 500
CLEAR_LEAD = 6
"""A language is evident if the samples hold this many more of its stop words than of any other language's."""
ENGLISH_LEAD = 4
"""Less will do for English, which has no close neighbour that shares its stop words."""
WHOLE_TEXT_LEAD = 30
"""Where the samples fall among tables, the whole text decides if it shows such a lead, and thrice as many words."""
MOST_CHARACTERS = 200_000
LEAST_PROBABILITY = 0.2
"""Of the classifier's 140 languages, a known one must be at least this likely. A few words seldom give more."""


def detect_language(text: str) -> str:
    """The ISO 639-1 code, or "" if the text is too short to tell or its language has no file in `data/`.

    py3langid takes half a second and 100 MB to load in each process, so it is asked only where stop words leave doubt.
    """
    return evident_language(text) or _language_at_second_sight(text) or _classified_language(text)


def evident_language(text: str, lead: int = CLEAR_LEAD) -> str:
    """The language that has at least `lead` more different stop words in the text than any other, or ""."""
    best, most, second = _leader(" ".join(_samples(text)))
    return best if most - second >= lead else ""


def _language_at_second_sight(text: str) -> str:
    best, most, second = _leader(text[:MOST_CHARACTERS].lower())
    if best == "en" and most - second >= ENGLISH_LEAD and most >= 2 * second and _is_full_of(best, text):
        return best
    return best if most - second >= WHOLE_TEXT_LEAD and most >= 3 * second else ""


def _is_full_of(code: str, text: str) -> bool:
    """Whether a fifth of the words are stop words, which a few quotations in that language would not bring about."""
    words = text[:MOST_CHARACTERS].lower().split()
    return 5 * sum(word in languages()[code].stop for word in words) >= len(words)


def _leader(text: str) -> tuple[str, int, int]:
    """The language with most different stop words in a text in lower case, their number, and that of the next."""
    by_stop_word = _languages_by_stop_word()
    counts = Counter(code for word in by_stop_word.keys() & text.split() for code in by_stop_word[word])
    (best, most), (_, second) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    return best, most, second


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
