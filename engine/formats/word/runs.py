"""Makes runs, which are Word's stretches of text with one look."""

import re
from functools import cache
from typing import Any, Literal, NamedTuple

from babel.core import get_global, parse_locale
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from engine.formats.tables import xml_safe

Change = Literal["", "inserted", "deleted"]

_BREAKS = {"\t": "w:tab", "\n": "w:br", "\r": "w:br", "\r\n": "w:br"}
_BREAK = re.compile(r"(\r\n|[\t\n\r])")
_HOME_COUNTRIES = {"en": "GB", "pt": "PT"}
"""The countries for which the spelling is checked, where they are not those with the most speakers."""


class Text(NamedTuple):
    """A stretch of a paragraph. With a `change`, it is a tracked change, which Word can accept or reject."""

    text: str
    bold: bool = False
    italic: bool = False
    change: Change = ""
    language: str = ""
    """An ISO 639-1 code, if its spelling is to be checked in another language than the file's."""
    link: str = ""
    """The bookmark to which a click on it leads."""


def element(name: str, /, **attributes: str) -> Any:
    """An element of Word's main namespace: `element("lang", val="de-DE")` is `<w:lang w:val="de-DE"/>`."""
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in attributes.items()})


def text_run(text: Text) -> Any:
    run = element("r")
    look = [element(name) for name, is_set in (("b", text.bold), ("i", text.italic)) if is_set]
    if text.language:
        look.append(element("lang", val=language_tag(text.language)))
    if look:
        run.get_or_add_rPr().extend(look)
    for piece in filter(None, _BREAK.split(xml_safe(text.text))):
        if piece in _BREAKS:
            run.append(OxmlElement(_BREAKS[piece]))
        else:
            words = OxmlElement("w:delText" if text.change == "deleted" else "w:t", {qn("xml:space"): "preserve"})
            words.text = piece
            run.append(words)
    return run


def run_of(content: Any, style_id: str = "") -> Any:
    """A run that holds one element, such as a footnote's number."""
    run = element("r")
    if style_id:
        run.style = style_id
    run.append(content)
    return run


def empty_field(instruction: str) -> list[Any]:
    """The runs of a field that shows nothing until the program that opens the file has worked it out."""
    code = element("instrText")
    code.text = instruction
    begin, separate, end = (element("fldChar", fldCharType=kind) for kind in ("begin", "separate", "end"))
    return [run_of(part) for part in (begin, code, separate, end)]


@cache
def language_tag(language: str) -> str:
    """Such as "de-DE" for "de". Word chooses its dictionary by the language and the country together."""
    likely = get_global("likely_subtags").get(language)
    country = _HOME_COUNTRIES.get(language) or (likely and parse_locale(likely)[1])
    return f"{language}-{country}" if country else language
