"""Plain text and Markdown."""

import html
import itertools
import re
from collections.abc import Sequence

from engine.corpus.structure.marked_text import Mark, MarkedText

_WIDEST_WRAP = 135
_ITEM = re.compile(r"(?:\(?\d{1,4}[.)]?|\[\d+\]|\(?[a-z]{1,3}\)|[-–—•*])\s")
_HEADING = re.compile(r"(#{1,6})\s+(.*?)[\s#]*$")
_FRONT_MATTER = re.compile(r"(?s)---\n(\w[\w-]*:.{0,20000}?\n)---\n")
_MARKDOWN = [
    (sign, re.compile(pattern), replacement)
    for sign, pattern, replacement in [
        ("<!--", r"(?s)<!--.*?-->", ""),
        ("[^", r"\[\^(\w+)\]:?", r" [\1]"),
        ("](", r"\[([^\[\]\n]*)\]\((?:[^()\s]|\([^()\s]*\))*(?: \"[^\"\n]*\")?\)", r"\1"),
        ("<sup>", r"<sup>(?=bis|ter|quater|quinquies|sexies|er<|e<)", ""),
        ("<", r"<(?:sup|br ?/?|/?(?:p|div|table|t[rdh]|li|[uo]l))>", " "),
        ("<", r"</?(?:su[pb]|[biu]|em|strong|span|a)(?: [^<>\n]*)?>", ""),
        ("**", r"\*\*", ""),
        ("*", r"\*(?<!\\\*)([^\s*](?:[^*\n]{0,500}[^\s*\\])?)\*", r"\1"),
        ("_", r"_(?<![\w\\]_)_?([^\s_][^_\n]{0,500})__?(?!\w)", r"\1"),
        ("`", r"`+", ""),
        ("\n>", r"\n>[> ]*", "\n"),
        ("\n=", r"\n([^\n]+)\n=+(?=\n)", r"\n# \1"),
        ("\n--", r"\n\n([^\n|]+)\n--+(?=\n)", r"\n\n## \1"),
        ("--", r"\n[-|: ]{3,}(?=\n)", "\n"),
        ("\n|", r"\n\|([^\n]*)\|(?=\n)", r"\n\n\1"),
        ("\\", r"\\([^\w\s])", r"\1"),
    ]
]


def read_text(text: str) -> MarkedText:
    return MarkedText(paragraphs(text.splitlines()))


def read_markdown(text: str) -> MarkedText:
    text = "\n".join([*text.splitlines(), ""])
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {key: value.strip("\"' ") for key, value in re.findall(r"(?m)^(\w+):(.*)", front[1])}
        text = text[front.end() :]
    text = f"\n\n{text}"
    for sign, pattern, replacement in _MARKDOWN:
        if sign in text:
            text = pattern.sub(replacement, text)
    # A blank line on either side keeps a heading out of its neighbours' paragraphs.
    text = re.sub(r"\n(#{1,6} [^\n]*)", r"\n\n\1\n", html.unescape(text) if "&" in text else text)
    marked = MarkedText(paragraphs(text.splitlines()))
    marked.metadata = {
        key: fields[key] for key in ("title", "date", "type", "court", "celex", "ecli") if fields.get(key)
    }
    for index, line in enumerate(marked.lines):
        if line[0] == "#" and (heading := _HEADING.match(line)) and heading[2]:
            marked.lines[index] = " ".join(heading[2].split())
            marked.marks[index] = Mark(level=len(heading[1]))
    return marked


def paragraphs(lines: Sequence[str]) -> list[str]:
    """One paragraph a line, or, where the text is wrapped at a margin, the lines joined again."""
    lines = list(map(str.strip, lines))
    filled = list(filter(None, lines))
    lengths = sorted(map(len, filled))
    if not lengths or lengths[-1 - len(lengths) // 50] > _WIDEST_WRAP:
        return filled
    run_on = sum(line[:1].islower() and len(before) > 40 for before, line in itertools.pairwise(lines))
    return unwrap(lines, lengths) if run_on * 8 > len(filled) else filled


def unwrap(lines: Sequence[str], lengths: Sequence[int]) -> list[str]:
    """Join each line to the one before it if that one ran up to the margin, which the sorted `lengths` tell."""
    width = lengths[len(lengths) * 9 // 10]
    joined: list[list[str]] = []
    before = ""
    for line in lines:
        if line and before and _continues(before, line, width):
            joined[-1].append(line)
        elif line:
            joined.append([line])
        before = line
    return [" ".join(paragraph) for paragraph in joined]


def _continues(before: str, line: str, width: int) -> bool:
    closed = before[-1] in ".:;?!’”)" or before.endswith(("; and", "; or"))
    if _ITEM.match(line) and (closed or before[-1] == ","):
        return False
    heading = line.isupper() or (line[0].isupper() and line[-1].isalnum() and len(line) < width / 2)
    if closed and heading and not before.isupper():
        return False
    full = len(before) + len(line.partition(" ")[0]) >= width * (0.9 if closed else 0.8)
    return full or (line[0].islower() and not closed and len(before) > width * 0.6 and not before.isupper())
