"""Flattens an HTML or XML tree into paragraphs, without gluing words together or splitting them."""

from collections.abc import Callable
from typing import NamedTuple

from lxml import etree

from engine.formats.xml import Element
from engine.languages.words import raised


class Role(NamedTuple):
    """What an element does to the text, and what it means."""

    layout: str = "block"
    """"block", "inline", "skip", "note" (numbered, and set after its paragraph) or "guess" (inline if text touches)."""
    part: str = ""
    level: int = 0
    meaning: str = ""
    """A tag that only the reader which set it understands, such as "label" or "quotation"."""
    text: str = ""
    """Text to insert at the start of the element, such as the space that a tab stands for."""


BLOCK, INLINE, SKIP = Role(), Role("inline"), Role("skip")


class Span(NamedTuple):
    """The lines `start:end` that came from an element with a part, level or meaning."""

    start: int
    end: int
    role: Role
    element: Element


def flatten(root: Element, role_of: Callable[[Element], Role]) -> tuple[list[str], list[Span]]:
    """The paragraphs, and a span for each element whose role says something. Inner spans come before outer ones."""
    lines: list[str] = []
    spans: list[Span] = []
    pieces: list[str] = []
    notes: list[str] = []
    note_count = 0
    # For each open element: its role, whether it is a block, and the line at which it began.
    entered: list[tuple[Role, bool, int]] = []

    def end_paragraph() -> None:
        line = "".join(pieces).replace("\xa0", " ").strip()
        if line:
            # Of all white space only the plain space is printable, and to split a line takes twice as long as to ask.
            lines.append(line if line.isprintable() and "  " not in line else " ".join(line.split()))
        pieces.clear()
        if notes:
            lines.extend(notes)
            notes.clear()

    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start":
            role = role_of(element) if entered else role_of(element)._replace(layout="block")
            layout = role.layout
            block = layout == "block" or (layout == "guess" and not _touches_text(element))
            if block and pieces:
                end_paragraph()
            entered.append((role, block, len(lines)))
            if role.text:
                pieces.append(role.text)
            if layout == "skip" or layout == "note":
                walk.skip_subtree()
                if layout == "note":
                    note_count += 1
                    pieces.append(f" {raised(str(note_count))}")
                    notes.append(" ".join([raised(str(note_count)), *flatten(element, role_of)[0]]))
            elif (text := element.text) and (pieces or not text.isspace()):
                pieces.append(text)
            elif layout == "guess" and pieces and not len(element):
                pieces.append(" ")  # An empty element between words is a tab, a break or the like.
        else:
            role, block, start = entered.pop()
            if block and (pieces or notes):
                end_paragraph()
            if role.part or role.level or role.meaning:
                spans.append(Span(start, len(lines), role, element))
            if entered and (text := element.tail) and (pieces or not text.isspace()):
                pieces.append(text)
    return lines, spans


def _touches_text(element: Element) -> bool:
    previous, parent = element.getprevious(), element.getparent()
    before = previous.tail if previous is not None else parent.text if parent is not None else ""
    return bool((before or "").strip() or (element.tail or "").strip())
