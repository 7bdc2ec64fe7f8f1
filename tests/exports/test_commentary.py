import re

import pytest
from click.testing import CliRunner

import engine
from engine.annotations import remarks
from engine.browsing.authority import by_authority
from engine.browsing.passages import passages
from engine.browsing.regions import regions
from engine.som.paths import parse_path
from explorer.cli import lexmap
from explorer.resources import SAMPLE_DATA
from tests import small
from tests.exports.word import HOSTILE, HOSTILE_AS_TEXT, Opened

HEADINGS = ("Heading1", "Heading2", "Heading3")


@pytest.fixture(scope="module")
def book(sample_run):
    return Opened(engine.export(sample_run, "docx"))


def by_section(book):
    """The paragraphs under each heading, by its number or else its title."""
    sections = {}
    for paragraph in book.paragraphs:
        if paragraph.style in HEADINGS:
            sections[paragraph.text.partition("\t")[0]] = [paragraph]
        elif sections:
            sections[next(reversed(sections))].append(paragraph)
    return sections


def largest(run):
    return max((unit for unit in engine.show(run) if not unit.kind), key=lambda unit: unit.segments)


def test_regions_are_chapters_and_the_contents_lead_to_every_heading(book, sample_run):
    chapters = [text.partition("\t")[2] or text for text in book.texts("Heading1")]
    assert chapters == [*(one.name for one in regions(sample_run)), "Table of cases", "Table of legislation", "Index"]
    assert [line.removesuffix("\t") for line in book.texts("toc1", "toc2", "toc3")] == book.texts(*HEADINGS)
    bookmarks = book.find("//w:bookmarkStart/@w:name")
    assert [code.split()[1] for code in book.find("//w:instrText/text()")] == bookmarks
    assert set(book.find("//w:hyperlink/@w:anchor")) == set(bookmarks)
    assert len(set(bookmarks)) == len(bookmarks)


def test_every_quotation_is_a_whole_sentence_of_the_court_or_an_act_and_stands_once(book, sample_run):
    segments = passages(sample_run, range(len(sample_run.space.segments)))
    quotations = book.quotations()
    assert len({words for words, _ in quotations}) == len(quotations) > 30
    for words, source in quotations:
        assert words[0].isupper()
        assert words.endswith(".")
        holding = [one for one in segments if words in one.text and source.startswith(one.document.title)]
        assert any(one.voice == "court" or one.part in ("article", "recitals", "annex") for one in holding), source


def test_lexmap_writes_no_sentence_of_its_own(book):
    own = [paragraph.text for paragraph in book.paragraphs if paragraph.style != "Quote"]
    assert [text for text in own if text.endswith(".") and not text.endswith("etc.")] == []


def test_a_section_lists_first_the_document_that_leads(sample_run):
    unit = largest(sample_run)
    documents = {one.document.id for one in passages(sample_run, sample_run.hierarchy.rows(parse_path(unit.path)))}
    leader = by_authority(sample_run, map(sample_run.document_index.get, documents))[0]
    first = Opened(engine.commentary(sample_run, unit=unit.path)).texts("Authority")[0]
    assert first.startswith(sample_run.entries[leader.document].title)
    assert f"cited by {leader.here} here" in first


def test_the_table_of_cases_refers_to_the_sections_that_name_each_case(book):
    sections = by_section(book)
    table = dict(line.text.split("\u2002\u2002") for line in sections["Table of cases"] if "\u2002" in line.text)
    for number, paragraphs in sections.items():
        for source in (one.text for one in paragraphs if one.style in ("Source", "Authority")):
            if case := re.match(r".+ \(C-\d+/\d+\)", source):
                assert any(name.startswith(case[0]) and number in table[name].split(", ") for name in table), source
    assert len(table) > 30


def test_the_index_has_the_points_from_a_to_z(book, sample_workspace):
    heads = [line.partition("\u2002")[0] for line in book.texts("index1")]
    points = [unit.title for unit in engine.show(sample_workspace.run(), map="points") if not unit.kind]
    assert sum(title.partition("; ")[0] in heads for title in points) > 0.8 * len(points)
    assert book.texts("indexheading") == sorted({head[0].upper() for head in heads})


def test_a_region_has_its_units_as_chapters(sample_run):
    region = max(regions(sample_run), key=lambda one: len(one.units))
    opened = Opened(engine.commentary(sample_run, region=region.name.upper()))
    assert opened.texts("Title") == [region.name]
    chapters = {text.partition("\t")[2] for text in opened.texts("Heading1")} - {""}
    assert chapters
    assert chapters <= {unit.title for unit in region.units}


def test_notes_are_there_only_if_wished_and_stay_text(workspace):
    run = workspace.run()
    unit = largest(run)
    passage = passages(run, run.hierarchy.rows(parse_path(unit.path))[:1])[0]
    remarks.rename_unit(run, unit.path, HOSTILE)
    remarks.note_unit(run, unit.path, HOSTILE)
    remarks.note_document(workspace, passage.document.id, "On the document")
    remarks.note_document(workspace, passage.document.id, "On the words", start=passage.start, end=passage.end)
    remarks.note_unit(run, unit.path, "Somebody else's", "reader 1")
    assert Opened(engine.commentary(run)).texts("OwnNote") == []
    points = workspace.run(map="points")
    remarks.note_unit(points, largest(points).path, "On a point")

    opened = Opened(engine.commentary(run, notes=True))
    notes = {
        " ".join(one.text.split()): key
        for key, own in by_section(opened).items()
        for one in own
        if one.style == "OwnNote"
    }
    assert notes.keys() == {HOSTILE_AS_TEXT, "On the document", "On the words", "On a point"}
    assert HOSTILE_AS_TEXT in " ".join(by_section(opened)[notes[HOSTILE_AS_TEXT]][0].text.split())
    assert notes["On the words"].startswith(notes[HOSTILE_AS_TEXT])
    assert notes["On a point"] == "Further notes"
    assert opened.fields() == {"PAGE", "PAGEREF"}
    assert Opened(engine.commentary(run, unit=unit.path, notes=True)).fields() == {"PAGE", "PAGEREF"}


def test_contracts_are_quoted_by_their_clauses(tmp_path):
    run = small.build(SAMPLE_DATA / "contracts", tmp_path / "w")
    opened = Opened(engine.commentary(run, map="points"))
    sources = [source for _, source in opened.quotations()]
    assert len(sources) > 20
    assert sum(", cl. " in source for source in sources) > 0.9 * len(sources)
    assert "Table of documents" in opened.texts("Heading1")
    assert not {"Table of cases", "Leading documents"} & set(opened.texts("Heading1", "Rubric"))


def test_the_command_writes_it_and_refuses_what_it_cannot_do(sample_workspace, sample_run, tmp_path):
    def export(*arguments):
        return CliRunner().invoke(lexmap, ["export", str(sample_workspace.path), *map(str, arguments)])

    unit, file = largest(sample_run), tmp_path / "book.docx"
    assert export("--unit", unit.path, "--notes", "-o", file).exit_code == 0
    assert Opened(file.read_bytes()).texts("Title") == [unit.title]
    assert "Choose one of" in export("--region", "Atlantis", "-o", file).output
    assert "only one" in export("--region", "Atlantis", "--unit", unit.path, "-o", file).output
    assert "Add --format docx" in export("--notes").output
