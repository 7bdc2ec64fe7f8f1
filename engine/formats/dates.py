"""Reads dates as spreadsheets save them, people type them, and documents spell them out."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache

from engine.errors import LexmapError
from engine.languages.language import any_pattern
from engine.languages.months import is_month_in, month_number

_TIME = re.compile(r"(?:T|,?\s+)\d{1,2}:\d\d.*$", re.IGNORECASE)
_NUMERIC = re.compile(r"(\d{1,4})\s?([-/.])\s?(\d{1,2})\s?\2\s?(\d{1,4})\.?")
_DAY_ENDING = rf"(?:\.|{any_pattern('dates.day_endings')})?"
_DAY = rf"\d\d?{_DAY_ENDING}"
_MONTH = r"[^\W\d]{3,15}\.?"
_LINK = rf"(?:{any_pattern('dates.links')}\s+)?"
_YEAR_LAST = rf"(?:{_DAY}\s*{_LINK}{_MONTH},?\s+{_LINK}|{_MONTH}\s+{_DAY}(?:\s?,\s?|\s))\d{{4}}"
_AFTER_YEAR, _AFTER_DAY = any_pattern("dates.after_year"), any_pattern("dates.after_day")
_YEAR_FIRST = (
    rf"\d{{4}}\.?\s{_AFTER_YEAR}\s(?:{_DAY}\s?{_MONTH}|{_MONTH}\s\d\d?(?:\s{_AFTER_DAY})?)"
    r"|\d{4}\.\s(?-i:[a-záóú]{5,10})\s\d\d?(?:\.|(?=-))"
)
"""As in Latvian and Lithuanian, and as in the Hungarian "2005. november 22.", which has no word after the year."""
_WRITTEN = rf"(?:{_YEAR_LAST}|{_YEAR_FIRST})"
DATE = rf"(?<![\w/-])(?:{_WRITTEN}|\d\d?\.\s?\d\d?\.\s?\d{{4}}|\d\d?/\d\d?/\d{{4}}|\d{{4}}-\d\d-\d\d)(?!\d)"
"""A pattern without groups for what may be a whole date in a text. `read_date` tells whether it is one."""
_WRITTEN_DATE = re.compile(rf"\b{_WRITTEN}(?!\d)")
_LAST_YEAR = "2200"
"""Drafts carry a year in the far future until they are adopted."""
_EXCEL_DAY_ZERO = datetime.date(1899, 12, 30)
_FIRST_SHORT_YEAR = 40
"""A year of two digits means 19xx from here up, and 20xx below."""


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """Whether a column's dates put the day first, as 24/11/1998 must. None if no date shows it, or they disagree."""
    orders = set()
    for cell in cells:
        match = _NUMERIC.fullmatch(_TIME.sub("", cell))
        if match and len(match[1]) <= 2 and max(int(match[1]), int(match[3])) > 12:
            orders.add(int(match[1]) > 12)
    return orders.pop() if len(orders) == 1 else None


def iso_date(cell: str, day_first: bool | None = None) -> str:
    """A table's cell as YYYY-MM-DD, or as YYYY-MM or YYYY if it says no more. Raises LexmapError if it is no date."""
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


@lru_cache(maxsize=2**12)
def read_date(text: str, language: str = "", day_first: bool | None = None) -> str:
    """A date from a document as `iso_date` gives it, or "" if it is none or may be read in two ways."""
    words = [word for word in re.findall(r"[^\W\d]{3,}", text) if is_month_in(word, language)]
    numbers = sorted(re.findall(r"\d+", text), key=len)
    if words and 1 <= len(numbers) <= 2 and (month := month_number(words[-1], language)):
        text = "-".join([numbers[-1], f"{month:02}", *numbers[:-1]])
    elif language and re.search(r"[^\W\d]{3}", text):
        return ""
    if day_first is None:
        day_first = True if language not in ("", "en") else day_comes_first([text])
    try:
        date = iso_date(text, day_first)
    except LexmapError:
        return ""
    return date if date < _LAST_YEAR else ""


def written_date(text: str, language: str) -> str:
    """The first date in a text that names its month, such as "24 maggio 1998", as YYYY-MM-DD; else ""."""
    return next(filter(None, (read_date(match[0], language) for match in _WRITTEN_DATE.finditer(text))), "")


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
    # The month is the last word, or in Irish the last two, since the day of the week may come first.
    if not words or not (month := month_number(words[-1]) or month_number(" ".join(words[-2:]))):
        raise ValueError(text)
    if len(numbers) == 1 and len(numbers[0]) == 4:
        return numbers[0], str(month), ""
    day, year = sorted(numbers, key=len)
    return year, str(month), day
