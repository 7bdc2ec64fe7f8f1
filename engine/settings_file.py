"""Settings as a TOML file, and as the flags that reproduce them."""

import json
import tomllib
from dataclasses import asdict
from typing import Any

from engine.errors import LexmapError
from engine.settings import PARAMETERS, Settings


def read_settings(name: str, data: bytes) -> dict[str, Any]:
    """Changes for `Settings.changed`. Tables, which people add to group settings, are flattened."""
    from engine.corpus.tables import decode

    try:
        changes: dict[str, Any] = {}
        for key, value in tomllib.loads(decode(data)).items():
            changes |= value if isinstance(value, dict) else {key: value}
        changes = {key.strip().lower().replace("-", "_").replace("τ", "tau"): value for key, value in changes.items()}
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
    flags = ["--preset", "default"]
    for name, value in asdict(settings).items():
        if value != (parameter := PARAMETERS[name]).default:
            negated = f"--no-{parameter.flag[2:]}"
            flags += [parameter.flag if value else negated] if parameter.kind is bool else [parameter.flag, str(value)]
    return flags
