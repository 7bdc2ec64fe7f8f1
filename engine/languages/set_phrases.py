"""Patterns for the set phrases by which judgments and acts are laid out, built from the files of all languages.

This module adds what the languages share: numbers, punctuation and capitals. `schema.py` says what each key holds.
"""

import re

from engine.languages.language import any_pattern, any_word, gather, meanings
from engine.languages.patterns import lazy_pattern
from engine.languages.words import CAPITAL, QUOTATION_MARKS


def _any_case(pattern: str) -> re.Pattern[str]:
    return lazy_pattern(pattern, re.IGNORECASE)


def part_headed(line: str) -> str | None:
    """The part of which this line is the heading: "operative" for "Tenor", "T e n o r" and "1 Tenor:". Else None."""
    return _PART_HEADINGS.get("".join(_MARGIN_NUMBER.sub("", line).lower().split()).rstrip(":."))


def opens_parties(line: str) -> bool:
    """Whether the parties and the bench of a judgment begin with this line, though it has no case number."""
    return bool(_PARTIES_OPENING.match(line) or BETWEEN.fullmatch(line))


# Judgments.
_PART_HEADINGS = {heading.replace(" ", ""): part for heading, part in meanings("judgments.headings").items()}
_MARGIN_NUMBER = lazy_pattern(r"^\d{1,3}\s(?=.*:$|\w+$|\w\s)")
JUDGMENT_SIGN = _any_case(any_pattern("judgments.signs"))
ADVISER = _any_case(any_pattern("judgments.adviser"))
_PARTIES_OPENING = _any_case(any_pattern("judgments.parties_opening"))
CASE_OPENING = _any_case(rf"{any_pattern('judgments.case_opening')}\s+(?:[CTF]\s?\W|\d)")
BETWEEN = _any_case(rf"{any_pattern('judgments.between')}\W*")
VERSUS = _any_case(rf"{any_pattern('judgments.versus')}\.?")
OTHER_PARTY = _any_case(any_pattern("judgments.other_party"))
FRONT_MATTER_END = _any_case(rf"{any_pattern('judgments.front_matter_end')}\W*")
DECISION_HEADING = _any_case(rf"{any_pattern('judgments.decision_heading')}(?:\s?\(.{{1,4}}\))?")
COSTS_HEADING = _any_case(rf"(?:\w{{1,4}}\s?[.–—-]\s+)?{any_pattern('judgments.costs_heading')}")
RULING = _any_case(rf"{any_pattern('judgments.ruling_opening')}\W*(?:$|{any_pattern('judgments.ruling_court')})")
RULING_FIRST = _any_case(rf"\b{any_pattern('judgments.ruling_first')}\s?:?$")
SIGNED = lazy_pattern(any_pattern("judgments.signed"))
JUDGMENT_CLOSING = _any_case(any_pattern("judgments.closing"))
ANNEXED_PLEAS = _any_case(rf"{any_pattern('judgments.annexed_pleas')}\W*")
KEYWORDS_LINE = lazy_pattern(rf"[({QUOTATION_MARKS}].{{5,}}\s[-–—]\s")
"""Keywords stand in brackets or quotation marks, with dashes between them."""
BEFORE_NUMBER = r"(?:\[|\{?¶\s?)?"
PARAGRAPH_NUMBER = lazy_pattern(rf"{BEFORE_NUMBER}(\d{{1,4}})(\s?\.|[\]}}])?(?:\s+\S|[A-Z][A-Za-z ])")
"""The groups are the number and its punctuation, as in "12", "12.", "[12]" and "¶ 12"."""
FIRST_PARAGRAPH = lazy_pattern(rf"{BEFORE_NUMBER}1[.\]}}]?\s(?!\w+\s\d{{4}}\b)")
"""A line that begins with the number 1, unless it is a date."""

FIRST_WORDS = lazy_pattern(r"(?:\[?\d{1,4}[.\]]?\s+[^\W\d]+|I|We)\s.*\.$")
"""A short paragraph that can be a whole opinion, such as "57. I agree."."""

