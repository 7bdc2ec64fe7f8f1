"""Settings as a TOML file, and as the flags that reproduce them."""

import json
import tomllib
import unicodedata
from dataclasses import asdict
from typing import Any

from engine.errors import LexmapError
from engine.settings import PARAMETERS, Settings

_AS_TYPED = str.maketrans({"τ": "tau", "λ": "lambda", "“": '"', "”": '"', "„": '"'})


def read_settings(name: str, data: bytes) -> dict[str, Any]:
    """Changes for `Settings.changed`. Tables, which people add to group settings, are flattened."""
    from engine.formats.encoding import decode

    text = "\n".join(unicodedata.normalize("NFKC", decode(data)).translate(_AS_TYPED).splitlines())
    try:
        changes: dict[str, Any] = {}
        for heading, entry in tomllib.loads(text).items():
            for key, value in (entry if isinstance(entry, dict) else {heading: entry}).items():
                if changes.setdefault(key.strip().lower().replace("-", "_"), value) != value:
                    raise LexmapError(f"{key} is set twice. Keep one.")
        Settings().changed(changes)
    except tomllib.TOMLDecodeError as error:
        raise LexmapError(f'{name} is not TOML: {error}. Write lines such as tau1 = 0.03 or error = "qe".') from None
    except LexmapError as error:
        raise LexmapError(f"{name}: {error}") from None
    return changes


def write_settings(settings: Settings) -> str:
    """Every setting, so that the file gives the same run whatever it is applied to."""
    return "".join(
        f"# {PARAMETERS[name].help}\n{name} = {json.dumps('auto' if value is None else value)}\n\n"
        for name, value in asdict(settings).items()
    )


def as_flags(settings: Settings) -> list[str]:
    flags, defaults = ["--preset", "default"], Settings.of_map(settings.map)
    for name, value in asdict(settings).items():
        parameter = PARAMETERS[name]
        if value != (parameter.default if name == "map" else getattr(defaults, name)):
            negated = f"--no-{parameter.flag[2:]}"
            flags += [parameter.flag if value else negated] if parameter.kind is bool else [parameter.flag, str(value)]
    return flags
