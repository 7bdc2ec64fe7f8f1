import pytest

from engine.corpus.metadata_table import read_metadata
from engine.errors import LexmapError


def table(text):
    return read_metadata("m.csv", text.encode())


@pytest.mark.parametrize(
    "key", ["1996/a.html", r"1996\a.html", r"C:\cases\1996\A.HTML", "./1996/a.html", "a.html", "a", "696J0274"]
)
@pytest.mark.parametrize("column", ["file", "File name", "ID"])
def test_a_row_finds_its_document(column, key):
    metadata = table(f"{column};Court;Note\n{key};CJ;\nb.html;GC;x")
    found = metadata.match("1996/a.html", "61996CJ0274")
    assert {**found, "celex": ""} == {"court": "CJ", "celex": ""}
    assert metadata.match("1996/c.html", "") == {}


def test_folders_and_suffixes_tell_namesakes_apart():
    metadata = table("file,n\n1996/a.html,1\n1997/a.html,2\n1997/a.pdf,3")
    files = ["1996/a.html", "1997/a.html", "1997/a.pdf", "1998/a.html", "a.html"]
    assert [metadata.match(file, "").get("n") for file in files] == ["1", "2", "3", None, None]


def test_a_bare_name_never_serves_two_folders():
    metadata = table("file,n\na.html,1")
    assert list(metadata.rows_for({"a.html": "", "old/a.html": ""})) == ["a.html"]
    with pytest.raises(LexmapError, match=r"row 2 fits both x/a\.html and y/a\.html"):
        metadata.rows_for({"x/a.html": "", "y/a.html": ""})


def test_a_celex_number_serves_every_translation():
    found = table("CELEX,topic\n31995L0046,privacy").rows_for({"en/x.html": "31995L0046", "de/y.html": "31995L0046"})
    assert [row.values for row in found.values()] == [{"topic": "privacy", "celex": "31995L0046"}] * 2


DATES = ["1998-11-24", "1998-11-24 00:00:00", "1998-11-24T10:00Z", "1998/11/24", "24.11.1998", "24/11/98", "11/24/1998"]
DATES += ["36123", "19981124", "24 November 1998", "Nov 24th, 1998", "24-Nov-98", "mardi 24 novembre 1998"]


@pytest.mark.parametrize("date", DATES)
def test_dates(date):
    assert table(f"file;date\na;{date}").match("a", "") == {"date": "1998-11-24", "year": "1998"}


def test_one_clear_date_settles_the_column():
    assert table("file,date\na,01/02/2003\nb,13/02/2003").match("a", "")["date"] == "2003-02-01"
    assert table("file,date\na,01/02/2003\nb,02/13/2003").match("a", "")["date"] == "2003-01-02"


@pytest.mark.parametrize("year", ["1998", "1998.0", "1,998", "1 998"])
def test_years(year):
    assert table(f"file;year;date\na;{year};n/a").match("a", "") == {"year": "1998"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("file,date\na,01/02/2003", "row 2: .*day or month.*1998-11-24"),
        ("file,date\na,2003-02-30", "row 2: .*not a date"),
        ("file,year\n\na,98", "row 3: .*four digits"),
        ("file,n\na,1\nA,2", "rows 2 and 3"),
        ("file,court\n,CJ", "names no document"),
        ("title,year\na,1998", 'Add a column "file"'),
    ],
)
def test_refusals_name_row_and_remedy(text, message):
    with pytest.raises(LexmapError, match=message):
        table(text)


def test_a_row_of_totals_is_passed_over_but_a_document_of_that_name_is_not():
    assert table("file,year\na,2020\nb,2021\nTotal:,4041").match("a.txt", "") == {"year": "2020"}
    assert table("file,year\nTotal,2020").match("Total.txt", "") == {"year": "2020"}


def test_utf_16_without_a_mark_is_not_misread():
    with pytest.raises(LexmapError, match="UTF-16"):
        read_metadata("m.csv", "file,judge\na,Dvořák".encode("utf-16-le"))
