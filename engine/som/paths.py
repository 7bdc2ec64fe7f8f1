"""A unit's address as in the papers: row first, from 1, one pair a layer."""

import re

from engine.errors import LexmapError

UnitPath = tuple[tuple[int, int], ...]
"""A (row, column) for each layer. `()` is layer 0, and a map has the path of the unit that it refines."""
Shape = tuple[int, int]

_STEP = r"[(\[]?\s*([0-9]{1,5})\s*[,/]\s*([0-9]{1,5})\s*[)\]]?"


def format_path(path: UnitPath) -> str:
    return "".join(f"({row},{column})" for row, column in path)


def parse_path(text: str) -> UnitPath:
    """Reads "(6,1)(2,2)", and "6,1 2,2", which a shell needs no quotes for."""
    if re.sub(_STEP, "", text).strip():
        raise LexmapError(f'"{text[:40]}" is not a unit\'s path. Write row and column for each layer: (6,1)(2,2).')
    return tuple((int(row), int(column)) for row, column in re.findall(_STEP, text))
