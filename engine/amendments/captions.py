"""Reads the start of a provision: its printed number, a heading within its first line, or a notice of repeal."""

import re

from engine.languages import set_phrases
from engine.languages.language import any_word, gather
from engine.languages.patterns import lazy_pattern

_LABEL_LENGTH = 48
_BEFORE_NUMBER = lazy_pattern(r"(?:[^\w\n]*[^\W\d]+){0,2}[^\w\n]*")
"""At most two words, as in "Article " or "(XXXX) §§ "."""
_AFTER_NUMBER = lazy_pattern(
    rf"(?:\.?[º°ª]|er\b)?(?:\.?\s{any_word(gather('acts.after_number'))}\b)?[”\"]?(?: ?[.):\]–—-])*\s*", re.IGNORECASE
)
_RUN_IN_HEADING = lazy_pattern(r"([^\W\d][^.:\n]{2,70})[.:]\s")
_MOST_HEADING_WORDS = 8
_LONGEST_NOTICE = 300
_NOTICE = lazy_pattern(
    rf"(?:[(\[]+{set_phrases.REPEALED.pattern}[^\n]*[)\]]|(?:^|(?<=\n)|(?<=\.\s)){set_phrases.REPEALED.pattern})\W*$",
    re.IGNORECASE,
)


def label_of(text: str, number: str) -> str:
    """The start of the text that only gives this number, such as "SEC. 2. " for "§ 2". "" if it is not printed."""
    if not number:
        return ""
    signs = re.findall(r"\w", number.rpartition(" ")[2])
    printed = r"[ .–-]?".join(map(re.escape, signs)) + (f"|{set_phrases.FIRST_ARTICLE}" if signs == ["1"] else "")
    # The "I" of "Annex I" must be a word of its own, but a letter may touch the "1" of "1º".
    edge = r"\d" if "".join(signs).isdecimal() else r"\w"
    found = re.search(rf"(?<!{edge})(?:{printed})(?!{edge})", text[:_LABEL_LENGTH], re.IGNORECASE)
    if not found or not _BEFORE_NUMBER.fullmatch(text, 0, found.start()):
        return ""
    after = _AFTER_NUMBER.match(text, found.end())
    return text[: after.end() if after else found.end()]


def run_in_heading(text: str) -> str:
    """The "Governing Law" of "Governing Law. This Agreement is…", or ""."""
    found = _RUN_IN_HEADING.match(text)
    words = found[1].split() if found else []
    is_title = len(words) <= 3 or all(word[0].isupper() for word in words if len(word) > 4)
    return " ".join(words) if words and is_title and len(words) <= _MOST_HEADING_WORDS else ""


def is_notice_of_repeal(text: str, heading: str) -> bool:
    """Whether the text has nothing but, perhaps, its heading and words such as "[Intentionally omitted]"."""
    found = _NOTICE.search(text) if len(text) <= _LONGEST_NOTICE else None
    return found is not None and len(text[: found.start()].rstrip(" \n.:")) <= len(heading)
