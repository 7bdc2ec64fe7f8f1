import json
import shutil
from pathlib import Path

import docx
import pytest
from click.testing import CliRunner

from explorer.cli import lexmap
from explorer.resources import SAMPLE_DATA
from tests.amendments.acts import FORMATS, act
from tests.corpus.printing import column, pdf_of

OLD, NEW = "lease v1.txt", "lease v2.docx"


@pytest.fixture
def redline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, *others = act()
    Path(OLD).write_bytes(FORMATS["txt"](act()))
    Path(NEW).write_bytes(FORMATS["docx"]([first._replace(text=first.text.replace("shall", "may", 1)), *others]))
    return lambda *arguments: CliRunner().invoke(lexmap, ["redline", *arguments])


def test_the_summary_stands_above_the_redline(redline):
    result = redline(OLD, NEW)
    assert result.stdout.startswith("1 provision was amended. 5 are unchanged.\nAmended: Art. 1\n\nArt. 1: amended\n")
    assert "[-shall-]{+may+}" in result.stdout
    assert (result.stderr, "Article 6" in result.stdout) == ("", False)
    assert "Article 6" in redline(OLD, NEW, "--whole").stdout
    assert redline(OLD, NEW, "--summary").stdout.count("\n") == 2


def test_json_has_each_change_with_its_words(redline):
    (change,) = json.loads(redline(OLD, NEW, "--json").stdout)["changes"]
    assert (change["a"], change["b"], change["kinds"]) == ("Art. 1", "Art. 1", ["amended"])
    assert {"text": "may", "change": "inserted"} in change["redline"]


def test_a_word_file_is_written_but_never_over_a_version(redline):
    assert redline(OLD, NEW, "-o", "changes.docx").exit_code == 0
    assert "Amended: Art. 1" in [paragraph.text for paragraph in docx.Document("changes.docx").paragraphs]
    before = Path(NEW).read_bytes()
    assert "one of the two versions" in redline(OLD, NEW, "-o", f"./{NEW}").stderr
    assert Path(NEW).read_bytes() == before
    assert ".docx" in redline(OLD, NEW, "-o", "changes.pdf").stderr


def test_versions_in_the_wrong_order_are_pointed_out(redline):
    assert f"{NEW} seems to be the later version" in redline(NEW, OLD).stderr


def test_a_page_that_cannot_be_read_is_pointed_out(redline, monkeypatch):
    monkeypatch.setenv("PATH", "")  # So that a build finds no OCR.
    picture = b"q 612 0 0 792 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID \x80 EI Q"
    Path("scan.pdf").write_bytes(pdf_of([column(*Path(OLD).read_text().split("\n\n")[:12]), [picture]]))
    assert "Not compared: scan.pdf" in redline(OLD, "scan.pdf").stderr

    shutil.copytree(SAMPLE_DATA / "contracts", "files", ignore=shutil.ignore_patterns("[ds]*"))
    shutil.move("scan.pdf", "files")
    assert CliRunner().invoke(lexmap, ["build", "files", "-w", "leases.lexmap"]).exit_code == 0
    assert "Not compared: scan.pdf, page 2" in redline(OLD, "scan.pdf", "-w", "leases.lexmap").stderr


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("no.txt", None, "no such file"),
        ("a.txt", "", "a.txt: "),
        ("a.csv", "text\nOne case.\nTwo cases.", "2 documents"),
    ],
)
def test_what_is_not_one_document_is_refused_in_one_line(redline, name, content, cause):
    if content is not None:
        Path(name).write_text(content)
    result = redline(OLD, name)
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (1, 1, True)


def test_stored_documents_are_compared_by_name(redline, workspace):
    result = redline("32004R9018-version-2004.xml", "32004R9018-version-2019", "-w", str(workspace.path))
    assert "Inserted: Art. 4a" in result.stdout


@pytest.mark.parametrize(("name", "format"), [("act.markdown", "txt"), ("act.dotx", "docx"), ("act", "akn.xml")])
def test_the_markup_of_any_file_that_can_be_read_is_compared(redline, name, format):
    usual = f"usual.{format}"
    for file in (name, usual):
        Path(file).write_bytes(FORMATS[format](act()))
    assert json.loads(CliRunner().invoke(lexmap, ["compare", name, usual]).stdout)["distance"] == 0
