"""Reads legal XML, with parts and numbers from the markup, and any other XML as plain text."""

import re
from collections.abc import Callable
from functools import cache

from lxml import etree

from engine.corpus.readers.markup import SKIP, Role, Span, flatten
from engine.corpus.readers.vocabularies import (
    BLOCKS,
    NAMED_PARTS,
    NAMED_PROVISIONS,
    OTHER_XML,
    SIGNS,
    VOCABULARIES,
    Vocabulary,
)
from engine.corpus.readers.xml_dialects import make_plain, vocabulary_of
from engine.corpus.structure.judgments import complete_judgment
from engine.corpus.structure.marked_text import Mark, MarkedText
from engine.formats.xml import Element, local_name, parse_xml
from engine.languages.patterns import lazy_pattern
from engine.languages.set_phrases import LATIN_ORDINALS

_GUESS = Role("guess")
_LABEL_LENGTH = 25
_FLAT = ("norm", "gliederungseinheit")
"""German statutes are a flat list, in which a division's heading is a sibling of its sections."""
_NUMBER = lazy_pattern(
    rf"(?:\b[LRD]\.? ?)?\d+(?:\.\d+)*(?:[-\s]?{LATIN_ORDINALS}(?! \d)|[A-Za-z]{{0,3}}(?:[-–]\d+[a-z]?)*)(?=\b|[ºª])"
    r"|\b(?!XXXX)[IVXL]+[a-c]?\b|premier|(?<=[A-Z]{4} )[A-Z]\b(?! [a-z])"
)
"""Such as "8a", "16-bis", "1.61-1", "L. 121-1", "IV", the "1" of "1º" or the "A" of "ANNEX A".

The German "3 bis 6" is a range.
"""


def read_xml(contents: tuple[bytes, ...]) -> MarkedText:
    """The first of `contents` is the document. Any others are the annexes of a Formex act."""
    root, *annexes = map(parse_xml, contents)
    root.extend(annexes)
    name, markup = vocabulary_of(root), etree.tostring(root, encoding="utf-8")
    make_plain(root, name)
    vocabulary, role_of = VOCABULARIES.get(name, OTHER_XML), _roles(name)
    lines, spans = flatten(root, role_of)
    marked = MarkedText(lines, xml=markup, marked_up=bool(name))
    if not name:
        return marked
    marked.metadata = {
        key: value for key, paths in vocabulary.fields.items() if (value := _field(root, paths, role_of))
    }
    marked.title = marked.metadata.pop("title", "")
    # Outer elements first, so that inner ones overrule them.
    spans = _outside_quotations(sorted(spans, key=lambda span: (-span.start, span.end))[::-1])
    labels = {span.start for span in spans if span.role.meaning == "label"}
    parts = _parts(lines, spans, labels)
    numbers, levels = _numbers(lines, spans, labels, parts, vocabulary), _levels(len(lines), spans, parts)
    joined = _join_labels(lines, spans, levels)
    before = Mark("", "")
    for line, mark in enumerate(map(Mark, parts, numbers, levels)):
        if mark != before or mark.level:
            marked.marks[line] = Mark(mark.part if mark.part != before.part else "", mark.number, mark.level)
        before = mark
    marked.join_to_next(joined)
    marked.join_list_markers()
    if "grounds" in parts:
        complete_judgment(marked)
    return marked


@cache
def _roles(name: str) -> Callable[[Element], Role]:
    """A function that gives each element's role in the vocabulary of this name."""
    vocabulary = VOCABULARIES.get(name, OTHER_XML)
    roles = dict.fromkeys(BLOCKS.split(), Role())
    for names, role in (
        (vocabulary.inline, Role("inline")),
        (vocabulary.skip, Role("skip")),
        (vocabulary.notes, Role("note")),
        (vocabulary.quotations, Role(meaning="quotation")),
        (vocabulary.classed, Role(meaning="classed")),
        (vocabulary.divisions, Role(meaning="division")),
        (vocabulary.numbered, Role(meaning="numbered")),
        (vocabulary.labels, Role(meaning="label")),
        (vocabulary.headings, Role(meaning="heading")),
    ):
        roles |= dict.fromkeys(names.split(), role)
    for part, names in vocabulary.parts.items():
        roles |= {tag: roles.get(tag, Role())._replace(part=part) for tag in names.split()}
    roles |= {tag: roles[tag]._replace(text=sign) for tag, sign in SIGNS.items() if tag in roles}
    return lambda element: roles.get(element.tag.rpartition("}")[2], _GUESS)


def _field(root: Element, paths: str, role_of: Callable[[Element], Role]) -> str:
    """The first value at one of these paths. `Vocabulary.fields` explains how they are written."""

    def without_notes(element: Element) -> Role:
        return SKIP if (role := role_of(element)).layout == "note" else role

    for entry in paths.split():
        path, _, attribute = entry.partition("@")
        if (element := root.find(re.sub(r"(?<![\w.-])(?=\w)", "{*}", path))) is None:
            continue
        value = element.get(attribute) if attribute else " ".join(flatten(element, without_notes)[0])
        if value and not value.startswith("("):
            return value
    return ""


