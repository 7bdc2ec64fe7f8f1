"""Divides a document into the provisions by which it is compared. Each block with words lies in exactly one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from textwrap import shorten
from typing import Literal

from engine.amendments import captions
from engine.amendments.footnotes import MARK, set_footnotes_apart
from engine.corpus.document import Block, Document
from engine.corpus.pinpoints import pinpoint, style_of
from engine.corpus.places import SECTION_SIGNS, Place
from engine.languages import set_phrases
from engine.languages.patterns import lazy_pattern

Group = Literal["rule", "recital", "annex", "heading", "other"]
"""Only provisions of one group are paired.

A rule is an article, a section, a clause or a judgment's paragraph. A heading stands above several rules, as that of a
chapter does. The title, the preamble, signatures and footnotes are other text.
"""

_GROUPS: dict[str, Group] = {
    "article": "rule", "clause": "rule", "grounds": "rule", "costs": "rule", "opinion": "rule", "body": "rule",
    "recitals": "recital", "annex": "annex",
}  # fmt: skip
"""The group of what is numbered in each part. Numbers in other parts do not divide the text."""
_WITH_OWN_HEADINGS = ("article", "clause", "annex")
"""In the other parts, a heading only carries the number of the paragraph before it."""
_OTHER_NAMES = {"notes": "footnotes", "operative": "operative part"}
_LONGEST_NAME = 48
_CONSOLIDATION_MARK = lazy_pattern(r"[▼►] ?[A-Z]\d*\b(?: ?—{3,})? ?| ?◄")
"""EUR-Lex prints "▼M1" or "►C2 … ◄" where an amending act or a corrigendum begins. These are no part of the law."""


@dataclass(frozen=True, eq=False)
class Provision:
    group: Group
    part: str
    number: str
    """As in `Block`: "8a", "§ 3", "14.2". It is empty for a provision without a number."""
    name: str
    """What a lawyer calls it: "Art. 8a", "cl. 14.2", "preamble", or its first words in quotation marks."""
    label: str
    """Its number as printed, with the space after it: "Article 8a "."""
    text: str
    """All that follows the label, heading included, with a newline between two paragraphs."""
    heading: str = ""
    has_heading_line: bool = False
    """Whether its first paragraph is a heading. Otherwise `heading` is the start of a longer paragraph."""

    @property
    def whole_text(self) -> str:
        return self.label + self.text

    @cached_property
    def number_key(self) -> str:
        """The same for "§ 8a" and "8 A". What has no number goes by its part, or by words such as "Chapter II"."""
        if self.group == "heading":
            return " ".join(self.text.casefold().split()[:2]) if set_phrases.DIVISION.match(self.text) else ""
        if self.number:
            sign, _, rest = self.number.partition(" ")
            return re.sub(r"[\s-](?=\D)|\.0$", "", rest if sign in SECTION_SIGNS else self.number).casefold()
        return "" if self.group == "rule" else self.part

    @cached_property
    def is_void(self) -> bool:
        """Whether it only keeps the place of a repealed provision, as "§ 5 (repealed)" does."""
        if not self.number:
            return False
        # A contract's "Article V" may have no words of its own, and head the clauses that follow.
        is_empty = self.part == "article" and not re.search(r"\w", self.text)
        return is_empty or captions.is_notice_of_repeal(self.text, self.heading)

    @property
    def is_operative(self) -> bool:
        """Whether it can be amended, inserted or repealed. Headings and other text can only differ."""
        return self.group not in ("heading", "other") and not self.is_void


def provisions_of(document: Document, number_recitals: bool = True) -> list[Provision]:
    """In the order of the text, with all footnotes last. Without `number_recitals`, the recitals stay in one piece."""
    style = style_of(document.metadata, document.language)
    provisions: list[Provision] = []
    footnotes = []
    for group, number, blocks in _divide(document, number_recitals):
        paragraphs, notes = set_footnotes_apart([_wording(document, block) for block in blocks])
        footnotes += notes
        if blocks[0].part == "notes":
            footnotes += paragraphs
            continue
        part, whole = blocks[0].part, "\n".join(paragraphs)
        label = captions.label_of(whole, number)
        text = whole[len(label) :]
        # The heading may share the label's line, or have the next one.
        heading_line = label.count("\n")
        is_headed = any(block.level for block in blocks[heading_line : heading_line + 1])
        heading = text.partition("\n")[0] if is_headed else captions.run_in_heading(text) if number else ""
        name = pinpoint(Place(part, number), style) if number else _name_without_number(group, part, heading, text)
        if part == "parties" and any(one.group == "rule" for one in provisions):
            name = "signatures"
        provisions.append(Provision(group, part, number, name, label, text, heading, bool(blocks[0].level)))
    if footnotes:
        provisions.append(Provision("other", "notes", "", _OTHER_NAMES["notes"], "", "\n".join(footnotes)))
    return provisions


def _wording(document: Document, block: Block) -> str:
    return _CONSOLIDATION_MARK.sub("", document.text[block.start : block.end]).strip()


def _divide(document: Document, number_recitals: bool) -> Iterator[tuple[Group, str, list[Block]]]:
    """Yields the group, the number and the blocks of each provision."""

    def part_and_number(block: Block) -> tuple[str, str]:
        is_numbered = block.part in _GROUPS and (number_recitals or block.part != "recitals")
        is_stray_heading = block.level and block.part not in _WITH_OWN_HEADINGS
        # A reader may leave "HAVE ADOPTED THIS REGULATION:" under the number of the last recital.
        is_formula = block.part == "recitals" and set_phrases.ENACTING_FORMULA.match(
            document.text[block.start : block.end]
        )
        return block.part, block.number if is_numbered and not is_stray_heading and not is_formula else ""

    has_numbered_rules = any(block.number and _GROUPS.get(block.part) == "rule" for block in document.blocks)
    worded = (block for block in document.blocks if _wording(document, block))
    for (part, number), run in groupby(worded, part_and_number):
        blocks = list(run)
        if number:
            yield _GROUPS[part], number, blocks
        elif part == "annex":
            yield "annex", "", blocks
        elif _GROUPS.get(part) != "rule" or (part == "body" and has_numbered_rules):
            yield "other", "", blocks
        else:
            # Terms of service have clauses with a heading and no number.
            yield from _divide_at_headings(blocks, "rule" if part == "clause" or not has_numbered_rules else "other")


def _divide_at_headings(blocks: Sequence[Block], headed: Group) -> Iterator[tuple[Group, str, list[Block]]]:
    """`headed` is the group of a heading together with the text below it."""
    starts = [at for at, block in enumerate(blocks) if block.level or not at]
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=True):
        group: Group = "other" if not blocks[start].level else headed if end > start + 1 else "heading"
        yield group, "", list(blocks[start:end])


def _name_without_number(group: Group, part: str, heading: str, text: str) -> str:
    if group == "other" and _GROUPS.get(part) != "rule":
        return _OTHER_NAMES.get(part, part)
    opening = MARK.sub("", (heading or text).partition("\n")[0])[: 2 * _LONGEST_NAME]
    # `shorten` leaves nothing of a text without spaces.
    return f"“{shorten(opening, _LONGEST_NAME, placeholder='…') if ' ' in opening else opening[:_LONGEST_NAME]}”"
