"""What a build tells the user beside its result."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

MOST_NAMED = 5


class Notice(NamedTuple):
    text: str
    kind: Literal["news", "erased", "missing"] = "news"
    """For "erased" and "missing", the command line and the explorer each add how to let the documents in or go."""
    documents: tuple[str, ...] = ()
    """The ids of the erased documents."""
    source: str = ""
    """The source from which documents are missing."""


Notify = Callable[[Notice], None]


def unheard(notice: Notice) -> None:
    """The default `Notify`."""


def some_of(names: Sequence[str]) -> str:
    """The first few names and the number of the others: "a, b, c, d, e and 7 more"."""
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
