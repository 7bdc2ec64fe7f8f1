"""Reads Word documents from their XML, so that tables, text boxes, footnotes and tracked insertions are kept."""

import io
import re
import zipfile

from engine import limits
from engine.corpus.readers.markup import INLINE, SKIP, Role, flatten
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.xml import Element, local_name, parse_xml

_ROLES = {
    "p": Role(meaning="paragraph"),
    "br": Role(),
    "cr": Role(),
    "tab": Role("inline", text=" "),
    "noBreakHyphen": Role("inline", text="-"),
    **dict.fromkeys(["pPr", "rPr", "del", "moveFrom", "instrText", "Fallback", "positionH", "positionV"], SKIP),
}


def read_docx(data: bytes) -> MarkedText:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        body, *notes = (_member(archive, name) for name in ("document", "footnotes", "endnotes"))
        styles, numbering = _member(archive, "styles"), _member(archive, "numbering")
    except zipfile.BadZipFile as error:
        raise LexmapError("a broken DOCX file or zip archive: save it again") from error
    if body is None:
        raise LexmapError("not a Word document: save it as DOCX or CSV, or, if it is an archive, end its name in .zip")
    lines, spans = flatten(body, _role)
    marked = MarkedText(lines)
    by_id = {_attribute(style, "styleId"): style for style in ([] if styles is None else styles.iterfind("{*}style"))}
    patterns, counts = _list_patterns(numbering), dict[str, int]()
    for start, end, _, paragraph in spans:
        if start == end:
            continue
        style = by_id.get(_value(paragraph, "{*}pPr/{*}pStyle"), paragraph)
        # Built-in styles keep their English names in every language of Word.
        name = _value(style, "{*}name").lower()
        if heading := re.fullmatch(r"heading (\d)|title", name):
            marked.mark(start, level=int(heading[1] or 1))
            marked.title = marked.title or (lines[start] if name == "title" else "")
        listed = _value(paragraph, "{*}pPr/{*}numPr/{*}numId") or _value(style, "{*}pPr/{*}numPr/{*}numId")
        if listed in patterns and _value(paragraph, "{*}pPr/{*}numPr/{*}ilvl") in ("", "0"):
            pattern, first = patterns[listed]
            counts[listed] = counts.get(listed, first - 1) + 1
            lines[start] = f"{pattern.replace('%1', str(counts[listed]))} {lines[start]}"
    for part in notes:
        lines += [] if part is None else flatten(part, _role)[0]
    return marked


def _member(archive: zipfile.ZipFile, name: str) -> Element | None:
    """One XML file of the document, such as "styles", or None if it has none."""
    if f"word/{name}.xml" not in archive.namelist():
        return None
    member = archive.getinfo(f"word/{name}.xml")
    if member.file_size > limits.FILE_BYTES:
        raise LexmapError(f"unpacks to more than {limits.FILE_BYTES // limits.MEGABYTE} MB: split it")
    with archive.open(member) as stream:
        return parse_xml(stream.read(member.file_size))


def _role(element: Element) -> Role:
    name = local_name(element)
    if name != "t":
        # Only `t` holds text; white space elsewhere is the indentation of the XML.
        element.text = None
    element.tail = None
    return _ROLES.get(name, INLINE)


def _attribute(element: Element, name: str) -> str:
    return element.get(element.tag.removesuffix(local_name(element)) + name, "")


def _value(element: Element, path: str) -> str:
    """The `w:val` attribute of the element at this path, or ""."""
    found = element.find(path)
    return "" if found is None else _attribute(found, "val")


def _list_patterns(numbering: Element | None) -> dict[str, tuple[str, int]]:
    """For each list that Word numbers 1, 2, 3 by itself: the pattern, such as "%1.", and the first number."""
    if numbering is None:
        return {}
    decimal = {
        _attribute(kind, "abstractNumId"): (_value(top, "{*}lvlText"), int(_value(top, "{*}start") or 1))
        for kind in numbering.iterfind("{*}abstractNum")
        if (top := kind.find("{*}lvl")) is not None and _value(top, "{*}numFmt") == "decimal"
    }
    kinds = {_attribute(used, "numId"): _value(used, "{*}abstractNumId") for used in numbering.iterfind("{*}num")}
    return {number: decimal[kind] for number, kind in kinds.items() if kind in decimal}
