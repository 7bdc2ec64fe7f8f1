import os

from engine.corpus import batches
from engine.corpus.readers import table
from engine.corpus.reading import read
from engine.corpus.structure.marked_text import MarkedText

RICH = table.Reader(
    "Rich Text",
    lambda source: source.data.startswith(b"{\\rtf"),
    lambda source: MarkedText([source.data[6:-1].decode()]),
    time_factor=5,
)


def test_one_row_adds_a_format_with_its_name_in_messages(monkeypatch):
    monkeypatch.setattr(table, "READERS", [RICH, *table.READERS])
    (document,), _ = read("a.doc", (b"{\\rtf See Case C-901/19.}",))
    assert (document.text, document.citations[0].name) == ("See Case C-901/19.", "C-901/19")
    _, (skipped,) = read("a.bin", (bytes(99),))
    assert skipped.reason.startswith("not a document: give Rich Text, PDF, ")
    assert skipped.reason.count("HTML") == 1


def test_a_slow_reader_is_allowed_its_time_and_no_other_is(monkeypatch):
    allowed = []
    monkeypatch.setattr(table, "READERS", [RICH, *table.READERS])
    monkeypatch.setattr(batches.faulthandler, "dump_traceback_later", lambda seconds, **_: allowed.append(seconds))
    batches.read_batch([("a.rtf", (b"{\\rtf Ferry}",)), ("a.txt", (b"Ferry",))], os.getpid() + 1, 10)
    assert [round(seconds) for seconds in allowed] == [50, 10]


def test_a_cell_is_read_as_text_whatever_it_begins_with():
    documents, _ = read("a.csv", (b"text\n%PDF-1.4 is a format\n<p>Ferry</p>\n# Boat\n",))
    assert [document.text for document in documents] == ["%PDF-1.4 is a format", "Ferry", "Boat"]
