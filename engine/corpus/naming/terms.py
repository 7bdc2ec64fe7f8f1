"""Reads the name, date and provider of terms of service."""

import re
from collections import Counter

from engine.corpus.naming.capitals import respell_capitals
from engine.corpus.naming.captions import LEGAL_FORM
from engine.corpus.naming.dates import earliest_date_after
from engine.corpus.naming.head import Facts, Head
from engine.languages.language import any_pattern, languages
from engine.languages.patterns import lazy_pattern

_HEADING_LINES = 8
_DATED_LINES = 12
_FOOT = 300
_OPENING = 6000
_LEAST_MENTIONS = 5
_COMMONEST = 25
"""The provider is among this many of the commonest words with a capital."""
_MOSTLY = 0.7

_TERMS = rf"\b{any_pattern('contracts.terms')}\b"
_IN_HEADING = lazy_pattern(rf"(?i){_TERMS}")
_SELF_REFERENCE = lazy_pattern(rf"(?i)\b{any_pattern('contracts.this')}\s(?:\w+\s)?({_TERMS})")
_NUMBERED_OR_SENTENCE = lazy_pattern(r"\w{1,3}[.)]\s|https?:|.*[.?!:]$|.*\d{4}")
_DOMAIN = lazy_pattern(r"\b([a-z][a-z0-9-]{2,})\.(?:com|net|org|tv|io|co|eu|de|it|pl|fr|es|nl|health)\b")
_COMPANY = lazy_pattern(rf"((?:[A-Za-z][\w-]+,? ){{1,2}}){LEGAL_FORM}")


def describe_terms(head: Head) -> Facts:
    """Empty unless a heading at the top, or the first words, call the text terms of service or the like."""
    headings = [line for line in head.lines[:_HEADING_LINES] if len(line) < 90]
    name = next((line for line in headings if _IN_HEADING.search(line) and not _NUMBERED_OR_SENTENCE.match(line)), "")
    if not name and not head.is_act and (reference := _SELF_REFERENCE.search(head.text, 0, _OPENING)):
        name = reference[1][0].upper() + reference[1][1:]
    if not name:
        return {}
    name, provider = respell_capitals(name, head.text), _provider(head)
    top, foot = "\n".join(head.lines[:_DATED_LINES]), head.text[-_FOOT:]
    return {
        # Most providers give their terms the same heading.
        "title": name if provider.lower() in name.lower() else f"{provider}: {name}",
        "type": "terms",
        "date": earliest_date_after("dates.revised", top, head) or earliest_date_after("dates.revised", foot, head),
        "parties": provider,
    }


def _provider(head: Head) -> str:
    """The name that the text uses most, of those that it also has in a web address or before a legal form."""
    text, stop_words = head.text, languages()[head.language].stop
    counts = Counter(re.findall(r"(?<![\w./@-])[^\W\d][\w-]+(?!\w|\.\w)", text))
    companies = (words.replace(",", "").split() for words in _COMPANY.findall(text))
    in_companies = {word.lower() for words in companies for word in words if not word.islower()}
    in_companies -= {word for word in in_companies if counts[word] > 1}
    used = [word for word, count in counts.most_common() if count >= _LEAST_MENTIONS and not word.islower()]
    known = (set(_DOMAIN.findall(text.lower())) | in_companies) - stop_words
    name = next((word for word in used[:_COMMONEST] if word.lower() in known), "")
    return _whole_name(name, counts[name], text) if name else ""


def _whole_name(word: str, count: int, text: str) -> str:
    """A name of two words is nearly always written whole."""
    for pattern in (rf"\b{re.escape(word)}\s[A-Z]\w+", rf"\b[A-Z]\w+\s{re.escape(word)}\b"):
        for pair, times in Counter(re.findall(pattern, text)).most_common(1):
            if times > _MOSTLY * count:
                return " ".join(pair.split())
    return word
