"""Loads the styles in which passages are cited. `style.toml` has the general one and explains the keys.

A jurisdiction's own `style.toml` holds only what differs from that.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_FOLDER = Path(__file__).parent


class Style(NamedTuple):
    citation: list[str]
    separate: list[str]
    date: str
    months: list[str]
    languages: list[str]
    names: dict[str, list[str]]
    cited: dict[str, list[str]]
    parts: dict[str, str]
    courts: dict[str, str]


def style_for(jurisdiction: str, language: str = "") -> Style:
    """`jurisdiction` is a key of `JURISDICTIONS` or "". A court of none may still share a language's names."""
    styles = _styles()
    if jurisdiction:
        return styles.get(jurisdiction, styles[""])
    alike = next((style for style in styles.values() if language in style.languages), styles[""])
    return styles[""]._replace(names=alike.names)


@cache
def _styles() -> dict[str, Style]:
    general = _load(_FOLDER / "style.toml")
    own = {path.parent.name: _merged(general, _load(path)) for path in sorted(_FOLDER.glob("*/style.toml"))}
    return {"": _merged(general, {})} | own


def _load(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _merged(general: dict[str, Any], own: dict[str, Any]) -> Style:
    tables = {key: general[key] | value for key, value in own.items() if isinstance(value, dict)}
    keys = general | own | tables
    return Style(**{"separate": keys["citation"]} | keys)
