import pytest

from engine.errors import LexmapError
from engine.formats.dates import iso_date, written_date

MONTHS = "jan jän|feb fév fevrier|mar mär mrz|apr avr|may mai|jun juin|jul juil|aug aoû aout|sept|oct okt|nov|dez déc"


@pytest.mark.parametrize(("month", "names"), list(enumerate(MONTHS.split("|"), start=1)))
def test_short_names_of_months(month, names):
    assert {iso_date(f"24-{name}-98") for name in names.split()} == {f"1998-{month:02}-24"}


@pytest.mark.parametrize("date", ["24 maggio 1998", "24 MAJA 1998", "24 Μαΐου 1998", "24. května 1998", "May 24, 1998"])
def test_a_table_and_a_document_read_the_same_dates(date):
    assert iso_date(date) == iso_date(written_date(f"Roma, {date}.", "en")) == "1998-05-24"


def test_a_name_that_means_two_months_needs_the_language():
    assert [written_date("3 listopada 2020", code) for code in ("pl", "hr", "")] == ["2020-11-03", "2020-10-03", ""]
    with pytest.raises(LexmapError, match="not a date"):
        iso_date("3 listopada 2020")


def test_a_word_is_not_taken_for_another_languages_abbreviation():
    assert [written_date("12 out 2000", code) for code in ("en", "pt")] == ["", "2000-10-12"]
