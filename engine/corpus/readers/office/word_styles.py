"""What Word's styles say of a paragraph or a run of text (ECMA-376, Part 1, 17.7)."""

import re
from functools import cache
from typing import NamedTuple

from engine.formats.xml import Element

_HEADING = re.compile(r"heading ([1-9])")
_BODY_LEVEL = "9"


class Style(NamedTuple):
    """A style with what it inherits."""

    ids: tuple[str, ...] = ()
    """Its own, and then those of the styles that it is based on."""
    name: str = ""
    """In lower case. Built-in styles keep their English names in every language of Word."""
    list_id: str = ""
    depths: tuple[str, ...] = ()
    """For each of `ids`, the level of the list that this style names, or ""."""
    heading_level: int = 0
    is_hidden: bool = False
    is_raised: bool = False


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._elements = {attribute(style, "styleId"): style for style in children(root, "style")}
        usual = (id for id, style in self._elements.items() if attribute(style, "default") in ("1", "true", "on"))
        self._usual = next((id for id in usual if attribute(self._elements[id], "type") == "paragraph"), "")
        self.get = cache(self._get)

    def of_paragraph(self, paragraph: Element) -> Style:
        return self.get(value(paragraph, "pPr/pStyle") or self._usual)

    def _get(self, id: str) -> Style:
        chain: dict[str, Element] = {}
        while id in self._elements and id not in chain:
            chain[id] = self._elements[id]
            id = value(chain[id], "basedOn")
        if not chain:
            return Style()
        styles = list(chain.values())

        def inherited(path: str) -> str:
            return next(filter(None, (value(style, path) for style in styles)), "")

        name = value(styles[0], "name").lower()
        heading = _HEADING.fullmatch(name)
        switches = (switch(style, "rPr/vanish") for style in styles)
        return Style(
            ids=tuple(chain),
            name=name,
            list_id=inherited("pPr/numPr/numId"),
            depths=tuple(value(style, "pPr/numPr/ilvl") for style in styles),
            heading_level=int(heading[1]) if heading else heading_level(inherited("pPr/outlineLvl")),
            is_hidden=next((is_on for is_on in switches if is_on is not None), False),
            is_raised=inherited("rPr/vertAlign") == "superscript",
        )


def heading_level(outline_level: str) -> int:
    return int(outline_level) + 1 if outline_level.isdecimal() and outline_level != _BODY_LEVEL else 0


def children(element: Element | None, name: str) -> list[Element]:
    return [] if element is None else element.findall("{*}" + name)


def find(element: Element, path: str) -> Element | None:
    """The element at a path of local names, such as "pPr/numPr"."""
    return element.find("{*}" + path.replace("/", "/{*}"))


def attribute(element: Element, name: str) -> str:
    """An attribute in the element's own namespace."""
    return element.get(element.tag[: element.tag.find("}") + 1] + name, "")


def value(element: Element, path: str) -> str:
    """The `w:val` of the element at this path, or ""."""
    return "" if (found := find(element, path)) is None else attribute(found, "val")


def switch(element: Element, path: str) -> bool | None:
    """Whether a property such as `w:vanish` is on. None if it is not stated."""
    return None if (found := find(element, path)) is None else attribute(found, "val") not in ("0", "false", "off")
