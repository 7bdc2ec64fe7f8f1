"""Reads Markdown: the text without its signs and link addresses, with the depth of each heading."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from engine.corpus.readers.plain import paragraphs
from engine.corpus.structure.marked_text import Mark, MarkedText
from engine.languages.patterns import lazy_pattern
from engine.languages.set_phrases import LATIN_ORDINALS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FRONT_MATTER = lazy_pattern(r"(?s)---\n(\w[\w-]*:.{0,20000}?\n)---\n")
_FRONT_MATTER_KEYS = ("title", "date", "type", "court", "celex", "ecli")
_FOOTNOTE = lazy_pattern(r"\[\^(\w+)\]:?")
_COMMENT = lazy_pattern(r"(?s)<!--.*?-->")
# Markdown passes HTML through, so known tags are taken out here. Others are text, such as the "<Name>" of a form.
# Raised text is set apart, unless it belongs to the number before it, as in "8bis" and "1er".
_SPACING_TAG = lazy_pattern(rf"<sup>(?!{LATIN_ORDINALS}|er?<)|</?(?:br|p|div|table|t[rdh]|li|[uo]l)(?:[ /][^<>\n]*)?>")
_SILENT_TAG = lazy_pattern(r"</?(?:su[pb]|[biua]|em|strong|span|img|tbody|thead)(?: [^<>\n]*)?>")
_INLINE_SIGN = lazy_pattern(r"[*_`<&\\]|\]\(")
_LOOSE_EMPHASIS = lazy_pattern(r"\*([^\s*](?:[^*]{0,200}[^\s*])?)\*")
"""Emphasis as converters write it, such as "*Risk-*Modell". CommonMark takes these signs for text."""
_TABLE_RULE = lazy_pattern(r"(?m)^\|[-|: ]{3,}$")
"""The line below a table's header. It is left over where the header has the wrong number of cells."""
_BLANK_LINES = lazy_pattern(r"\n(?:[ \t]*+\n)+")
_ORDINARY_LINE = r"(?![ \t]*+(?:[-+*]\s|\d{1,9}[.)](?!\S)|[-+*_=#>|: \t]*+$|[#>|])).+"
"""A line that does not begin a list, a quotation, a heading or a table, and that is no rule."""
_SIMPLE_HEADING = lazy_pattern(r"[ \t]*+(#{1,6}) ++([^\n#]++)")
_SIMPLE_PARAGRAPH = lazy_pattern(
    rf"(?m)[ \t]*+((?:(?:[-+*]|\d{{1,9}}[.)]) ++)*+)({_ORDINARY_LINE}(?:\n{_ORDINARY_LINE})*+)"
)
"""The first group has the markers, if the paragraph begins an item of a list."""
_HEADING = "\0"
"""Marks a heading's line until the paragraphs are known. The text itself is cleared of this character."""


def read_markdown(text: str) -> MarkedText:
    # Text that was copied from a web page may have a no-break space after the signs of a heading.
    text = "\n".join([*text.replace("\0", "").replace("#\xa0", "# ").splitlines(), ""])
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {key: value.strip("\"' ") for key, value in re.findall(r"(?m)^(\w+):(.*)", front[1])}
        text = text[front.end() :]
    # A comment that is never closed stays as text, and is not searched to its end again and again.
    commented, last_end, rest = text.rpartition("-->")
    text = _FOOTNOTE.sub(r" [\1]", _COMMENT.sub("", commented + last_end) + rest)
    # Markdown would join the lines of a block, but many files have one paragraph a line and no blank lines.
    marked = MarkedText(paragraphs("\n\n".join(_blocks(text)).splitlines()))
    marked.metadata = {key: fields[key] for key in _FRONT_MATTER_KEYS if fields.get(key)}
    for index, line in enumerate(marked.lines):
        if line[0] == _HEADING:
            marked.lines[index] = " ".join(line[2:].split())
            marked.marks[index] = Mark(level=int(line[1]))
    return marked


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # In legal texts an indented block is a sub-paragraph and not code, and "[1]: Repealed" is a note and not a link.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100})
    return parser.enable("table").disable(["code", "reference", "inline"])


def _blocks(source: str) -> Iterator[str]:
    """The text of each paragraph, heading and table row. A list item keeps its number, by which it is cited.

    The parser takes longer than all the rest of reading, so it gets only the stretches that are not simple.
    """
    # Only fenced code reads differently for what stands before the last blank line.
    for stretch in [source] if "```" in source or "~~~" in source else _BLANK_LINES.split(source.strip("\n")):
        if simple := _SIMPLE_PARAGRAPH.fullmatch(stretch):
            yield "".join(f"{marker} " for marker in simple[1].split()) + _plain(simple[2].strip())
        elif simple := _SIMPLE_HEADING.fullmatch(stretch):
            yield _line(_plain(simple[2].strip()), len(simple[1]))
        else:
            yield from _parsed_blocks(stretch + "\n")


def _line(text: str, level: int) -> str:
    return f"{_HEADING}{level}{' '.join(text.split())}" if level and text.strip() else text


def _parsed_blocks(source: str) -> Iterator[str]:
    marker, level = "", 0
    cells: list[str] | None = None
    for token in _parser().parse(source):
        match token.type:
            case "list_item_open":
                marker += f"{token.info}{token.markup} "
            case "list_item_close" if marker:
                yield marker
                marker = ""
            case "heading_open":
                level = int(token.tag[1])
            case "tr_open":
                cells = []
            case "inline" if cells is not None:
                cells.append(_plain(token.content))
            case "tr_close":
                yield " | ".join(filter(None, cells or []))
                cells = None
            case "inline":
                yield _line(marker + _plain(_TABLE_RULE.sub("", token.content)), level)
                marker, level = "", 0
            case "fence":
                yield token.content


def _plain(source: str) -> str:
    """A block's text without tags, emphasis and link addresses. Most blocks have none, and need no parsing."""
    if "<" in source:
        source = _SILENT_TAG.sub("", _SPACING_TAG.sub(" ", source))
    source = source.replace("**", "")
    if not _INLINE_SIGN.search(source):
        return source
    pieces = []
    for token in _parser().inline.parse(source, _parser(), {}, []):
        if token.type in ("softbreak", "hardbreak"):
            pieces.append("\n")
        else:
            pieces.append(_LOOSE_EMPHASIS.sub(r"\1", token.content) if token.type == "text" else token.content)
    return "".join(pieces)
