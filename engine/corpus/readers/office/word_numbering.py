"""Works out the automatic numbers of a Word document, which its file does not hold (ECMA-376, Part 1, 17.9)."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from engine.corpus.readers.lists import LEVELS, Count, Level
from engine.corpus.readers.office.word_styles import Style, Styles, attribute, children, find, switch, value
from engine.formats.xml import Element

_DEPTHS = range(9)
_FIELD = re.compile(r'\s*(?:(AUTONUM(?:LGL|OUT)?)\b|LISTNUM\s*"?(\w*))', re.IGNORECASE)
_IN_WORDS = ("ordinal", "cardinalText", "ordinalText")


class List(NamedTuple):
    """A `w:num`: a definition, with what this use of it overrides."""

    definition: str
    """All lists with one definition share a count."""
    levels: list[Level]
    restarts: dict[int, int]
    """By depth, the number with which this list's first item on that level begins."""
    depth_by_style: dict[str, int]


def _built_in(name: str, labels: str) -> List:
    """A list that Word's fields know by name. `labels` has the first label of each level."""
    formats = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
    signs = [(label, label.strip("().")) for label in labels.split()]
    levels = [Level(formats[sign], label.replace(sign, f"%{at}")) for at, (label, sign) in enumerate(signs, 1)]
    return List(name, levels, {}, {})


_LEGAL = [Level(pattern="".join(f"%{shown + 1}." for shown in range(depth + 1))) for depth in _DEPTHS]
_OUTLINE = "I. A. 1. a) (1) (a) (i) (a) (i)"
_BUILT_IN = {
    "numberdefault": _built_in("numberdefault", "1) a) i) (1) (a) (i) 1. a. i."),
    "outlinedefault": _built_in("outlinedefault", _OUTLINE),
    "legaldefault": List("legaldefault", _LEGAL, {}, {}),
    "autonum": _built_in("autonum", "1. " * len(_DEPTHS)),
    "autonumout": _built_in("autonumout", _OUTLINE),
    "autonumlgl": List("autonumlgl", _LEGAL, {}, {}),
}


def read_lists(root: Element | None, styles: Styles, is_english: bool) -> dict[str, List]:
    """The lists by their ids, and by the names that fields use. Numbers are spelt out only in English."""
    definitions = {attribute(element, "abstractNumId"): element for element in children(root, "abstractNum")}
    uses = {attribute(element, "numId"): element for element in children(root, "num")}
    lists = dict(_BUILT_IN)
    for id, use in uses.items():
        key = value(use, "abstractNumId")
        if key in definitions and (link := value(definitions[key], "numStyleLink")):
            # The definition only names a list style, whose own list has the levels.
            linked = uses.get(styles.get(link).list_id)
            key = key if linked is None else value(linked, "abstractNumId")
        if key not in definitions:
            continue
        elements = {_number(attribute(level, "ilvl")): level for level in children(definitions[key], "lvl")}
        restarts = {}
        for override in children(use, "lvlOverride"):
            depth = _number(attribute(override, "ilvl"))
            elements |= dict.fromkeys([depth], level) if (level := find(override, "lvl")) is not None else {}
            if start := value(override, "startOverride"):
                restarts[depth] = _number(start)
        levels = [_level(elements.get(depth), is_english) for depth in _DEPTHS]
        levels = [level._replace(start=restarts.get(depth, level.start)) for depth, level in enumerate(levels)]
        by_style = {value(level, "pStyle"): depth for depth, level in elements.items()}
        lists[id] = List(key, levels, restarts, by_style)
        lists.setdefault(value(definitions[key], "name").lower() or id, lists[id])
    return lists


def _level(element: Element | None, is_english: bool) -> Level:
    if element is None:
        return Level("none")
    # A format that Word 2007 lacks stands first, as "custom" with examples such as "001, 002, 003, ...".
    stated = element.find(".//{*}numFmt")
    format = "" if stated is None else attribute(stated, "format").partition(",")[0] or attribute(stated, "val")
    if format in _IN_WORDS and not is_english:
        format = "decimal" if format == "cardinalText" else "decimalEnclosedFullstop"
    return Level(
        format,
        "" if switch(element, "rPr/vanish") else value(element, "lvlText"),
        _number(value(element, "start")),
        _number(value(element, "lvlRestart"), LEVELS),
        bool(switch(element, "isLgl")),
    )


def _number(text: str, otherwise: int = 0) -> int:
    with suppress(ValueError):
        return int(text)
    return otherwise


class Numbering:
    """The counts of one story, such as the body or the footnotes. Its methods must be called in reading order."""

    def __init__(self, lists: dict[str, List]) -> None:
        self._lists = lists
        self._counts: dict[str, Count] = defaultdict(Count)
        self._begun: set[tuple[str, int]] = set()
        self._last_list = "numberdefault"
        self._field_depth = 0
        """The level that a LISTNUM field takes in the current paragraph: the one below the paragraph's own."""
        self._last_heading = 0

    def of_paragraph(self, paragraph: Element, style: Style) -> str:
        """Counts the paragraph if it is in a list, and returns its label."""
        self._field_depth = 0
        id = value(paragraph, "pPr/numPr/numId") or style.list_id
        if id not in self._lists or id == "0":
            return ""
        by_style = self._lists[id].depth_by_style
        inherited = (str(by_style.get(own, depth)) for own, depth in zip(style.ids, style.depths, strict=True))
        depth = _number(value(paragraph, "pPr/numPr/ilvl") or next(filter(None, inherited), ""))
        self._last_list, self._field_depth = id, depth + 1
        return self._next(id, depth)

    def of_field(self, code: str, heading_level: int) -> str:
        """What a LISTNUM or AUTONUM field shows, or "" for any other. Word stores no result for these."""
        if not (field := _FIELD.match(code)):
            return ""
        if field[1]:
            self._last_heading = heading_level or self._last_heading
            return self._next(field[1].lower(), heading_level - 1 if heading_level else self._last_heading)
        switches = {name.lower(): int(number) for name, number in re.findall(r"\\(\w)\s*(\d{1,6})", code)}
        self._last_list = field[2].lower() if field[2].lower() in self._lists else self._last_list
        return self._next(self._last_list, switches.get("l", self._field_depth + 1) - 1, switches.get("s"))

    def _next(self, id: str, depth: int, number: int | None = None) -> str:
        if depth not in _DEPTHS:
            return ""
        used = self._lists[id]
        if (id, depth) not in self._begun:
            self._begun.add((id, depth))
            number = used.restarts.get(depth) if number is None else number
        return self._counts[used.definition].next(used.levels, depth, number)
