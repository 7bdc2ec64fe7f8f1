"""The names of the months, from Babel and the language files."""

from functools import cache

from engine.languages.language import languages
from engine.languages.words import fold

SHORTEST_NAME = 3


def month_number(name: str, language: str = "en") -> int | None:
    """The month, from 1 to 12, of a name or an abbreviation in any case, such as "maggio", "SEPT" or "fevrier".

    `language` is tried first. Failing that, all languages that know the name must agree, or the result is None:
    "listopada" is November in Polish and October in Croatian.
    """
    name = fold(name)
    for codes in ([language or "en"], languages()):
        fitting = [(full, month) for code in codes for full, month in _months(code) if full.startswith(name)]
        # The Dutch "mei" is May, though the Irish name of June begins with it.
        if months := {month for full, month in fitting if full == name} or {month for _, month in fitting}:
            return months.pop() if len(months) == 1 and len(name) >= SHORTEST_NAME else None
    return None


def is_month_in(name: str, language: str) -> bool:
    """Whether this word of a text names a month. A foreign name must be whole: "out" is October in Portuguese only."""
    name = fold(name)
    if any(full.startswith(name) for full, _ in _months(language)):
        return True
    return any(full == name for code in languages() for full, _ in _months(code))


@cache
def _months(code: str) -> list[tuple[str, int]]:
    """Each name that one language has for a month, folded, with the month's number."""
    from babel.dates import get_month_names
    from babel.localedata import exists

    names = [(int(month), name) for month, extra in languages()[code].dates.months.items() for name in extra]
    if code and exists(code):
        # Many languages inflect a month's name within a date. Babel calls that the "format" form.
        names += get_month_names("wide", "format", code).items()
        names += get_month_names("wide", "stand-alone", code).items()
    return [(fold(name), month) for month, name in names]
