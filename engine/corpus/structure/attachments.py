"""Finds what follows the articles of an act: its annexes, and the protocols and declarations of a treaty."""

import re

from engine.languages import set_phrases

_LONGEST_NAME = 70
_BARE_HEADING = 18
"""The heading of an annex that is shorter than this has its subject in the next line."""


def find_attachments(
    lines: list[str], headings: list[int], annexes: list[int], closings: list[int], start: int
) -> dict[int, str]:
    """The number of each attachment, as in `Block`, by its first line.

    The lists hold line indices, and `start` is the first line of the enacting terms.
    """
    # An annex is only named, not begun, before the line that says where the act was signed.
    signed = next((line for line in closings if line < max(annexes, default=0)), start)
    annexes = [line for line in annexes if line > signed]
    ended = min([*closings, *annexes], default=len(lines))
    subjects = {line + 1 for line in annexes if len(lines[line]) < _BARE_HEADING}
    others = {
        line: _name(match)
        for line in headings
        if line > ended and line not in subjects and (match := set_phrases.ATTACHED.match(lines[line]))
    }
    # If the treaty's own annexes come first, those after a protocol are the protocol's.
    are_nested = min(annexes, default=len(lines)) < min(others, default=0)
    numbers: dict[int, str] = {}
    owner: str | None = None
    for line in sorted({*annexes, *others}):
        annex = set_phrases.ANNEX.match(lines[line])
        if line in others:
            numbers[line] = others[line]
            owner = others[line] if are_nested else None
        elif owner is None:
            numbers[line] = (annex and annex["number"]) or ""
        elif owner and annex and annex["number"]:
            numbers[line] = f"{owner}, {_in_title_case(lines[line][: annex.end('number')])}"
        else:
            numbers[line] = owner
    return numbers


def _name(heading: re.Match[str]) -> str:
    """Such as "Protocol II", or a short heading as it stands. It is "" for one word alone, which says too little."""
    if heading["number"]:
        return f"{heading['word'].title()} {heading['number']}"
    has_subject = heading.end() < len(heading.string) <= _LONGEST_NAME
    name = heading.string if has_subject else heading["word"].title()
    return name if " " in name else ""


def _in_title_case(annex: str) -> str:
    word, _, number = annex.partition(" ")
    return f"{word.capitalize()} {number}".strip()
