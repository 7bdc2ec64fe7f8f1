"""Lays a redline out for reading: in paragraphs, with those far from a change folded away."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from engine.amendments.changes import Change
from engine.amendments.redline import Piece

Paragraph = list[Piece]

_FEWEST_FOLDED = 2


class Stretch(NamedTuple):
    paragraphs: list[Paragraph]
    folded_as: str
    """What stands in their place, such as "3 unchanged paragraphs". It is empty if they are in view."""


def stretches_of(change: Change, fold: bool = True) -> list[Stretch]:
    """With `fold`, only the first paragraph, the changed ones and the one that leads up to each stay in view."""
    paragraphs = _paragraphs_of(change.redline)
    if fold and change.is_omitted:
        return [Stretch(paragraphs, _counted(paragraphs, ""))]
    changed = [any(piece.change for piece in paragraph) for paragraph in paragraphs]
    stretches = []
    for is_far, run in groupby(range(len(paragraphs)), lambda at: at > 0 and not any(changed[at : at + 2])):
        some = [paragraphs[at] for at in run]
        is_folded = fold and is_far and len(some) >= _FEWEST_FOLDED
        stretches.append(Stretch(some, _counted(some, "unchanged ") if is_folded else ""))
    return stretches


def sides_of(pieces: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The pieces of the earlier version, and those of the later one."""
    old = [piece for piece in pieces if piece.change != "inserted"]
    return old, [piece for piece in pieces if piece.change != "deleted"]


def _counted(paragraphs: list[Paragraph], kind: str) -> str:
    return f"{len(paragraphs):,} {kind}paragraph{'s' * (len(paragraphs) > 1)}"


def _paragraphs_of(redline: Iterable[Piece]) -> list[Paragraph]:
    """Cuts where a paragraph ends in both versions. A break that only one has stays in its piece, as a newline."""
    paragraphs: list[Paragraph] = [[]]
    for text, change in redline:
        for line in re.findall(r"[^\n]*\n|[^\n]+", text):
            is_end = line.endswith("\n") and (not change or all(piece.change == change for piece in paragraphs[-1]))
            if words := line.removesuffix("\n") if is_end else line:
                paragraphs[-1].append(Piece(words, change))
            if is_end:
                paragraphs.append([])
    return [paragraph for paragraph in paragraphs if paragraph]
