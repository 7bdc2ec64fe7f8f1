"""Reads Rich Text Format (version 1.9.1), without hidden and deleted text. Its writers store each list's labels."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.corpus.readers.lists import BULLET
from engine.corpus.readers.office.writing import Paragraph, as_marked_text
from engine.corpus.structure.marked_text import MarkedText
from engine.formats.encoding import WESTERN

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|(?P<text>(?:[^\\{}]+|\\'[0-9a-fA-F]{2})+)|\\?(?P<sign>.)",
    re.DOTALL,
)
_ESCAPED_BYTE = re.compile(rb"\\'(..)|[\r\n\0]")
_SIGNS = {
    "line": "\n", "tab": " ", "emdash": "—", "endash": "–", "emspace": " ", "enspace": " ", "qmspace": " ",
    "bullet": BULLET, "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
    "\\~": " ", "\\_": "-", "\\\\": "\\", "\\{": "{", "\\}": "}",
}  # fmt: skip
_PARAGRAPH_ENDS = {"par", "cell", "nestcell", "row", "sect", "page", "\\\n", "\\\r"}
_NOT_TEXT = {
    "colortbl", "stylesheet", "info", "pict", "objdata", "fldinst", "nonshppict", "shprslt", "nonesttables", "xe", "tc",
    "header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf", "ftnsep", "ftnsepc",
    "aftnsep", "aftnsepc", "annotation", "listtable", "revtbl", "pn", "sp",
}  # fmt: skip
_KNOWN_OPTIONAL = {"footnote", "shpinst", "ud"}
"""A group that begins with \\* is skipped, unless it is one of these."""
_CODE_PAGES = {
    77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253", 162: "cp1254", 163: "cp1258",
    177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 222: "cp874", 238: "cp1250",
}  # fmt: skip
"""By a font's character set. Other fonts use the document's code page."""
_DOCUMENT_CODE_PAGES = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_SYMBOL_FONT = 2


@dataclass
class _Group:
    """What holds within one pair of braces."""

    story: list[Paragraph]
    """Text goes into the last of these."""
    destination: str = "text"
    """One of "text", "label", "fonts" and "skip"."""
    font: int = -1
    fallback_length: int = 1
    """The characters after each Unicode character that stand in for it, and are skipped."""
    level: int = 0
    is_hidden: bool = False
    is_deleted: bool = False
    is_raised: bool = False


def read_rtf(data: bytes) -> MarkedText:
    reader = _Reader()
    for name, number, text in _tokens(data):
        reader.take(name, number, text)
    return as_marked_text(reader.finish())


def _tokens(data: bytes) -> Iterator[tuple[str, int | None, bytes]]:
    """A control word with its number, a brace or an escaped sign; or "" with the bytes of some text."""
    position = 0
    while token := _TOKEN.match(data, position):
        position = token.end()
        if token["text"]:
            yield "", None, _ESCAPED_BYTE.sub(lambda byte: bytes.fromhex((byte[1] or b"").decode()), token["text"])
        elif token["word"] == b"bin":
            position += max(0, int(token["number"] or 0))
        else:
            number = int(token["number"]) if token["number"] else None
            yield (token["word"] or token[0]).decode("latin-1"), number, b""


class _Reader:
    def __init__(self) -> None:
        self.body = [Paragraph()]
        self.groups = [_Group(self.body)]
        self.code_page, self.usual_font = WESTERN, 0
        self.character_sets: dict[int, int] = {}
        self.to_skip, self.notes, self.is_optional, self.has_mark = 0, 0, False, False
        self.surrogate = ""

    def finish(self) -> list[Paragraph]:
        while len(self.groups) > 1:
            self._close()
        return self.body

    def take(self, name: str, number: int | None, text: bytes) -> None:
        group = self.groups[-1]
        if name == "{":
            self.groups.append(replace(group))
            self.to_skip = 0
        elif name == "}":
            self._close()
        elif group.destination == "skip":
            return
        elif not name:
            skipped, self.to_skip = self.to_skip, max(0, self.to_skip - len(text))
            self._write(self._decode(text[skipped:], group))
        elif name == "\\*":
            self.is_optional = True
        else:
            self._control(name, number, group)

    def _control(self, name: str, number: int | None, group: _Group) -> None:
        is_unknown, self.is_optional = self.is_optional and name not in _KNOWN_OPTIONAL, False
        if name in _NOT_TEXT or is_unknown:
            group.destination = "skip"
        elif name in _SIGNS:
            self._write("" if self.to_skip else _SIGNS[name])
            self.to_skip = max(0, self.to_skip - 1)
        elif name == "u":
            self._write_unicode(chr((number or 0) % 0x10000))
            self.to_skip = group.fallback_length
        elif name in _PARAGRAPH_ENDS:
            self._end_paragraph(group)
        elif name in ("footnote", "shptxt"):
            group.story, group.destination, group.level, group.is_raised = [Paragraph()], "text", 0, False
            self.has_mark = self.has_mark and name == "footnote"
        elif name == "chftn":
            self.has_mark = self.has_mark or group.story is self.body
        elif name in ("listtext", "pntext", "fonttbl"):
            group.destination = "fonts" if name == "fonttbl" else "label"
        else:
            self._format(name, number, group)

    def _format(self, name: str, number: int | None, group: _Group) -> None:
        match name:
            case "f":
                group.font = number or 0
            case "fcharset":
                self.character_sets[group.font] = number or 0
            case "deff":
                self.usual_font = number or 0
            case "ansicpg":
                with suppress(LookupError):
                    self.code_page = codecs.lookup(f"cp{number}").name
            case "mac" | "pc" | "pca":
                self.code_page = _DOCUMENT_CODE_PAGES[name]
            case "uc":
                group.fallback_length = number or 0
            case "v":
                group.is_hidden = number != 0
            case "deleted" | "mvf":
                group.is_deleted = number != 0
            case "super" | "sub" | "nosupersub":
                group.is_raised = name == "super" and number != 0
            case "plain":
                group.font, group.is_hidden, group.is_deleted, group.is_raised = -1, False, False, False
            case "pard":
                group.level = 0
            case "outlinelevel" if number in range(9):
                group.level = (number or 0) + 1

    def _decode(self, text: bytes, group: _Group) -> str:
        character_set = self.character_sets.get(group.font if group.font >= 0 else self.usual_font, -1)
        if character_set == _SYMBOL_FONT and group.destination == "label":
            return BULLET if text.strip() else ""
        return text.decode(_CODE_PAGES.get(character_set, self.code_page), "replace")

    def _write_unicode(self, sign: str) -> None:
        if "\ud800" <= sign < "\udc00":
            self.surrogate = sign
            return
        whole = (self.surrogate + sign).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        self.surrogate = ""
        self._write(BULLET if "\uf000" <= whole <= "\uf0ff" else whole)

    def _write(self, text: str) -> None:
        group = self.groups[-1]
        if group.is_hidden or group.is_deleted or not text:
            return
        paragraph = group.story[-1]
        if group.destination == "label":
            paragraph.label += text
        elif group.destination == "text":
            paragraph.level = group.level
            paragraph.add(text, group.is_raised)

    def _end_paragraph(self, group: _Group) -> None:
        if group.destination != "text":
            return
        if not (group.is_hidden or group.is_deleted):
            group.story.append(Paragraph())
        elif group.story[-1].is_empty:
            group.story[-1].label = ""

    def _close(self) -> None:
        self.to_skip = 0
        if len(self.groups) == 1:
            return
        closed, outer = self.groups.pop(), self.groups[-1]
        if closed.story is not outer.story and not (outer.is_hidden or outer.is_deleted):
            self.notes += self.has_mark
            outer.story[-1].add_note(str(self.notes) if self.has_mark else "", closed.story)
            self.has_mark = False
        if len(self.groups) == 1:
            # What follows the document's last brace is no part of it.
            outer.destination = "skip"
