"""Paths in commands that the user is meant to paste into a shell."""

import os
import shlex


def for_shell(path: str | os.PathLike[str]) -> str:
    """The path as one argument in which the shell expands nothing. On Windows, cmd knows only double quotes."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(os.fspath(path))
