"""Reads OpenDocument texts, zipped or flat, with their automatic numbers and without hidden text (ODF 1.3, Part 3)."""

from collections import defaultdict
from collections.abc import Iterator

from engine.corpus.readers.lists import LEVELS, Count, Level
from engine.corpus.readers.office.archive import Archive
from engine.corpus.readers.office.writing import Paragraph, as_marked_text
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.xml import Element, local_name, parse_xml

_SIGNS = {"s": " ", "tab": " ", "line-break": "\n"}
# `number` is a stale copy of a label, and the templates say how a table of contents is made.
_NOT_TEXT = {
    "tracked-changes", "annotation", "number", "ruby-text", "desc", "title", "binary-data", "object", "forms",
    "script", "table-of-content-source", "alphabetical-index-source",
}  # fmt: skip
_SYNCHRONISED = {"a": "lowerLetter", "A": "upperLetter"}
_OUTLINE = " outline"
"""Stands for the list style by which headings are numbered. No real style has a space in its name."""


def read_odt(data: bytes) -> MarkedText:
    if data.startswith(b"PK"):
        archive = Archive(data)
        if b"encryption-data" in (archive.read("META-INF/manifest.xml") or b""):
            raise LexmapError("locked with a password: save a copy without it")
        roots = [root for name in ("styles.xml", "content.xml") if (root := archive.xml(name)) is not None]
    else:
        roots = [parse_xml(data)]
    if not roots or (body := roots[-1].find("{*}body/{*}text")) is None:
        raise LexmapError("an OpenDocument file that is no text: save it as CSV or PDF")
    return as_marked_text(_Text(roots).paragraphs(body))


def _get(element: Element, name: str) -> str:
    """An attribute by its local name."""
    return next((str(value) for key, value in element.items() if str(key).rpartition("}")[2] == name), "")


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() else None


def _levels(style: Element) -> list[Level]:
    levels = [Level("none")] * LEVELS
    for element in style:
        if (depth := (_number(_get(element, "level")) or 0) - 1) not in range(LEVELS):
            continue
        if local_name(element).endswith(("bullet", "image")):
            levels[depth] = Level("bullet", _get(element, "bullet-char") or "*")
            continue
        format = _get(element, "num-format").partition(",")[0] or "none"
        shown = range(max(0, depth + 1 - (_number(_get(element, "display-levels")) or 1)), depth + 1)
        numbers = ".".join(f"%{above + 1}" for above in shown if above == depth or levels[above].format != "none")
        # LibreOffice adds the whole pattern, as "%1%.%2%", where the standard's attributes cannot express it.
        pattern = _get(element, "num-list-format").split("%")
        levels[depth] = Level(
            _SYNCHRONISED.get(format, format) if _get(element, "num-letter-sync") == "true" else format,
            "".join(f"%{piece}" if at % 2 else piece for at, piece in enumerate(pattern))
            or _get(element, "num-prefix") + numbers + _get(element, "num-suffix"),
            1 if (start := _number(_get(element, "start-value"))) is None else start,
            in_digits=_get(element, "is-legal") == "true",
        )
    return levels


