import io

import docx

from engine.corpus.reading import read
from engine.formats.word import Text, WordFile


def opened(file):
    return docx.Document(io.BytesIO(file.to_bytes()))


def test_a_file_has_its_title_styles_and_table():
    file = WordFile("Mietvertrag " * 30, "de")
    file.heading("Miete", level=2)
    file.paragraph("Sie ist ", Text("fällig", bold=True), ".", style="Quote")
    file.table(["Klausel", "Änderung"], [["4", Text("neu", italic=True)]], [1, 3])
    file.paragraph("Ende")
    document = opened(file)
    assert [paragraph.style.name for paragraph in document.paragraphs] == ["Title", "Heading 2", "Quote", "Normal"]
    assert [(run.text, run.bold) for run in document.paragraphs[2].runs][:2] == [("Sie ist ", None), ("fällig", True)]
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows][1] == ["4", "neu"]
    assert list(document.iter_inner_content())[-1].text == "Ende"
    assert document.core_properties.author == "lexmap"
    assert document.core_properties.title.startswith("Mietvertrag")


def test_text_stays_text():
    hostile = '</w:t><w:fldSimple w:instr="DDEAUTO x"/> & {{x}}\nnext'
    file = WordFile("a\x00b")
    file.paragraph(hostile, "\x1b\ud800\uffff")
    document = opened(file)
    assert [paragraph.text for paragraph in document.paragraphs] == ["a b", hostile + "   "]
    assert not document.element.xpath("//w:fldSimple")


def test_changes_are_tracked_and_read_back_as_accepted():
    file = WordFile("Lease")
    file.paragraph("Pay within ", Text("30", change="deleted"), Text("14", change="inserted"), " days.")
    file.paragraph(Text("No pets.", change="deleted"), end="deleted")
    body = opened(file).element
    assert body.xpath("//w:del//w:delText/text()") == ["30", "No pets."]
    assert body.xpath("//w:ins//w:t/text()") == ["14"]
    assert len(body.xpath("//w:pPr/w:rPr/w:del")) == 1
    assert len(set(body.xpath("//w:ins/@w:id | //w:del/@w:id"))) == 4
    assert read("lease.docx", (file.to_bytes(),))[0][0].text == "Lease\nPay within 14 days."
