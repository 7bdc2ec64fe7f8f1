"""Loads the language files in `data/`, and gathers one key's values from all of them. `schema.py` explains the keys."""

import re
import tomllib
from dataclasses import fields, is_dataclass, replace
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, get_args, get_origin

from engine.errors import LexmapError
from engine.languages.schema import Language

DATA = Path(__file__).with_name("data")
_NEVER = "(?!)"


@cache
def languages() -> dict[str, Language]:
    """The languages by ISO 639-1 code, English first. The code "" stands for a language that could not be told."""
    paths = sorted(DATA.glob("*.toml"), key=lambda path: (path.stem != "en", path.stem))
    return {"": Language()} | {path.stem: load_language(path) for path in paths}


def load_language(path: Path) -> Language:
    try:
        language = _convert(tomllib.loads(path.read_text("utf-8")), Language, "")
    except ValueError as error:
        raise LexmapError(f"{path.name}: {error}. The keys are explained in engine/languages/schema.py.") from None
    return replace(language, stop=language.stop | language.snowball | language.links)


def gather(key: str) -> list[str]:
    """The values of a key such as "acts.annex" in all languages, each once and in a fixed order."""
    return list(dict.fromkeys(item for value in _values(key) for item in _in_order(value)))


def gather_by_meaning(key: str) -> dict[str, list[str]]:
    """`gather` for a key that holds a table, such as "judgments.headings"."""
    merged: dict[str, list[str]] = {}
    for table in _values(key):
        for meaning, value in table.items():
            merged[meaning] = list(dict.fromkeys([*merged.get(meaning, []), *_in_order(value)]))
    return merged


def meanings(key: str) -> dict[str, str]:
    """The reverse of `gather_by_meaning`, for example {"tenor": "operative", "dispositif": "operative", …}."""
    return {item: meaning for meaning, items in gather_by_meaning(key).items() for item in items}


def any_pattern(key: str) -> str:
    """A regular expression for any of the `Patterns` that the languages have under this key."""
    return either(gather(key))


def any_word(words: list[str]) -> str:
    """A regular expression for any of these plain words. It tries the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or _NEVER})"


def either(patterns: list[str]) -> str:
    """A regular expression for any of these patterns, in which a space stands for any white-space character."""
    return f"(?:{'|'.join(patterns) or _NEVER})".replace(" ", r"\s")


def _values(key: str) -> list[Any]:
    return list(map(attrgetter(key), languages().values()))


def _in_order(value: frozenset[str] | tuple[str, ...]) -> list[str]:
    return sorted(value) if isinstance(value, frozenset) else list(value)


def _convert(value: Any, kind: Any, key: str) -> Any:
    """Turns a value from TOML into the type that the schema gives its key."""
    container = get_origin(kind) or kind
    if is_dataclass(kind) and isinstance(value, dict):
        kinds = {field.name: field.type for field in fields(kind)}
        if unknown := sorted(value.keys() - kinds.keys()):
            raise ValueError(f'there is no key "{key}{unknown[0]}"')
        return container(**{name: _convert(item, kinds[name], f"{key}{name}.") for name, item in value.items()})
    if container is dict and isinstance(value, dict):
        return {name: _convert(item, get_args(kind)[1], f"{key}{name}.") for name, item in value.items()}
    if container is frozenset and isinstance(value, str):
        return frozenset(value.split())
    if container is tuple and isinstance(value, list) and all(isinstance(item, str) for item in value):
        return tuple(value)
    if container is bool and isinstance(value, bool):
        return value
    wanted = {frozenset: "one string of words", tuple: "a list of strings", bool: "true or false"}
    raise ValueError(f'"{key.rstrip(".")}" must be {wanted.get(container, "a table")}')