# Acts.
PREAMBLE = lazy_pattern(any_pattern("acts.preamble"))
RECITALS = _any_case(rf"(?:\(1\)\s+)?{any_pattern('acts.recitals')}")
FIRST_RECITAL = lazy_pattern(r"\(1\)\s.{40}")
RECITAL_NUMBER = lazy_pattern(r"\(?(\d{1,3})([.)])\s+\S")
ENACTING_FORMULA = lazy_pattern(any_pattern("acts.enacting_formula"))
CLOSING = lazy_pattern(any_pattern("acts.closing"))

FIRST_ARTICLE = any_word(gather("acts.first_article"))
LATIN_ORDINALS = "(?:(?:un|duo|ter|quater)?decies|bis|ter|quater|quinquies|sexies|septies|octies|no[nv]ies)"
_AFTER_NUMBER = gather("acts.after_number")
_ARTICLE_BEFORE = [word for word in gather("acts.article") if word.lower() not in _AFTER_NUMBER]
_ARTICLE_AFTER = any_word([word for word in gather("acts.article") if word.lower() in _AFTER_NUMBER])
ARTICLE_NUMBER = lazy_pattern(
    rf"\d{{1,4}}(?:[a-z]{{1,2}}\b|\s[a-z](?=$|\s(?:{CAPITAL}|[(…]|{_ARTICLE_AFTER}))|\s?{LATIN_ORDINALS}\b"
    rf"|\.[a-z](?=\s{_ARTICLE_AFTER}))?"
)
"""Matches "8", and the numbers of inserted articles: "8a", "8 a", "8 bis" and the Latvian "8.a"."""
ARTICLE = lazy_pattern(
    rf"""(?: (?:{any_word(_ARTICLE_BEFORE)}|§) \s* (?:{ARTICLE_NUMBER.pattern}|{FIRST_ARTICLE}) (?:\.?[º°]|\.o)?
      | {ARTICLE_NUMBER.pattern} \.?\s {_ARTICLE_AFTER} )
    (?: \.?$                                      # Article 8
      | \s*[.:–—-]\s+\S                           # Article 8: Scope
      | –\d+\b(?!\s[a-z])                         # Art. 8–10
      | \s+\[\d                                   # Art. 8 [3], with a footnote
      | \s[a-z]\.\s{CAPITAL}                      # Art. 8 a. Scope
      | \s+(?:{CAPITAL}[^\W\d]|\([^\W\d]{{3}})    # Article 8 Scope, or Article 8 (repealed)
    )""",
    re.VERBOSE,
)
ARTICLE_OF_CHAPTER = lazy_pattern(rf"{any_word(_ARTICLE_BEFORE)}\s(\d{{1,2}}\.\d{{1,3}})$")
"""A heading such as "Article 8.15", in a treaty that counts the articles of each chapter."""

REPEALED = _any_case(rf"(?:{any_word(gather('acts.article'))}\s)?{any_pattern('acts.repealed')}(?![^\W\d])")
"""The first words of a notice such as "repealed" or "Articolo abrogato"."""