def _outside_quotations(spans: list[Span]) -> list[Span]:
    """The spans that have text and are not quoted from another act. Quoted labels stay, to be joined to their text."""
    own, quoted_until = [], 0
    for span in spans:
        if span.role.meaning == "quotation":
            quoted_until = max(quoted_until, span.end)
        elif span.start < span.end and (span.start >= quoted_until or span.role.meaning == "label"):
            own.append(span)
    return own


def _parts(lines: list[str], spans: list[Span], labels: set[int]) -> list[str]:
    """The part of each line. Text outside any part's element goes with the part before it."""
    parts = [""] * len(lines)
    for start, end, role, element in spans:
        part = role.part
        if role.meaning in ("numbered", "division"):
            word = lines[start].partition(" ")[0] if part and start in labels else ""
            part = NAMED_PARTS.get((element.get("name") or word).lower(), part)
        elif role.meaning == "classed" and parts[start] in ("parties", "grounds"):
            part = NAMED_PARTS.get(element.get("class", "").lower(), part)
        if part and parts[start] != "annex":
            # A German statute's title is a `norm` like any of its sections, but the first and without a label.
            is_title = element.tag == _FLAT[0] and start == 0 and start not in labels
            parts[start:end] = ["title" if is_title else part] * (end - start)
    before = "title" if any(parts) else "body"
    for line, part in enumerate(parts):
        # The enacting formula is too short to be a part of its own.
        before = parts[line] = before if not part or (before, part) == ("recitals", "preamble") else part
    return parts


def _numbers(
    lines: list[str], spans: list[Span], labels: set[int], parts: list[str], vocabulary: Vocabulary
) -> list[str]:
    """For each line, the number by which it is cited, or "". `labels` are the lines that hold a number."""
    numbers = [""] * len(lines)
    divisions = {span.start for span in spans if span.role.meaning == "division" and span.element.tag == _FLAT[1]}
    for start, end, role, element in spans:
        kind = element.get("name") if role.meaning == "division" or local_name(element) == "P1" else local_name(element)
        # Some vocabularies put a section's name before its number.
        label, part = (
            lines[start + (start not in labels and start + 1 in labels and start + 1 < end)][:30],
            parts[start],
        )
        if part == "annex":
            # Within an annex, only the annex itself is cited.
            is_annex = kind in ("schedule", "annex") or (role.part != "" and role.meaning == "numbered")
            cited = is_annex and not numbers[start] and label[:1].isalpha()
        else:
            provision = role.meaning == "numbered" or (role.meaning == "division" and kind in NAMED_PROVISIONS)
            cited = provision and start not in divisions and not labels.isdisjoint(range(start, min(start + 2, end)))
            # A list within a judgment's paragraph has paragraphs too, and a "section" may be a group of articles.
            is_group = kind == "section" and element.find("{*}article") is not None
            cited = cited and not is_group and not (kind == "paragraph" and numbers[start])
        if cited and (match := _NUMBER.search(label)):
            number = "1" if match[0] in ("premier", "1er") else match[0].replace(" ", "").replace("–", "-")
            sign = "§" if "§" in label else vocabulary.sign or NAMED_PROVISIONS.get(kind or "", "")
            signed = part == "article" and sign and not label.lower().startswith("art")
            numbers[start:end] = [f"{sign} {number}" if signed else number] * (end - start)
    return numbers


def _levels(count: int, spans: list[Span], parts: list[str]) -> list[int]:
    """For each line, its depth as a heading, or 0.

    A label or heading counts if it belongs to the innermost division or provision around it. Its depth is the
    number of those around it.
    """
    levels = [0] * count
    around: list[Span] = []
    for span in spans:
        start, end, role, element = span
        while around and around[-1].end <= start:
            around.pop()
        if role.meaning == "division" or (role.meaning == "numbered" and parts[start] in ("article", "annex")):
            around.append(span)
        elif role.meaning in ("heading", "label") and around:
            holder = around[-1]
            flat = local_name(holder.element) in _FLAT
            if element.getparent() is holder.element or (flat and start - holder.start < 2 and element.tag != "DT"):
                levels[start:end] = [3 - len(around) if flat else len(around)] * (end - start)
    return levels


def _join_labels(lines: list[str], spans: list[Span], levels: list[int]) -> set[int]:
    """The lines to join to the next: a number to its text, and "Article 1" to its name. It updates `levels` too."""
    labels = {span.end - 1 for span in spans if span.role.meaning == "label"}
    joined = set()
    for line in range(len(lines) - 1):
        if len(lines[line]) > _LABEL_LENGTH:
            continue
        if levels[line] and levels[line] == levels[line + 1] and line + 1 not in labels:
            joined.add(line)
        elif line in labels and (not levels[line] or not re.search(r"[^\W\d]{3}|§", lines[line])):
            joined.add(line)
            levels[line] = levels[line + 1]
    return joined
