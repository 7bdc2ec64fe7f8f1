"""Works out the CELEX number of an EU act from the two numbers in its name, either of which may be the year."""

from functools import lru_cache

FIRST_YEAR = 1952
LAST_YEAR = 2039
"""A higher number is not taken for a year, so that Regulation 2081/92 is read as of 1992."""
YEAR_FIRST_SINCE = 2015
"""Since then every act has its year first. Before, regulations and some decisions had it last."""
FOUR_DIGITS_SINCE = 1999

ACT_LETTERS = {
    "Framework Decision": "F", "Directive": "L", "Regulation": "R", "Decision": "D", "Recommendation": "H",
    "Common Position": "E", "Joint Action": "E",
}  # fmt: skip
"""The kinds of act that are found, with their letters in a CELEX number. Their names are in the language files."""


def full_year(digits: str) -> int:
    """The year that two or four digits stand for, or 0 if they are not a year of EU law."""
    year = int(digits)
    if len(digits) == 2:
        year += 1900 if year >= FIRST_YEAR % 100 else 2000
    return year if FIRST_YEAR <= year <= LAST_YEAR else 0


@lru_cache(maxsize=2**14)
def name_and_target(kind: str, left: str, right: str, treaty: str, has_number_sign: bool) -> tuple[str, str] | None:
    """The short name and the target of an act numbered `left/right`, or None if that cannot be an EU act."""
    if kind == "Regulation" and not (treaty or has_number_sign) and _has_two_years(left, right):
        return None
    year_last = _has_year_last(kind, left, right, treaty, has_number_sign)
    year, serial = (full_year(right), int(left)) if year_last else (full_year(left), int(right))
    if not year or not serial or (not year_last and len(left) == 2 and year > 2009):
        return None
    # The first would be a statutory instrument of the United Kingdom. The second is an association council's.
    if (kind == "Regulation" and not year_last and year < YEAR_FIRST_SINCE) or (
        kind != "Regulation" and year_last and not treaty
    ):
        return None
    letter = "S" if kind == "Decision" and year_last and treaty == "ECSC" else ACT_LETTERS[kind]
    is_new = year >= YEAR_FIRST_SINCE
    number = f"{year}/{serial}" if is_new else f"{'No ' if year_last else ''}{left}/{right}"
    if treaty:
        number = f"({treaty}) {number}" if kind == "Regulation" or is_new else f"{number}/{treaty}"
    return f"{kind} {number}", f"celex:3{year}{letter}{serial:04}"


def _has_two_years(left: str, right: str) -> bool:
    """Whether it may be a number in the old order or in the new one, as "2019/2000" may."""
    return len(left) == len(right) == 4 and 0 < full_year(right) < YEAR_FIRST_SINCE <= full_year(left)


def _has_year_last(kind: str, left: str, right: str, treaty: str, has_number_sign: bool) -> bool:
    year_left, year_right = full_year(left), full_year(right)
    if len(right) == 4 and year_right >= YEAR_FIRST_SINCE:
        # People also write the new numbers in the old order: "Regolamento (UE) n. 679/2016".
        return treaty == "EU" and not (len(left) == 4 and year_left >= YEAR_FIRST_SINCE)
    if not 0 < year_right < YEAR_FIRST_SINCE:
        return False
    if kind == "Regulation":
        may_be_new = len(left) == 4 and year_left >= YEAR_FIRST_SINCE and not has_number_sign
        # A bare "2027/97" is far more often an old regulation than one of the first hundred of a recent year.
        return not (may_be_new and treaty in ("EU", "Euratom"))
    if kind not in ("Decision", "Recommendation"):
        return False
    # A year had two digits until 1998, and four since.
    left_is_year = bool(year_left) and (len(left) == 4) == (year_left >= FOUR_DIGITS_SINCE)
    if len(right) == 4:
        return has_number_sign or not (left_is_year and len(left) == 4)
    is_recent = left_is_year and len(left) == 4 and treaty != "ECSC"
    return not is_recent and (has_number_sign or not year_left)
