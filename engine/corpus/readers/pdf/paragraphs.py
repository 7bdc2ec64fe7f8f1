"""Groups lines into paragraphs, by what their layout shows and by how they begin and end."""

import re

from engine.corpus.readers.line_ends import is_broken_off
from engine.corpus.readers.pdf.layout import Layout
from engine.corpus.readers.pdf.lines import Line, Paragraph
from engine.languages.language import any_pattern, any_word, gather, meanings
from engine.languages.patterns import lazy_pattern
from engine.languages.sentences import ends_in_abbreviation
from engine.languages.words import RAISED_DIGITS

_ITEM = lazy_pattern(
    r"""(?!\d\d?\.?\s\w+\s\d{4}\b)                                        # not a date
        (?: \d{1,3}(?:\.\d{1,3})*\.?\)? | \[\d{1,4}\] | [a-z]{1,3}\)      # 4.2  [12]  aa)
          | (?:[A-Za-uw-z]|[IVX]{1,5}|[ivx]{2,4})\.(?!\s?[A-Za-z]\.)      # B.  iv.  but not v. or U. S.
          | [-–—•·▪●○■*\uf000-\uf0ff]                                     # Symbol fonts have private bullets
        ) (?:\s|$)
        | \((?:\d\d?|[A-Za-z]{1,2}|[ivx]{3,5})\)(?![,.;:’])                # (a)
        | \d{1,3}\.(?:\d{1,3}\.?)*[“"]?[A-Z]                              # 12.Termination""",
    re.VERBOSE,
)
_CLAUSE_WORDS = any_word([*gather("acts.article"), *meanings("acts.divisions")])
_NAMED_CLAUSE = lazy_pattern(
    rf"(?i:{_CLAUSE_WORDS}) (?:\d{{1,3}}(?:\.\d{{1,3}})*|[IVX]{{1,5}})[.:]?(?:$|[-–—“\" ]+[A-Z])"
)
"""Such as "Section 4.2 Payment"."""
_TITLED_NUMBER = lazy_pattern(r"\d{1,2}\.(?:\d{1,2}\.?)* [A-Z][a-z]")
_CLOSED = lazy_pattern(rf"(?:[.?!:;][’”“\"')\]]*[\s*{RAISED_DIGITS}]*|; ?{any_word(gather('coordinators'))},?)$")
_SUBDIVISION = lazy_pattern(rf"{any_pattern('citations.subdivisions')} \d")
"""Such as "Abs. 2", which goes on with a "§ 124" at the end of the line before."""
_CONTENTS_ENTRY = lazy_pattern(r"\.{4} ?\d+$")
_RULE = lazy_pattern(r"[-–—_=\s]{3,}")


def paragraphs_of(lines: list[Line]) -> list[Paragraph]:
    """`lines` are those of the whole document, in reading order."""
    if not (lines := _without_rules(lines)):
        return []
    layout, paragraphs = Layout(lines), [[lines[0]]]
    for at in range(1, len(lines)):
        # A number in the margin may stand beside its paragraph's second line, but no paragraph has two.
        is_numbered = lines[at].number and any(line.number for line in paragraphs[-1])
        if is_numbered or lines[at].opens or _begins_paragraph(layout, at, paragraphs):
            paragraphs.append([lines[at]])
        else:
            paragraphs[-1].append(lines[at])
    return paragraphs


def _without_rules(lines: list[Line]) -> list[Line]:
    """Typed rules and underlining are no text. A long rule ends a paragraph."""
    kept, rule = [], ""
    for line in lines:
        if _RULE.fullmatch(line.text):
            rule += line.text
            continue
        if rule:
            line.follows_removed, line.opens, rule = True, line.opens or len(rule) > 50, ""
        kept.append(line)
    return kept


def _begins_paragraph(layout: Layout, at: int, paragraphs: list[Paragraph]) -> bool:
    before, line = layout.lines[at - 1], layout.lines[at]
    if before.has_cells or _CONTENTS_ENTRY.search(before.text[-12:]):
        return not line.text[0].islower()
    if before.text[-1].isdigit() and "§" in before.text and _SUBDIVISION.match(line.text):
        return False
    is_item = bool(_ITEM.match(line.text))
    if not is_item and is_broken_off(before.text, line.text) and before.text[-1] != "—":
        return False
    if _CLOSED.search(before.text[-12:]) and not (before.text[-1] == "." and ends_in_abbreviation(before.text)):
        return _begins_after_sentence(layout, at, len(paragraphs[-1]), is_item and _fits_count(line, paragraphs))
    return not _continues_sentence(layout, at, len(paragraphs[-1]), is_item)


def _begins_after_sentence(layout: Layout, at: int, lines_so_far: int, is_item: bool) -> bool:
    line = layout.lines[at]
    if is_item or line.number or layout.has_gap(at, lines_so_far) or _NAMED_CLAUSE.match(line.text):
        return True
    if layout.had_room(at, is_sure=line.text[0].islower()):
        return True
    if line.text[0].islower():
        return False
    # At the top of a page no gap can show a heading, but the end of a paragraph would have a closing sign.
    is_bare_heading = layout.turns(at) and line.width < layout.width / 2 and line.text[-1].isalpha()
    return is_bare_heading or _is_heading(layout, at) or layout.is_indented(at, lines_so_far)


def _continues_sentence(layout: Layout, at: int, lines_so_far: int, is_item: bool) -> bool:
    """Whether a line goes on with one that has no closing sign, and which may also be a heading or an address."""
    before, line = layout.lines[at - 1], layout.lines[at]
    last_word = before.text[before.text.rfind(" ") + 1 :]
    is_in_prose, is_wide = last_word.islower() and last_word[-1].isalpha(), before.width > 0.6 * layout.width
    has_gap = layout.has_gap(at, lines_so_far)
    if line.text[0].islower() and not is_item:
        if not has_gap and (is_in_prose or (is_wide and last_word[-1] != ",")):
            return True
        return not ((has_gap and before.text.isupper()) or layout.had_room(at, is_sure=True))
    if _is_heading(layout, at):
        return False
    # The last line of a page may stop anywhere, if the text was printed again with other page breaks.
    may_stop_short = is_wide or (is_in_prose and layout.turns(at) and lines_so_far > 1)
    if may_stop_short and (is_in_prose or lines_so_far > 1) and not (is_item or has_gap):
        return True
    if layout.had_room(at, is_sure=True):
        return False
    if has_gap:
        return is_in_prose and not is_item and line.left < before.left + line.size
    # A number at the start of a line is mostly one that the sentence cites.
    is_titled = last_word[-1] == ")" and bool(_TITLED_NUMBER.match(line.text))
    return not (is_titled or (is_item and layout.hangs(at, lines_so_far)))


def _is_heading(layout: Layout, at: int) -> bool:
    """Whether a line differs from the one before it in size, or in being short and in capitals."""
    before, line = layout.lines[at - 1], layout.lines[at]
    is_short = line.width < 0.8 * layout.width and line.text[-1] not in ".,;"
    return layout.changes_size(at) or (is_short and line.text.isupper() and not before.text[-20:].isupper())


def _fits_count(line: Line, paragraphs: list[Paragraph]) -> bool:
    """False for a number without a stop that follows none of the last paragraphs' numbers, as in "531 U. S. 341"."""
    word = line.text.partition(" ")[0]
    if not word.isdecimal():
        return True
    return any(paragraph[0].text.startswith(f"{int(word) - 1} ") for paragraph in paragraphs[-20:])
