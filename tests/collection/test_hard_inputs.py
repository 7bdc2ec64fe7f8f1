"""Collections and texts that break other tools."""

import csv
import io
import json
import os
import sys
import unicodedata
import zipfile

import openpyxl
import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.browsing.passages import collected, typical
from engine.browsing.units import all_units
from engine.exports.files import passage_table
from tests import small
from tests.small import build, files_of, write

TYPED = ["=1+1", "<b>bold</b>", "![](http://example.invalid/x)", "@SUM(A1)", "-2+3", "</script><!--"]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({".DS_Store": ""}, "no documents"),
        (
            {"scan.pdf": "%PDF-1.4", "broken.zip": "PK", "page.html": "<html><body></body></html>"},
            "broken.zip .*page.html .*scan.pdf ",
        ),
        ({"a.txt": "the of and", "b.txt": "to be or not to be"}, "stop words"),
    ],
)
def test_nothing_to_map_gets_one_line_and_no_workspace(tmp_path, texts, cause):
    with pytest.raises(engine.LexmapError, match=cause) as refusal:
        build(write(tmp_path / "d", texts), tmp_path / "w")
    assert "\n" not in str(refusal.value)
    assert not (tmp_path / "w").exists()


def test_bad_files_are_listed_and_clutter_is_passed_over(tmp_path):
    source = write(small.judgments(tmp_path / "d", 0, 2), {"scan.pdf": "%PDF-1.4", "broken.zip": "PK", "~$a.docx": "x"})
    with zipfile.ZipFile(source / "mac.zip", "w") as archive:
        for name in ("cases/a.txt", "__MACOSX/cases/._a.txt", "cases/.DS_Store", "../../outside.txt"):
            archive.writestr(name, f"The court hears the appeal on the tax, as {len(name)} judges say.")
    run = build(source, tmp_path / "w")
    assert files_of(run)[2:] == ["mac.zip/cases/a.txt", "mac.zip/outside.txt"]
    assert sorted(entry["file"] for entry in json.loads(engine.export(run))["skipped"]) == ["broken.zip", "scan.pdf"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["d", "w"]
    (source / "scan.pdf").unlink()
    (source / "broken.zip").unlink()
    assert build(source, run.workspace).workspace.documents.skipped() == []


def test_one_name_in_two_folders_is_two_documents(tmp_path):
    write(tmp_path, {"x/case.txt": "The tax is due.", "y/case.txt": "The waste is toxic."})
    assert files_of(build([tmp_path / "x", tmp_path / "y"], tmp_path / ".w")) == ["case.txt", "case.txt"]
    run = build(tmp_path, tmp_path / ".v")
    with pytest.raises(engine.LexmapError, match="2 documents answer"):
        engine.describe(run, "case.txt")
    assert engine.describe(run, "Y\\case.txt").document.file == "y/case.txt"


def test_the_same_judgment_as_text_and_html_is_typical_only_once(tmp_path):
    source = small.judgments(tmp_path / "d", 0, 4)
    lines = small.SECRET.split("\n\n")
    write(source, {"a.txt": small.SECRET, "a.html": "<html><body>" + "".join(f"<p>{line}</p>" for line in lines)})
    run = build(source, tmp_path / "w", flat="1x2")
    described = engine.describe(run, "a.txt")
    assert [entry.file for entry in described.duplicates] == ["a.html"]
    for path in ("", described.placements[0].unit.path):
        assert run.entries[typical(run, path).documents[-1]].file in ("a.txt", "a.html")


def test_a_segment_with_no_term_is_read_and_found(tmp_path):
    run = build(write(small.judgments(tmp_path / "d", 0, 3), {"bare.txt": "To be or not to be 4711"}), tmp_path / "w")
    (passage,) = engine.search(run, "4711").passages()
    assert (passage.unit, passage.text) == ("", "To be or not to be 4711")
    assert engine.describe(run, "bare.txt").placements == []
    for format in ("json", "csv", "html"):
        assert b"NaN" not in engine.export(run, format)


@pytest.mark.parametrize("stored", ["NFC", "NFD"])
def test_accents_are_found_however_they_were_typed(tmp_path, stored):
    texts = {
        "Kündigung.txt": "Die Kündigung ist eine Maßnahme, die der Arbeitgeber nicht ohne Grund treffen darf.",
        "fr.txt": "La société est tenue de payer la taxe sur les biens qu'elle a vendus.",
        "el.txt": "Η σύμβαση εργασίας είναι άκυρη και ο νόμος ισχύει.",
    }
    form = unicodedata.normalize
    run = build(write(tmp_path / "d", {form(stored, k): form(stored, v) for k, v in texts.items()}), tmp_path / "w")
    found = {"Kündigung": "Kündigung", "MASSNAHME": "Maßnahme", "Maßnahmen": "Maßnahme", "societe": "société",
             '"eine Massnahme"': "eine Maßnahme", "σύμβαση": "σύμβαση", "ΝΌΜΟΣ": "νόμος", "ΝΟΜΟΣ": "νόμος"}  # fmt: skip
    for query, word in found.items():
        for typed in ("NFC", "NFD"):
            hits = engine.search(run, form(typed, query))
            assert [p.text[a:b] for p in hits.passages() for a, b in hits.mark(p.text)] == [word], query
    assert engine.describe(run, "Kündigung.txt").document.language == "de"


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_what_people_typed_stays_text_in_spreadsheets(workspace, format):
    run = workspace.run()
    units = [unit for unit in all_units(run) if unit.segments and not unit.has_map]
    for text, unit in zip(TYPED, units, strict=False):
        remarks.rename_unit(run, unit.path, text)
        row = typical(run, unit.path).rows[0]
        segments = run.space.segments
        remarks.collect(
            workspace, run.entries[segments.documents[row]].id, int(segments.starts[row]), int(segments.ends[row])
        )
    content = passage_table(run, [collected(run, remark) for remark in remarks.reading_list(run)], format, TYPED)
    if format == "csv":
        header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
        assert not any(cell.startswith(("=", "@", "-", "+")) for row in rows for cell in row)
    else:
        sheet = openpyxl.load_workbook(io.BytesIO(content)).active
        assert all(cell.data_type != "f" for row in sheet for cell in row)
        header, *rows = sheet.values
    for column in ("unit title", "comment"):
        assert [row[header.index(column)].lstrip("\t") for row in rows] == TYPED


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such names")
def test_names_that_are_not_utf8_are_shown_with_escapes(tmp_path):
    folder, file = (os.fsdecode(name.encode("latin-1")) for name in ("Entwürfe", "Kündigung.txt"))
    source = write(small.judgments(tmp_path / folder, 0, 2), {file: small.SECRET})
    run = build(source, tmp_path / f"{folder}.lexmap")
    assert run.workspace.name == r"Entw\xfcrfe"
    assert run.workspace.documents.find(file, run.space.documents).file == r"K\xfcndigung.txt"
    assert build(source, run.workspace).id == run.id
    assert curation.add_upload(run.workspace, small.uploaded(run.workspace, {"a.txt": b"A note"}).folder).documents == 1
    assert files_of(build(source / file, tmp_path / "one")) == [r"K\xfcndigung.txt"]


def test_a_corrected_file_keeps_the_metadata_that_a_table_gave_it(tmp_path):
    source = write(small.judgments(tmp_path / "d", 0, 2), {"opinion.txt": small.SECRET})
    write(tmp_path, {"table.csv": "file,client\nopinion.txt,Zabrowick\n"})
    build(source, tmp_path / "w", metadata=tmp_path / "table.csv")
    run = build(write(source, {"opinion.txt": small.SECRET + "Corrected."}), tmp_path / "w")
    assert {entry.file: entry.metadata.get("client") for entry in run.entries}["opinion.txt"] == "Zabrowick"
