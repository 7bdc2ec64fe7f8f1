from engine.corpus.readers import table
from engine.corpus.reading import read
from engine.corpus.structure.marked_text import MarkedText

NEW = table.Reader(
    "Ferry Text",
    lambda source: source.data.startswith(b"{\\fry"),
    lambda source: MarkedText([source.data[6:-1].decode()]),
)


def test_one_row_adds_a_format_with_its_name_in_messages(monkeypatch):
    monkeypatch.setattr(table, "READERS", [NEW, *table.READERS])
    (document,), _ = read("a.doc", (b"{\\fry See Case C-901/19.}",))
    assert (document.text, document.citations[0].name) == ("See Case C-901/19.", "C-901/19")
    _, (skipped,) = read("a.bin", (bytes(99),))
    assert skipped.reason.startswith("not a document: give Ferry Text, PDF, ")
    assert skipped.reason.count("HTML") == 1


def test_a_cell_is_read_as_text_whatever_it_begins_with():
    documents, _ = read("a.csv", (b"text\n%PDF-1.4 is a format\n<p>Ferry</p>\n# Boat\n",))
    assert [document.text for document in documents] == ["%PDF-1.4 is a format", "Ferry", "Boat"]
