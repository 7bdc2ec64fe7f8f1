"""Finds the headings within the grounds of a judgment, how deep they stand, and what they announce."""

import re
from functools import lru_cache

from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.numbering import HEADING_LENGTH
from engine.languages import set_phrases
from engine.languages.language import any_pattern, either, gather_by_meaning
from engine.languages.patterns import lazy_pattern
from engine.languages.words import CAPITAL

KINDS = ("findings", "parties", "facts", "law", "procedure", "reasoning")
"""What a heading may announce: the keys of `voices.headings` in the language files. The first that fits counts.

- findings: the court's own assessment, wherever it stands.
- parties: their submissions.
- facts: the facts, or what a lower court or chamber decided.
- law: the provisions that apply.
- procedure: the course of the case, which counts as facts unless the reasoning has begun.
- reasoning: a question that the court decides, unless it is a subheading of the facts or the law.
"""
TOP_LEVEL = 2
"""Level 1 is for the heading of the grounds themselves."""
_LONGEST_HEADING = 400
_MOST_IN_A_ROW = 6

_MARKER = lazy_pattern(
    r"(?:(?P<dash>[-–—])|(?P<open>\()?(?P<sign>[IVX]{1,5}|[ivx]{1,5}|[A-Za-zα-ω]|([a-z])\4|\d\d?(?:\.\d\d?)*)"
    r"(?P<close>\s?[.)]|\s[-–—]|$))(?:\s+|$)"
)
_MARGIN = lazy_pattern(r"\d+\s\D")
_PATTERNS = gather_by_meaning("voices.headings")
_KIND = lazy_pattern("|".join(f"(?P<{kind}>{either(_PATTERNS.get(kind, []))})" for kind in KINDS), re.IGNORECASE)
_PARTY = lazy_pattern(rf"(?i)(?:\w{{2,3}}\s)?{any_pattern('voices.party')}")
_ENDS_QUOTATION = lazy_pattern(r"[.?;…]\s?[’”“»)]+$|^[^‘„“«]*[’”“»]$")
"""A heading may end in a few quoted words, but not in a quoted sentence."""
_CAPITAL = lazy_pattern(rf"[‘“]?{CAPITAL}")


def without_marker(heading: str) -> str:
    marker = _MARKER.match(heading)
    return heading[marker.end() if marker else 0 :].rstrip(" .:")


def is_numbered_heading(heading: str) -> bool:
    return bool(_MARKER.match(heading))


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str:
    """One of `KINDS`; or "party" for a heading such as "(b) The Government"; or ""."""
    words = " ".join(without_marker(heading.lstrip("0123456789 ") if _MARGIN.match(heading) else heading).split())
    # A heading may be set with s p a c e d letters.
    if match := _KIND.fullmatch(words) or _KIND.fullmatch(words.replace(" ", "")):
        return match.lastgroup or ""
    return "party" if _PARTY.fullmatch(words) else ""


def mark_subheadings(marked: MarkedText, among: range) -> None:
    """Marks the short lines that stand directly above a paragraph, unless the file has marked its own headings."""
    marks = marked.marks
    own = [line for line, mark in marks.items() if mark.level and not mark.part and line in among]
    numbered = [line for line, mark in marks.items() if mark.number and line in among]
    if len(own) > 1:
        for line in own:
            _mark_heading(marked, line, marks[line].level)
        deepest = max(marks[line].level for line in own) + 1
        _mark_dashed_headings(marked, among, deepest)
        if numbered:
            _mark_plain_headings(marked, among, [*own, *numbered], deepest)
            _mark_openings(marked, among, deepest)
        return
    paragraphs = sorted(numbered) or [line for line in among if _opens_paragraph(marked.lines[line])]
    found = {line for below in paragraphs for line in _headings_above(marked, below, among.start, bool(numbered))}
    # A main heading counts also where no numbered paragraph comes next.
    found.update(line for line in among if _is_main_heading(marked.lines[line]) and not marked.at(line).level)
    headings = sorted(found)
    for line, level in zip(headings, _levels(marked.lines, headings), strict=True):
        _mark_heading(marked, line, level)


def _mark_dashed_headings(marked: MarkedText, among: range, level: int) -> None:
    """The Court of Justice's pages set the deepest headings, such as "– Admissibility", as plain text."""
    lines = marked.lines
    for line in [line for line in among[1:-1] if lines[line].startswith("– ")]:
        is_after_text = marked.at(line - 1).level or (_is_finished(lines[line - 1]) and lines[line - 1][0] != "–")
        if is_after_text and marked.at(line + 1).number and _may_be_heading(lines[line], is_numbered=True):
            _mark_heading(marked, line, level)


def _mark_plain_headings(marked: MarkedText, among: range, below: list[int], level: int) -> None:
    """A file may mark only its main headings. The others would count as words of the paragraph above them."""
    for line in [line for each in below for line in _headings_above(marked, each, among.start, is_numbered=True)]:
        _mark_heading(marked, line, level)


def _mark_openings(marked: MarkedText, among: range, level: int) -> None:
    """A question's heading or the texts applied ("Vu l'article 9 :") may open a section before its first paragraph."""
    lines = marked.lines
    for line in among[1:-1]:
        words = lines[line]
        if marked.at(line).number or marked.at(line).level:
            continue
        if words[-1] == ":" and marked.at(line + 1).number and set_phrases.PREAMBLE.match(words):
            marked.mark(line, number="")
        elif len(words) < HEADING_LENGTH and words[-1].isalpha() and kind_of(words) in ("findings", "reasoning"):
            is_apart = marked.at(line - 1).level or _is_finished(lines[line - 1])
            if is_apart and words[0].isupper() and lines[line + 1][0].isupper():
                marked.mark(line, number="", level=level)


