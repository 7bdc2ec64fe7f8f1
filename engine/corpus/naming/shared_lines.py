"""Chooses among guessed titles with the whole collection in view: a line that many documents share is no title."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

SHARED_BY = 3
"""A line at the top of this many different documents is a letterhead or a form's heading, and no title."""


class Untitled(NamedTuple):
    """A document whose title had to be guessed."""

    candidates: Sequence[str]
    file: str
    fingerprint: str


def file_title(file: str) -> str:
    """The title of last resort: "notes/ferry_memo.txt" gives "ferry memo", and a table's row keeps its number."""
    path = PurePosixPath(file)
    return path.name if "#" in path.suffix else " ".join(path.stem.replace("_", " ").split())


def choose_titles(documents: Mapping[str, Untitled]) -> dict[str, str]:
    """For each document, the first of its candidates that few others share, and else its file's name."""
    holders = defaultdict(set)
    for document in documents.values():
        for line in document.candidates:
            holders[line].add(document.fingerprint)
    return {
        key: next((line for line in candidates if len(holders[line]) < SHARED_BY), "") or file_title(file)
        for key, (candidates, file, _) in documents.items()
    }
