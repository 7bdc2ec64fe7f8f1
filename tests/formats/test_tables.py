import csv
import datetime
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import LexmapError
from engine.formats import tables
from engine.formats.encoding import decode
from engine.formats.tables import read_table, write_table

WANTED = ["concept", "weight"]


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ('concept,weight\n"pay, equal",2\n', 2),
        ("Concept;WEIGHT\r\npay, equal;2\r\n", 2),
        ("concept\tweight\rpay, equal\t2", 2),
        ("sep=;\nconcept;weight;\npay, equal;2;\n;;\n", 2),
        ("Concept\nMade in May, by us\n\n concept ; weight \n---;---\npay, equal ; 2\n", 6),
        (',concept, weight\n,"pay, equal" , 2\n', 2),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text, row):
    table = read_table("t.csv", text.encode(), WANTED)
    assert (table.columns, table.rows) == (WANTED, [(row, {"concept": "pay, equal", "weight": "2"})])


def test_one_column_keeps_its_commas():
    assert read_table("t.csv", b"concept\npay, equal\n", WANTED).rows == [(2, {"concept": "pay, equal"})]


def test_a_cell_may_hold_a_long_text_of_many_lines():
    text = "word\n" * 50_000 + "end"
    table = read_table("t.csv", f'concept,Note\n"{text}",x\nb,y'.encode(), WANTED)
    assert table.rows == [(2, {"concept": text, "Note": "x"}), (3, {"concept": "b", "Note": "y"})]


def test_a_workbook_with_a_cover_sheet_and_typed_cells():
    data = workbook([["Read me"]], [["Title"], [], ["Concept", "Weight", "On"], [7, 1.5, datetime.date(1998, 11, 24)]])
    assert read_table("t.xlsx", data, WANTED).rows == [(4, {"concept": "7", "weight": "1.5", "On": "1998-11-24"})]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no header row"),
        (b"a,b\n1,2", "such as concept, weight"),
        (b"concept,weight\npay,1,5", "row 2 has more cells"),
        (b'concept,weight\n"pay,1\ntax,2', "row 2: a quotation mark"),
        (b'concept,weight\n"pay,1\n"tax",2', "row 2: a quotation mark"),
        (b"concept,Concept\na,b", "two columns"),
        (b"PK\x03\x04broken", "not a readable Excel"),
        (b"\xd0\xcf\x11\xe0", "Save it as"),
    ],
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(LexmapError, match=message):
        read_table("t", data, WANTED)


def test_a_workbook_past_the_limit_is_not_unpacked(monkeypatch):
    monkeypatch.setattr(tables, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(LexmapError, match="unpacks to more"):
        read_table("t.xlsx", workbook([WANTED]), WANTED)


TYPED = ["=1+1", "@SUM(A1)", "-2+3", "#N/A", "3/81", "007", "a;=1+1", "Kündigung", '<b>"x"</b>']


def test_text_stays_text_in_a_workbook():
    sheet = openpyxl.load_workbook(io.BytesIO(write_table(["=a"], [[text] for text in [*TYPED, 2]], "xlsx"))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"]] == [*((t, "s") for t in ["=a", *TYPED]), (2, "n")]


def test_text_stays_text_in_csv():
    data = write_table(["a", "b"], [{"a": "=1+1", "b": -2}, ["3/81", "-1.5"]], "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(decode(data)))) == [["a", "b"], ["\t=1+1", "-2"], ["\t3/81", "-1.5"]]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_round_trip(format):
    table = read_table("t", write_table(WANTED, [[text, 1] for text in TYPED], format), WANTED)
    assert [row["concept"] for _, row in table.rows] == TYPED


def test_a_cell_too_long_for_excel_is_not_cut_short():
    with pytest.raises(LexmapError, match="Export as CSV"):
        write_table(["a"], [["x" * 40_000]], "xlsx")


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=40) | st.text('a,;"\t\r\n \0é', max_size=40).map(str.encode))
def test_any_bytes_give_a_table_or_a_clear_error(rest):
    try:
        table = read_table("t.csv", b"concept,weight\n" + rest, WANTED)
    except LexmapError as error:
        assert "t.csv" in str(error)
    else:
        assert all(list(row) == table.columns for _, row in table.rows)
