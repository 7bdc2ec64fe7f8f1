"""Writes the file that a command was asked for, either whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

_BUFFER_BYTES = 1 << 18


def write_whole(file: Path, pieces: Iterable[bytes]) -> None:
    """If making or writing a piece fails, `file` stays as it was. A pipe or a device gets the pieces as they come."""
    if file.exists() and not file.is_file():
        _write(file, pieces)
        return
    target = Path(os.path.realpath(file))  # A link stays a link.
    partial = target.with_name(f".lexmap-{secrets.token_hex(4)}.part")
    try:
        partial.touch(exist_ok=False)
        if target.exists():
            # A private file stays private, and a read-only one is refused.
            shutil.copymode(target, partial)
        _write(partial, pieces)
        partial.replace(target)
    except OSError as error:
        if error.filename == str(partial):
            raise OSError(error.errno, error.strerror, str(file)) from None
        raise
    finally:
        if partial.exists():
            partial.unlink()


def _write(file: Path, pieces: Iterable[bytes]) -> None:
    with file.open("wb", _BUFFER_BYTES) as stream:
        stream.writelines(pieces)
