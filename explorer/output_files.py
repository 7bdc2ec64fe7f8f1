"""Writes the file that a command was asked for, either whole or not at all."""

import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

_BUFFER_BYTES = 1 << 18


@contextmanager
def _cleaning_up_if_ended() -> Iterator[None]:
    """`kill` and a closed terminal end Python without running any `finally`. In here they raise `SystemExit`."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    known = (getattr(signal, name) for name in names if hasattr(signal, name))
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]  # `nohup` stays in force.
    for number in fatal:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


@_cleaning_up_if_ended()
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