class _Text:
    def __init__(self, roots: list[Element]) -> None:
        self.styles = {_get(style, "name"): style for root in roots for style in root.iter("{*}style")}
        self.levels = {_get(style, "name"): _levels(style) for root in roots for style in root.iter("{*}list-style")}
        for outline in (style for root in roots for style in root.iter("{*}outline-style")):
            self.levels[_OUTLINE] = self.levels[_get(outline, "name")] = _levels(outline)
        self.counts_by_id: dict[str, Count] = defaultdict(Count)
        self.last_counts: dict[str, Count] = defaultdict(Count)
        """By the name of a list style, the count of the last list that had it."""

    def paragraphs(self, container: Element) -> list[Paragraph]:
        return [paragraph for element in container for paragraph in self._block(element)]

    def _block(self, element: Element) -> list[Paragraph]:
        name = local_name(element)
        if name in ("p", "h"):
            paragraph = self._paragraph(element)
            if name == "h" and not _is_in_list(element) and self._list_style(element, _OUTLINE):
                paragraph.label = self._outline_label(element, paragraph.level - 1)
            return [paragraph]
        if name == "list":
            return self._list(element, "", None, 0)
        return [] if name in _NOT_TEXT or _get(element, "display") == "none" else self.paragraphs(element)

    def _outline_label(self, heading: Element, depth: int) -> str:
        if _get(heading, "is-list-header") == "true" or _OUTLINE not in self.levels or depth not in range(LEVELS):
            return ""
        levels, number = self.levels[_OUTLINE], _number(_get(heading, "start-value"))
        if number is None and _get(heading, "restart-numbering") == "true":
            number = levels[depth].start
        return self.last_counts[_OUTLINE].next(levels, depth, number)

    def _list(self, element: Element, style: str, count: Count | None, depth: int) -> list[Paragraph]:
        """An inner list has the `style` and `count` of the one around it."""
        first = next(element.iter("{*}p", "{*}h"), element)
        style = _get(element, "style-name") or style or self._list_style(first, "")
        if count is None:
            if continued := _get(element, "continue-list"):
                count = self.counts_by_id[continued]
            else:
                count = self.last_counts[style] if _get(element, "continue-numbering") == "true" else Count()
            self.last_counts[style] = self.counts_by_id[_get(element, "id")] = count
        paragraphs = []
        for item in element:
            levels = self.levels.get(_get(item, "style-override") or style)
            is_counted = local_name(item) == "list-item" and depth < LEVELS
            for child in item:
                name = local_name(child)
                found = self._list(child, style, count, depth + 1) if name == "list" else self._block(child)
                if is_counted and levels and name in ("p", "h"):
                    found[0].label = count.next(levels, depth, _number(_get(item, "start-value")))
                is_counted = is_counted and not found
                paragraphs += found
        return paragraphs

    def _paragraph(self, element: Element) -> Paragraph:
        paragraph = Paragraph(is_title=any(_get(style, "name") == "Title" for style in self._styles_of(element)))
        is_heading = local_name(element) == "h"
        paragraph.level = (_number(_get(element, "outline-level")) or 1) if is_heading else int(paragraph.is_title)
        self._read_content(element, paragraph, is_hidden=False, is_raised=False)
        return paragraph

    def _read_content(self, parent: Element, paragraph: Paragraph, is_hidden: bool, is_raised: bool) -> None:
        if display := self._text_property(parent, "display"):
            is_hidden = display == "none"
        if position := self._text_property(parent, "text-position"):
            is_raised = not position.startswith(("0", "-", "sub"))
        texts = [parent.text, *(element.tail for element in parent)]
        for text, element in zip(texts, [*parent, None], strict=True):
            if text and not is_hidden:
                paragraph.add(text.replace("\n", " "), is_raised)
            if element is None or (name := local_name(element)) in _NOT_TEXT or _get(element, "is-hidden") == "true":
                continue
            if name in _SIGNS:
                paragraph.add("" if is_hidden else _SIGNS[name])
            elif name == "note" and not is_hidden:
                paragraph.add_note(element.findtext("{*}note-citation") or "", self.paragraphs(element))
            elif name in ("p", "h", "list", "table") and not is_hidden:
                paragraph.after += self._block(element)
            else:
                self._read_content(element, paragraph, is_hidden, is_raised)

    def _styles_of(self, element: Element) -> Iterator[Element]:
        """The element's style, and those that it inherits from."""
        name, seen = _get(element, "style-name"), set()
        while name in self.styles and name not in seen:
            seen.add(name)
            yield self.styles[name]
            name = _get(self.styles[name], "parent-style-name")

    def _text_property(self, element: Element, name: str) -> str:
        stated = (found for style in self._styles_of(element) for found in style.iterfind("{*}text-properties"))
        return next(filter(None, (_get(properties, name) for properties in stated)), "")

    def _list_style(self, paragraph: Element, otherwise: str) -> str:
        """The list style that a paragraph's style names. An empty name turns numbering off."""
        for style in self._styles_of(paragraph):
            if any(str(key).endswith("}list-style-name") for key in style.attrib):
                return _get(style, "list-style-name")
        return otherwise


def _is_in_list(element: Element) -> bool:
    parent = element.getparent()
    return parent is not None and local_name(parent) in ("list-item", "list-header")
