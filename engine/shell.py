"""Commands that the user is meant to paste into a shell, and the paths in them."""

import os
import shlex
import sys


def for_shell(path: str | os.PathLike[str]) -> str:
    """The path as one argument in which the shell expands nothing. On Windows, cmd knows only double quotes."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(os.fspath(path))


def install_command(extra: str) -> str:
    """It names this Python, since a bare `pip` may be another's, which would look for a package "lexmap" online."""
    return f'{for_shell(sys.executable)} -m pip install "lexmap[{extra}]"'
