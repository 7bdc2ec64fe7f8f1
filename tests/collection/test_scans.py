"""Scanned pages are read by Tesseract, or reported. The scans are pictures of model-written pages."""

import io
import os
import shutil
import sys
from email.message import EmailMessage

import pypdfium2
import pytest

import engine
from engine.collection import scans
from engine.corpus.readers.pdf import ocr
from engine.corpus.readers.pdf.misreadings import mend_misreadings
from engine.corpus.readers.pdf.pages import read_pages
from engine.corpus.readers.pdf.tesseract import Tesseract
from engine.corpus.readers.scans import Scan
from engine.errors import LexmapError
from tests.corpus.printing import Text, column, pdf_of

ENGLISH = "The carrier cancelled the crossing because of a storm, and the passenger had to wait for it at the hotel."
GERMAN = (
    "Die Klägerin begehrt die Erstattung des Fahrpreises, weil die Fähre wegen eines Sturms nicht ausgelaufen ist. "
    "Über ihre Kündigung hat das Gericht noch nicht entschieden, da sie erst nach der Frist eingegangen war."
)
COVER = column("Exhibit with the judgment of the court below on the ferry and the storm")
STAMP = Text(60, 775, "Case 9:31-cv-00001 Document 4 Filed 02/03/21")

INSTALLED = Tesseract(60).languages() if shutil.which("tesseract") else set()
needs_tesseract = pytest.mark.skipif(not {"eng", "deu"} <= INSTALLED, reason="needs Tesseract with English and German")


def picture(text, turn=0):
    """Page content that shows the text only as a picture."""
    with pypdfium2.PdfDocument(pdf_of([column(text, y=600, width=50, size=14)])) as pdf:
        dots = pdf[0].render(2, rotation=turn, grayscale=True).to_numpy()
        size, data = dots.shape[1::-1], dots.tobytes().hex().encode()
    return b"q %d 0 0 %d 0 0 cm BI /W %d /H %d /BPC 8 /CS /G /F /AHx ID %s> EI Q" % (
        *((612, 473) if turn % 180 else (612, 792)),
        *size,
        data,
    )


def in_a_form(data):
    with pypdfium2.PdfDocument(data) as source, pypdfium2.PdfDocument.new() as pdf:
        page, form = pdf.new_page(612, 792), source.page_as_xobject(0, pdf).as_pageobject()
        page.insert_obj(form)
        page.gen_content()
        pdf.save(stream := io.BytesIO())
    return stream.getvalue()


def build(tmp_path, **options):
    workspace = engine.build(tmp_path / "d", tmp_path / "w", **options).workspace
    entries = {entry.file: entry for entry in workspace.documents.latest().values()}
    return workspace, entries, dict(workspace.documents.skipped())


def write(tmp_path, files):
    (tmp_path / "d").mkdir(exist_ok=True)
    for name, data in {"other.txt": b"The ferry sailed in a storm.", **files}.items():
        (tmp_path / "d" / name).write_bytes(data)


def test_pages_without_text_are_told_one_by_one():
    scan = picture(ENGLISH)
    logo = b"q 60 0 0 60 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"
    curves = b"9 9 m " + b"1 2 3 4 5 6 c " * 900 + b"f"
    pages = [
        COVER,
        [scan],
        [scan, STAMP],
        [],
        [logo],
        [scan, *column(GERMAN, y=500)],
        [scan, b"3 Tr", *COVER],
        [curves],
    ]
    assert [index for index, page in enumerate(read_pages(pdf_of(pages))) if page.is_scan] == [1, 2, 7]
    assert read_pages(in_a_form(pdf_of([[scan]])))[0].is_scan


@needs_tesseract
def test_scans_are_reported_without_tesseract_and_read_by_the_next_build_with_it(tmp_path, monkeypatch):
    mail = EmailMessage()
    mail.set_content("Here is the ferry judgment.")
    mail.add_attachment(pdf_of([[picture(ENGLISH)]]), "application", "pdf", filename="b.pdf")
    write(tmp_path, {"a.pdf": pdf_of([COVER, [picture(GERMAN), STAMP]]), "b.eml": bytes(mail)})
    with monkeypatch.context() as patch:
        patch.setenv("PATH", os.path.dirname(sys.executable))  # noqa: PTH120
        _, before, skipped = build(tmp_path)
    assert skipped.keys() == {"a.pdf, page 2", "b.eml/b.pdf"}
    assert all("install it" in reason for reason in skipped.values())
    assert "ocr" not in before["a.pdf"].metadata

    reports = []
    workspace, entries, skipped = build(tmp_path, progress=lambda *report: reports.append(report))
    assert not skipped
    assert (scans.STAGE, 1, 2) in reports
    assert entries["a.pdf"].identity == before["a.pdf"].identity
    assert (entries["a.pdf"].metadata["ocr"], entries["b.eml/b.pdf"].metadata["ocr"]) == ("some pages", "all pages")
    assert GERMAN in workspace.documents.text(entries["a.pdf"].id)
    assert workspace.documents.text(entries["b.eml/b.pdf"].id) == ENGLISH


@needs_tesseract
def test_a_page_is_recognised_once_and_a_purge_leaves_nothing_of_it(tmp_path, monkeypatch):
    scan = pdf_of([[picture(ENGLISH)]])
    write(tmp_path, {"a.pdf": scan})
    build(tmp_path)
    (tmp_path / "d" / "copy.pdf").write_bytes(scan)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", os.path.dirname(sys.executable))  # noqa: PTH120
        workspace, entries, _ = build(tmp_path)
    assert workspace.documents.text(entries["copy.pdf"].id) == ENGLISH

    engine.remove(workspace, [entries["a.pdf"].id, entries["copy.pdf"].id], purge=True)
    (tmp_path / "d" / "again.pdf").write_bytes(scan + b"\n")
    assert build(tmp_path)[1].keys() == {"other.txt"}
    assert not [path for path in (tmp_path / "w").rglob("*") if path.is_file() and b"passenger" in path.read_bytes()]


@needs_tesseract
@pytest.mark.parametrize("turn", [90, 180])
def test_a_page_that_was_scanned_the_wrong_way_round_is_turned(turn):
    rows = ocr.read_page(pdf_of([[picture(f"{ENGLISH} {ENGLISH}", turn)]]), 0, "eng", 60)
    assert " ".join(row[0] for row in rows) == f"{ENGLISH} {ENGLISH}"


@needs_tesseract
def test_a_language_that_is_not_installed_is_named_and_not_read_as_another(monkeypatch):
    monkeypatch.setattr(Tesseract, "languages", lambda _: {"eng"})
    with pytest.raises(LexmapError, match="tesseract-ocr-deu"):
        ocr.language_of(Scan(pdf_of([[picture(GERMAN)]]), (0,)), 60)


@needs_tesseract
def test_tesseract_is_stopped_when_its_time_is_up():
    with pytest.raises(LexmapError, match="took too long"):
        ocr.read_page(pdf_of([[picture(ENGLISH)]]), 0, "eng", 0)


def test_sure_misreadings_are_mended_and_amounts_are_not():
    lines = [
        "Entscheid ungsgründe",
        "Nach 8 3 UlG und $ 17 Abs. 3, in der Sache und inder",
        "It costs $ 100 USD or 8 5 EUR.",
    ]
    assert mend_misreadings(lines) == [
        "Entscheidungsgründe",
        "Nach § 3 UIG und § 17 Abs. 3, in der Sache und inder",
        lines[2],
    ]
