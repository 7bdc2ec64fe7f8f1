"""Shortens the titles of cases. A number is kept whole or left out, since a part of one names another case."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.workspace.documents import DocumentInfo

_CASE_NUMBERS = re.compile(r" \([^()]*\d/\d[^()]*\)$")
_VERSUS = re.compile(r" [vc]\.? ")
_LONGEST_NUMBERS = 24
"""The bracket of many joined cases is longer, and is left out."""


def short_title(entry: DocumentInfo, length: int) -> str:
    """The title in about `length` characters. The case's number at its end stays, since that tells it from others."""
    title = entry.title or entry.file
    if len(title) <= length:
        return title
    name, number = _name_and_number(entry)
    number *= len(number) <= _LONGEST_NUMBERS
    return f"{_cut(name, length - len(number))} {number}".strip()


def short_names(entries: Sequence[DocumentInfo], length: int) -> list[str]:
    """What to call each of these cases where there is room for only a few words.

    A long title is cut after its first party, unless another case has that party too. One that names no parties, as in
    France and Germany, gives way to its number.
    """
    titles = [_CASE_NUMBERS.sub("", entry.title or entry.file) for entry in entries]
    parties = [_VERSUS.split(title)[0] for title in titles]
    uses = Counter(parties)

    def name(entry: DocumentInfo, title: str, party: str) -> str:
        if len(title) <= length:
            return title
        if party == title and (number := _number(entry)) and title.endswith(number):
            return number
        return f"{party}…" if party != title and uses[party] == 1 and len(party) < length else _cut(title, length)

    return list(map(name, entries, titles, parties))


def _number(entry: DocumentInfo) -> str:
    return entry.metadata.get("number", "").partition("|")[0]


def _name_and_number(entry: DocumentInfo) -> tuple[str, str]:
    title, number = entry.title or entry.file, _number(entry)
    if bracket := _CASE_NUMBERS.search(title):
        return title[: bracket.start()], bracket[0].strip()
    if number and title.endswith(number):
        return title.removesuffix(number).strip(), number
    return title, ""


def _cut(name: str, length: int) -> str:
    """Cuts between words, and before a run of words with digits, such as a date or a number, that does not fit."""
    if len(name) <= length:
        return name
    kept = name[:length].rpartition(" ")[0] or name[: length - 1]
    # A reference is a stretch between commas, dashes or brackets that has a digit.
    start = max(map(kept.rfind, (", ", " – ", " (")))
    if start > 0 and re.match(r"[^,–()]*\d", name[start + 2 :]) and name[len(kept) - 1] not in ",)":
        kept = kept[:start]
    return re.sub(r"(?: [vc]\.?| and)?[ ,;–-]*$", "", kept) + "…"
