"""What the wording of one paragraph shows of who speaks in it. `[voices]` in the language files has the words."""

import re

from engine.languages.language import any_pattern, any_word, gather
from engine.languages.patterns import lazy_pattern

_OPENING = 300
"""A paragraph shows whose it is within this many characters."""

_NUMBER = r"(?:\[?\d{1,4}[.\]]?\s*)?+"
_OUTLINE = r"(?:(?:[IVX]{1,4}|[A-Z]|\d\d?|[a-z]{1,2})[.)]\s+)*"
_LEAD_IN = r"(?:[^,.]{2,70}+,\s){0,2}?"
"""Words such as "In the second place, " before the subject."""
_ADVERB = (
    r"(?:,?\s(?:\w+ly|also|further|first|then|had|did\snot|do(?:es)?\snot|moreover|however|in\s\w+|for\s\w+\spart),?)?"
)
_ARTICLE = any_word(gather("voices.articles"))
_PARTY = rf"{_ARTICLE}\s(?P<party>{any_pattern('voices.party')})\b"
_VERB = rf"(?:{any_pattern('voices.argues')}|{any_pattern('voices.says')})\b"
_NAME = r"(?-i:(?:[Tt]he\s)?[A-Z][\w’'.&-]*+(?:,?\s(?:(?:and|of)\s(?:the\s)?)?[A-Z][\w’'.&-]*+){0,9}+)"

_SUBMISSION = lazy_pattern(
    rf"""{_NUMBER}{_LEAD_IN}
    (?: {_PARTY}(?:,[^,.]{{3,120}}+,)?{_ADVERB}\s{_VERB}
      | (?P<name>{_NAME})(?:,[^,.]{{3,120}}+,)?{_ADVERB}\s{any_pattern("voices.argues")}\b
      | {any_pattern("voices.according_to")}\s{_PARTY.replace("<party>", "<source>")},
      | In\s{_PARTY.replace("<party>", "<holder>")}['’]s?\s(?:view|opinion|submission) )""",
    re.IGNORECASE | re.VERBOSE,
)
_GOES_ON = lazy_pattern(rf"(?i){_NUMBER}{_LEAD_IN}{any_word(gather('voices.pronouns'))}{_ADVERB}\s{_VERB}")
_NAMED_PARTY = lazy_pattern(rf"(?i)\b{_PARTY}")
_SENTENCE_START = lazy_pattern(r"\.\s+(?=[A-Z])")
_NOT_A_PARTY = lazy_pattern(r"(?i)\b(?:court|chamber|tribunal|judge|advocate|it|i|we|cour)\b")
_COURT_OPENS = lazy_pattern(rf"(?i){_NUMBER}{_LEAD_IN}(?:\w+\s){{0,4}}?{any_pattern('voices.court')}")
_ASSESSMENT = lazy_pattern(rf"(?i)\b(?:{any_pattern('voices.court')}|{any_pattern('voices.assessment')})")
_PLEADING = lazy_pattern(rf"{_NUMBER}{_OUTLINE}{any_pattern('voices.pleading')}")
_NARRATION = lazy_pattern(rf"{_NUMBER}{_OUTLINE}{any_pattern('voices.narration')}")
_COURT_BELOW = lazy_pattern(rf"{_NUMBER}{_OUTLINE}{any_pattern('voices.court_below')}")
_VERDICT = lazy_pattern(rf"{_NUMBER}{_OUTLINE}{any_pattern('voices.verdict')}")
_QUOTES_LAW = lazy_pattern(rf"(?i){any_pattern('voices.quotes_law')}$")
_FACTS_OPENING = lazy_pattern(rf"{_NUMBER}{any_pattern('voices.facts_opening')}")
FACTS_END = lazy_pattern(any_pattern("voices.facts_end"))


def submitter(paragraph: str) -> str | None:
    """For a paragraph that opens by reporting a submission: the party's role, or "" if it has none. Else None."""
    match = _SUBMISSION.match(paragraph, 0, _OPENING)
    if not match or _NOT_A_PARTY.search(match["name"] or ""):
        return None
    return match["party"] or match["source"] or match["holder"] or ""


def goes_on_submitting(paragraph: str) -> bool:
    """Whether it opens like "They further argued"."""
    return bool(_GOES_ON.match(paragraph, 0, _OPENING))


def has_other_submitter(paragraph: str, party: str) -> bool:
    """Whether a later sentence reports what somebody else submits."""
    starts = (sentence.end() for sentence in _SENTENCE_START.finditer(paragraph))
    others = (submitter(paragraph[start : start + _OPENING]) for start in starts)
    return any(other is not None and other.lower() != party.lower() for other in others)


def party_in(words: str) -> str:
    """The role of the one party that these few words name, or ""."""
    named = {match["party"] for match in _NAMED_PARTY.finditer(words)}
    return named.pop() if len(named) == 1 else ""


def court_opens(paragraph: str) -> bool:
    return bool(_COURT_OPENS.match(paragraph, 0, _OPENING))


def is_assessed(paragraph: str) -> bool:
    """Whether anything in it sounds like the court's reasoning."""
    return bool(_ASSESSMENT.search(paragraph))


def opens_assessment(paragraph: str) -> bool:
    return is_assessed(paragraph[:_OPENING]) or is_verdict(paragraph)


def is_verdict(paragraph: str) -> bool:
    return bool(_VERDICT.match(paragraph, 0, 2 * _OPENING))


def reports_court_below(paragraph: str) -> bool:
    return bool(_COURT_BELOW.match(paragraph, 0, _OPENING))


def opens_facts(paragraph: str) -> bool:
    return bool(_FACTS_OPENING.match(paragraph, 0, _OPENING))


def pleader(paragraph: str) -> str | None:
    """As `submitter`, for the parties' cases where they are told among the facts."""
    match = _PLEADING.match(paragraph, 0, _OPENING)
    return party_in(paragraph[: match.end() + 25]) if match else None


def narrates(paragraph: str) -> bool:
    return bool(_NARRATION.match(paragraph, 0, _OPENING))


def leads_into_provision(line: str) -> bool:
    return line[-1] == ":" and bool(_QUOTES_LAW.search(line[-_OPENING:]))
