"""Dates as spreadsheets save them and people type them."""

import datetime
import re
from collections.abc import Iterable

from engine.errors import LexmapError

# How each month's name starts in English, German and French.
_MONTHS = (
    "jan jän", "feb fév fev", "mar mär mrz", "apr avr", "may mai", "jun juin",
    "jul juil", "aug aoû aou", "sep", "oct okt", "nov", "dec dez déc",
)  # fmt: skip
_TIME = re.compile(r"(?:T|,?\s+)\d{1,2}:\d\d.*$", re.IGNORECASE)
_NUMERIC = re.compile(r"(\d{1,4})\s?([-/.])\s?(\d{1,2})\s?\2\s?(\d{1,4})\.?")
_EXCEL_DAY_ZERO = datetime.date(1899, 12, 30)
_FIRST_SHORT_YEAR = 40
"""Two digits from here up mean 19xx."""


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """What the dates of one column, such as 24/11/1998, show of their order; None if nothing, or both orders."""
    orders = set()
    for cell in cells:
        match = _NUMERIC.fullmatch(_TIME.sub("", cell))
        if match and len(match[1]) <= 2 and max(int(match[1]), int(match[3])) > 12:
            orders.add(int(match[1]) > 12)
    return orders.pop() if len(orders) == 1 else None


def iso_date(cell: str, day_first: bool | None = None) -> str:
    """As YYYY-MM-DD, or as YYYY-MM or YYYY if the cell says no more."""
    text = _TIME.sub("", cell).lower()
    if re.fullmatch(r"[12][0-9]{3}(?:-(?:0[1-9]|1[0-2]))?", text):
        return text
    try:
        if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):
            return (_EXCEL_DAY_ZERO + datetime.timedelta(int(text[:5]))).isoformat()
        year, month, day = _fields(text, day_first)
        full_year = int(year) + (0 if len(year) > 2 else 1900 if int(year) >= _FIRST_SHORT_YEAR else 2000)
        return datetime.date(full_year, int(month), int(day or 1)).isoformat()[: 10 if day else 7]
    except ValueError:
        raise LexmapError(f'"{cell[:40]}" is not a date. Write it like 1998-11-24.') from None


def _fields(text: str, day_first: bool | None) -> tuple[str, str, str]:
    """Year, month and day, which may be empty. Raises ValueError for anything else."""
    if re.fullmatch(r"\d{8}", text):
        return text[:4], text[4:6], text[6:]
    if match := _NUMERIC.fullmatch(text):
        first, separator, second, last = match.groups()
        if len(first) == 4:
            return first, second, last
        if day_first is None and separator != "." and int(first) != int(second):
            raise LexmapError(f'"{text}" does not show whether day or month comes first. Write dates like 1998-11-24.')
        return (last, first, second) if day_first is False and separator != "." else (last, second, first)
    words, numbers = re.findall(r"[^\W\d]{3,}", text), re.findall(r"\d+", text)
    months = [n for n, starts in enumerate(_MONTHS, 1) if words and words[-1].startswith(tuple(starts.split()))]
    (month,) = months
    if len(numbers) == 1 and len(numbers[0]) == 4:
        return numbers[0], str(month), ""
    day, year = sorted(numbers, key=len)
    return year, str(month), day