def _mark_heading(marked: MarkedText, line: int, level: int) -> None:
    # Text under the court's own heading, or under that of the law, does not belong to the paragraph above it.
    ends_paragraph = kind_of(marked.lines[line]) == "findings" or _heads_law(marked.lines[line])
    marked.mark(line, number="" if ends_paragraph else None, level=level)


def _heads_law(line: str) -> bool:
    """Whether it is like "II. RELEVANT DOMESTIC LAW", below which provisions may be set out with no number."""
    return line.startswith(("I", "V")) and line.isupper() and is_numbered_heading(line) and kind_of(line) == "law"


def _is_main_heading(line: str) -> bool:
    if len(line) > 30 or not line[0].isupper() or not line[-1].isalpha():
        return _heads_law(line)
    is_in_capitals = line.isupper() and " " in line and kind_of(line) in ("facts", "reasoning")
    return kind_of(line) == "findings" or is_in_capitals or _heads_law(line)


def _opens_paragraph(line: str) -> bool:
    return not line[0].islower() and (len(line) > 140 or (len(line) > 25 and line[-1] in ".:" and not kind_of(line)))


def _headings_above(marked: MarkedText, paragraph: int, first: int, is_numbered: bool) -> range:
    lines, top = marked.lines, paragraph
    while top > first and not marked.at(top - 1).number and not marked.at(top - 1).level:
        if not _may_be_heading(lines[top - 1], is_numbered):
            break
        top -= 1
    # Short lines after an unfinished sentence, or many of them, are a list, a table or the rest of that sentence.
    is_after_text = top > first and not marked.at(top - 1).level
    if paragraph - top > _MOST_IN_A_ROW or (top < paragraph and is_after_text and not _is_finished(lines[top - 1])):
        top = next((line for line in range(top, paragraph) if _is_surely_heading(lines[line])), paragraph)
    return range(top if paragraph - top <= _MOST_IN_A_ROW else paragraph, paragraph)


def _may_be_heading(line: str, is_numbered: bool) -> bool:
    """Where paragraphs have no numbers, a short line above one may be anything, and needs a further sign."""
    if len(line) > (_LONGEST_HEADING if is_numbered else HEADING_LENGTH) or line[-1] in ",;…":
        return False
    words = without_marker(line)
    if not words:
        return line[0].isalpha()
    if line[-1] in ".:":
        return len(line) < 50 and kind_of(line) not in ("", "party", "reasoning")
    if _ENDS_QUOTATION.search(line) or (len(line) > HEADING_LENGTH and (line[-1] == "?" or line[0] == "(")):
        return False
    is_short = len(words.split()) < 10 or line.istitle()
    has_sign = line.isupper() or bool(kind_of(line)) or (is_short and is_numbered_heading(line))
    return bool(_CAPITAL.match(words)) and (is_numbered or has_sign)


def _is_finished(line: str) -> bool:
    return line.rstrip("’”“»\"')]0123456789⁰¹²³⁴⁵⁶⁷⁸⁹ \xa0")[-1:] in (".", "?", "!", "…", "") or line[-1] in "’”“»"


def _is_surely_heading(line: str) -> bool:
    return kind_of(line) not in ("", "party") or bool(re.match(r"[IVX]+(?:\.\s|\.?$)|[A-H]\.\s\w{3}", line))


def _levels(lines: list[str], headings: list[int]) -> list[int]:
    """Headings that are numbered in one style have one level, and a style that is new begins a level below."""
    levels: list[int] = []
    styles: list[str] = []
    last_letter = ""
    for index, line in enumerate(headings):
        heading = lines[line]
        style, sign = _style(heading, last_letter)
        last_letter = sign if "letter" in style else last_letter
        follows_heading = index > 0 and headings[index - 1] == line - 1
        if follows_heading and not without_marker(lines[line - 1]) and not sign:
            levels.append(levels[-1])  # The words of a heading whose number has a line to itself.
            continue
        if style == "plain":
            style = _plain_style(kind_of(heading), styles, follows_heading)
        if style == "main" and styles[:1] != ["main"]:
            styles.clear()
        styles = styles[: styles.index(style) + 1] if style in styles else [*styles, style]
        levels.append(TOP_LEVEL + len(styles) - 1)
    return levels


def _style(heading: str, last_letter: str) -> tuple[str, str]:
    """A name for the way in which a heading is numbered, such as "(roman" for "(ii)", and its number."""
    marker = _MARKER.match(heading)
    if not marker and heading.isupper():
        return "main" if kind_of(heading) else "capitals", ""
    if not marker:
        return "plain", ""
    if marker["dash"]:
        return "dash", "-"
    sign = marker["sign"]
    # "I." is a letter after "H.", and else a Roman numeral.
    is_next_letter = len(sign) == len(last_letter) == 1 and ord(sign) == ord(last_letter) + 1
    if sign[0].isdigit():
        kind = "digits" + "." * sign.count(".")
    elif set(sign.upper()) <= set("IVX") and not is_next_letter:
        kind = "roman"
    else:
        kind = "letter" if sign.isascii() else "greek"
    return f"{marker['open'] or ''}{kind}{' capital' if sign.isupper() else ''}", sign


def _plain_style(kind: str, styles: list[str], follows_heading: bool) -> str:
    """For a heading without a number, its words and its place must show its level. `styles` are those above it.

    The style "main" is the top level, and "turn" that of the headings under which the parties and the court take turns.
    """
    if any(not style.startswith(("main", "turn", "plain", "dash")) for style in styles):
        return "turn" if kind in ("parties", "findings") else "plain"
    if not styles:
        return "main"
    if kind in ("parties", "findings"):
        return "turn"
    return f"plain {len(styles)}" if follows_heading else "main" if kind else "plain 1"