_LEVELS = {"part": 1, "title": 2, "chapter": 3, "section": 4}
DIVISION_LEVELS = {word: _LEVELS[division] for word, division in meanings("acts.divisions").items()}
_DIVISION = any_word(list(DIVISION_LEVELS))
_DIVISION_NUMBER = rf"(?:\d{{1,2}}|[IVXL]{{1,6}}|{any_word(gather('acts.division_numbers'))})[a-z]?"
_NUMBER_FIRST = rf"\d{{1,2}}[a-z]?\.\s|{_DIVISION_NUMBER}\.?\s(?={any_word(_AFTER_NUMBER)})"
DIVISION = _any_case(
    rf"(?:({_DIVISION})\s+{_DIVISION_NUMBER}|(?:{_NUMBER_FIRST})({_DIVISION}))(?:\.?$|\s*[:–—-]\s|\s+(?-i:{CAPITAL}))"
)
"""The word is the first group in "Chapter II", and the second in "2. Kapitel" and "II LUKU"."""
_ANNEX = any_word(gather("acts.annex"))
_ANNEX_NUMBER = (
    r"(?:[A-Z]{2,4}-\d{1,2}|(?:[IVXL]{1,7}|\d{1,3}|[A-Z])(?:[-‑.](?:[A-Z]|\d{1,2})|\s?\([a-z]\)|\s?[A-Z]$|[a-z])?)"
)
"""Such as "IV", "4a", "4-A", "IV A", "B(a)" and "SSC-4"."""
_ANNEX_AFTER = rf"\.?\s{any_word([word for word in gather('acts.annex') if word.lower() in _AFTER_NUMBER])}"
_STRAY_CELL = r"(?:(?:\d[\d.]{0,7}\s)+(?=[A-Z]{4,}\s[A-Z\d-]+$))?"
"""The last cells of a table, which were taken for the number of the line below them."""
ANNEX = lazy_pattern(
    rf"{_STRAY_CELL}(?=(?P<word>{_ANNEX})(?!\w)|)"
    rf"(?:(?:{_ANNEX}\s+|(?={_ANNEX_NUMBER}{_ANNEX_AFTER}))(?P<number>{_ANNEX_NUMBER})(?:{_ANNEX_AFTER})?|{_ANNEX})"
    rf"(?:$|\s*[:–—-]\s|\s+{CAPITAL}{{3}}|\s+\({any_pattern('acts.annex_reference')}"
    rf"|(?(number)\s{CAPITAL}{{2}}\s{CAPITAL}{{2}}|(?!)))"
)
"""The group "word" is None where the word follows the number."""
_ATTACHED = any_pattern("acts.attached")
_ATTACHED_NUMBER = r"[^\S\n](?:(?i:n[or°]?\.?)[^\S\n]?)?"
ATTACHED = lazy_pattern(rf"(?P<word>{_ATTACHED})(?:{_ATTACHED_NUMBER}(?P<number>[IVXL]{{1,6}}|\d{{1,2}}))?\s")
"""The heading of a protocol or the like, in a line to which a newline and the next line are added."""
ANNEX_OF = _any_case(rf"\S+\s(?:\S+\s)?{any_pattern('acts.annex_of')}\s(?P<attached>{_ATTACHED})?")
"""The heading of an annex that says what it is annexed to."""
_SUBJECT = any_pattern("titles.act_subject")
SUBJECT = _any_case(_SUBJECT)

# The same phrases in the middle of a line, for an act that was saved without its line breaks.
RUN_IN_FORMULA = lazy_pattern(rf"{ENACTING_FORMULA.pattern}[\w ]{{0,40}}:")
RUN_IN_PREAMBLE = lazy_pattern(
    rf"{any_pattern('acts.run_in_preamble')}|(?:(?<=[.;:,])|(?<=[.;:,]\s)|(?<=\s\s))\(\d{{1,3}}\)\s+(?={CAPITAL})"
)
_NO_REFERENCE = "".join(rf"(?<!\b{word}\s)" for word in gather("acts.before_reference"))
RUN_IN_ATTACHMENT = lazy_pattern(
    rf"""(?=[A-Z]) (?: {_NO_REFERENCE} (?-x:{any_pattern("acts.run_in_annex")}) (?!S[^A-Z])
        (?: \s (?P<number> (?:[IVX]{{1,6}}|\d\d?(?!\d)) (?:[a-z](?=[A-Z\s])|\([a-z]\))? ) (?![a-z]) )?
      | (?<=[a-z.>|-]) (?-x:{_ATTACHED})
        (?: {_ATTACHED_NUMBER} \d\d?(?!\d) | (?:\s[A-Z][A-Z,\ ]*?)? (?=[A-Z](?-x:(?!{_SUBJECT}))[a-z]|\ ?[^A-Z,\ ]) )
    )""",
    re.VERBOSE,
)
"""The heading of an annex, or that of a protocol or the like which has no space before it."""
_ARTICLE_WORDS = [word for word in _ARTICLE_BEFORE if word.isalpha() and word.istitle()]
RUN_IN_ARTICLE = lazy_pattern(rf"{any_word(_ARTICLE_WORDS)}\s(?=\d)")
"""The word "Article" before a number."""
RUN_IN_ARTICLE_TEXT = lazy_pattern(
    rf"""\s\s|\s*(?:["“‘]?{CAPITAL}(?!{CAPITAL})(?:[^\W\d]|[’' ])|1\s?\.\s|\(1\)\s{CAPITAL})"""
)
"""What follows the number of such a heading: a gap, a sentence, or the article's first numbered paragraph."""
