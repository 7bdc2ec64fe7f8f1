"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with (stage, done, total); total is 0 when unknown. It may raise `Cancelled`."""


def silent(stage: str, done: int, total: int) -> None:
    """The default `Progress`."""
