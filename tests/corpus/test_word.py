"""Word files are read as Word shows them (ECMA-376). All texts are model-written."""

import io
import zipfile

import docx
import pytest

from engine.corpus.readers.lists import write_number
from engine.corpus.reading import read

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def links(**targets):
    entries = (f'<Relationship Id="{kind}" Type="{KINDS}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{"".join(entries)}</Relationships>'


def word_file(body, main="word/document.xml", chunk=None, **parts):
    """`parts` are the contents of "styles", "numbering" and "footnotes". `chunk` is a file's name and text."""
    folder, _, name = main.rpartition("/")
    targets = {kind: f"{kind}2.xml" for kind in parts} | ({"aFChunk": f"/{chunk[0]}"} if chunk else {})
    members = {f"{folder}/{kind}2.xml": f"<w:{kind} {NAMESPACES}>{xml}</w:{kind}>" for kind, xml in parts.items()}
    members |= {"_rels/.rels": links(officeDocument=main), f"{folder}/_rels/{name}.rels": links(**targets)}
    members[main] = f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>"
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for member, content in [*members.items(), *[chunk] * bool(chunk)]:
            archive.writestr(member, content)
    return stream.getvalue()


def lines_of(*paragraphs, **parts):
    (document,), skipped = read("a.docx", (word_file("".join(paragraphs), **parts),))
    assert not skipped
    return document.text.split("\n")


def labels_of(*paragraphs, **parts):
    return [line.removesuffix("Text.").strip() for line in lines_of(*paragraphs, **parts)]


def val(name, value):
    return "" if value is None else f'<w:{name} w:val="{value}"/>'


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def in_list(list=None, depth=None):
    return f"<w:numPr>{val('ilvl', depth)}{val('numId', list)}</w:numPr>" if (list, depth) != (None, None) else ""


def item(list=None, depth=None, style=None, runs=None, more=""):
    runs = run("Text.") if runs is None else runs
    return f"<w:p><w:pPr>{val('pStyle', style)}{in_list(list, depth)}{more}</w:pPr>{runs}</w:p>"


def level(depth, format, pattern, start=1, more=""):
    return (
        f'<w:lvl w:ilvl="{depth}">{val("start", start)}{val("numFmt", format)}{more}{val("lvlText", pattern)}</w:lvl>'
    )


def definition(id, *levels):
    return f'<w:abstractNum w:abstractNumId="{id}">{"".join(levels)}</w:abstractNum>'


def use(id, of, override="", depth=0):
    override = override and f'<w:lvlOverride w:ilvl="{depth}">{override}</w:lvlOverride>'
    return f'<w:num w:numId="{id}">{val("abstractNumId", of)}{override}</w:num>'


def style(id, content="", based_on=None, kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{id}">{val("name", id)}{val("basedOn", based_on)}{content}</w:style>'


def field(code, result=None):
    steps = ['<w:fldChar w:fldCharType="begin"/>', f"<w:instrText>{code}</w:instrText>"]
    steps += ['<w:fldChar w:fldCharType="separate"/>', f"<w:t>{result}</w:t>"] * bool(result)
    return "".join(f"<w:r>{step}</w:r>" for step in [*steps, '<w:fldChar w:fldCharType="end"/>'])


def alternatives(new, old):
    return f"<mc:AlternateContent><mc:Choice>{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback></mc:AlternateContent>"


LEVELS = [level(0, "decimal", "%1."), level(1, "decimal", "%1.%2"), level(2, "lowerLetter", "(%3)")]
CLAUSES = definition(0, *LEVELS, level(3, "lowerRoman", "(%4)")) + use(1, 0)


def test_every_level_has_its_own_count_and_begins_again_below_a_higher_one():
    depths = [0, 1, 2, 3, 3, 2, 1, 2, 0, 1]
    expected = ["1.", "1.1", "(a)", "(i)", "(ii)", "(b)", "1.2", "(a)", "2.", "2.1"]
    assert labels_of(*(item(1, depth) for depth in depths), numbering=CLAUSES) == expected


def test_a_skipped_level_counts_as_begun():
    assert labels_of(item(1, 1), item(1, 0), numbering=CLAUSES) == ["1.1", "2."]


def test_lists_of_one_definition_count_on_and_an_override_restarts_once():
    numbering = CLAUSES + use(2, 0) + use(3, 0, val("startOverride", 8)) + definition(1, *LEVELS) + use(4, 1)
    labels = labels_of(*map(item, [1, 1, 2, 3, 1, 4, 3]), numbering=numbering)
    assert labels == ["1.", "2.", "3.", "8.", "9.", "1.", "10."]


def test_a_list_may_override_a_level():
    numbering = CLAUSES + use(2, 0, level(0, "upperRoman", "[%1]"))
    assert labels_of(item(1), item(2), item(1), numbering=numbering) == ["1.", "[II]", "3."]


def test_paragraphs_that_count_through_the_headings_and_legal_numbers_under_roman_ones():
    levels = [
        level(0, "upperRoman", "Part %1", start=4),
        level(1, "decimalZero", "%1.%2", more="<w:isLgl/>"),
        level(2, "decimal", "%3.", more=val("lvlRestart", 0)),
        level(3, "upperLetter", "%4.", more=val("lvlRestart", 1)),
    ]
    labels = labels_of(
        *(item(1, depth) for depth in [0, 1, 2, 3, 1, 2, 3, 0, 2, 3]), numbering=definition(0, *levels) + use(1, 0)
    )
    assert labels == ["Part IV", "4.01", "1.", "A.", "4.02", "2.", "B.", "Part V", "3.", "A."]


def test_a_style_inherits_its_list_and_has_its_own_level():
    styles = [
        style("Top", f"<w:pPr>{in_list(1)}</w:pPr>"),
        style("Like", based_on="Top"),
        style("Sub", f"<w:pPr>{in_list(depth=1)}</w:pPr>", based_on="Top"),
        style("Linked", based_on="Sub"),
        style("Quote", f"<w:pPr>{in_list(0)}</w:pPr>", based_on="Top"),
        style("Circle", based_on="Circle"),
    ]
    numbering = definition(0, *LEVELS[:2], level(2, "lowerLetter", "(%3)", more=val("pStyle", "Linked"))) + use(1, 0)
    paragraphs = [item(style=name) for name in ["Top", "Sub", "Linked", "Quote", "Circle", "Like"]]
    paragraphs += [item(depth=1, style="Top"), item(0, style="Top"), item(style="Top")]
    labels = labels_of(*paragraphs, styles="".join(styles), numbering=numbering)
    assert labels == ["1.", "1.1", "(a)", "", "", "2.", "2.1", "", "3."]


def test_a_list_style_lends_its_levels_and_its_count():
    numbering = CLAUSES + definition(5, val("numStyleLink", "Clauses")) + use(2, 5)
    styles = style("Clauses", f"<w:pPr>{in_list(1)}</w:pPr>", kind="numbering")
    assert labels_of(item(1), item(2), item(2, 1), numbering=numbering, styles=styles) == ["1.", "2.", "2.1"]


def test_empty_paragraphs_count_but_deleted_ones_and_section_breaks_do_not():
    deleted = item(1, runs="<w:del><w:r><w:delText>Gone.</w:delText></w:r></w:del>", more="<w:rPr><w:del/></w:rPr>")
    paragraphs = [item(1), deleted, item(1), item(1, runs="", more="<w:sectPr/>"), item(1, runs=""), item(1)]
    assert lines_of(*paragraphs, numbering=CLAUSES)[-1].endswith("4. Text.")


def test_a_hidden_paragraph_uses_up_its_number():
    hidden = item(1, runs=run("Draft.", "<w:vanish/>"), more="<w:rPr><w:vanish/></w:rPr>")
    assert labels_of(item(1), hidden, item(1), numbering=CLAUSES) == ["1.", "3."]


def test_the_count_goes_through_tables_and_content_controls():
    rows = f"<w:tr><w:tc>{item(1)}</w:tc></w:tr><w:tr><w:trPr><w:del/></w:trPr><w:tc>{item(1)}</w:tc></w:tr>"
    paragraphs = [item(1), f"<w:tbl>{rows}</w:tbl>", f"<w:sdt><w:sdtContent>{item(1)}</w:sdtContent></w:sdt>"]
    assert labels_of(*paragraphs, numbering=CLAUSES) == ["1.", "2.", "3."]


@pytest.mark.parametrize(
    ("format", "numbers"),
    [
        ("lowerLetter", {1: "a", 26: "z", 27: "aa", 28: "bb"}),
        ("a", {27: "aa", 28: "ab", 703: "aaa"}),
        ("upperRoman", {4: "IV", 49: "XLIX", 1998: "MCMXCVIII", 10**9: "1000000000"}),
        ("ordinal", {1: "1st", 12: "12th", 23: "23rd"}),
        ("cardinalText", {7: "Seven", 20: "Twenty", 42: "Forty-two"}),
        ("ordinalText", {1: "First", 4: "Fourth", 12: "Twelfth", 20: "Twentieth", 29: "Twenty-ninth"}),
        ("chineseCounting", {3: "3"}),
    ],
)
def test_formats(format, numbers):
    assert {number: write_number(number, format) for number in numbers} == numbers


def test_bullets_and_custom_formats():
    custom = alternatives('<w:numFmt w:val="custom" w:format="001, 002, ..."/>', val("numFmt", "decimal"))
    numbering = definition(0, level(0, None, "[%1]", more=custom), level(1, "bullet", "\uf0b7")) + use(1, 0)
    assert labels_of(item(1), item(1, 1), numbering=numbering) == ["[001]", "•"]


def test_fields_that_number():
    paragraphs = [item(1, 1, runs=field("LISTNUM") + run("Text.")), item(1, 2)]
    paragraphs += [
        item(runs=field(code) + run("Text.")) for code in ["AUTONUM", "AUTONUM", r"LISTNUM LegalDefault \l 2"]
    ]
    paragraphs.append(item(runs=field(r"SEQ para \* ARABIC", "57") + run(". Text.")))
    assert labels_of(*paragraphs, numbering=CLAUSES) == ["1.1 (a)", "(b)", "1.", "2.", "1.1.", "57."]


def test_hidden_text_is_left_out_however_it_is_hidden():
    hidden = "<w:rPr><w:vanish/></w:rPr>"
    styles = style("Note", hidden) + style("Aside", based_on="Note") + style("Secret", hidden, kind="character")
    runs = run("The seller shall ") + run("[concede] ", "<w:vanish/>") + run("[if pressed] ", val("rStyle", "Secret"))
    paragraphs = [item(runs=runs + run("repair it.", val("vanish", "0"))), item(style="Aside"), item(runs=run("End."))]
    assert lines_of(*paragraphs, styles=styles) == ["The seller shall repair it.", "End."]


def test_a_heading_with_a_hidden_paragraph_mark_runs_into_its_clause():
    heading = item(1, runs=run("Fares"), more="<w:rPr><w:vanish/><w:specVanish/></w:rPr>")
    assert lines_of(heading, item(runs=run(". They are due.")), item(1), numbering=CLAUSES) == [
        "1. Fares. They are due.",
        "2. Text.",
    ]


def test_a_footnote_and_a_text_box_follow_their_paragraph_and_a_raised_number_stands_apart():
    notes = (
        f'<w:footnote w:id="0">{item()}</w:footnote><w:footnote w:id="7">{item(runs=run("See above."))}</w:footnote>'
    )
    box = f"<w:txbxContent>{item(runs=run('Boxed.'))}</w:txbxContent>"
    runs = run("Regulation (EU) 2016/679") + '<w:r><w:footnoteReference w:id="7"/></w:r>' + run(" and C-274/96")
    runs += f"<w:r>{alternatives(box, box)}</w:r>"
    runs += run("2", val("vertAlign", "superscript")) + run(" apply.")
    assert lines_of(item(runs=runs), item(), footnotes=notes) == [
        "Regulation (EU) 2016/679 ¹ and C-274/96 ² apply.",
        "¹ See above.",
        "Boxed.",
        "Text.",
    ]


@pytest.mark.parametrize("main", ["word/document2.xml", "text/Main.xml"])
def test_the_parts_are_found_through_the_relationships(main):
    assert lines_of(item(1), main=main, numbering=CLAUSES) == ["1. Text."]


CHUNKS = {
    "a.html": "<html><p>The ferry sank.</p></html>",
    "a.mht": "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n"
    "<p>The ferry sank.</p>\n--b--",
    "a.rtf": r"{\rtf1 The ferry sank.}",
    "a.dat": "The ferry sank.",
    "a.docx": word_file(item(runs=run("The ferry sank."))),
}


@pytest.mark.parametrize("chunk", CHUNKS.items(), ids=CHUNKS)
def test_a_body_in_another_format_is_read_in_its_place(chunk):
    assert lines_of(item(), '<w:altChunk r:id="aFChunk"/>', item(), chunk=chunk) == [
        "Text.",
        "The ferry sank.",
        "Text.",
    ]


@pytest.mark.parametrize("chunk", [None, ("a.bin", bytes(99))])
def test_one_that_cannot_be_read_is_reported(chunk):
    _, (skipped,) = read("a.docx", (word_file(item() + '<w:altChunk r:id="aFChunk"/>', chunk=chunk),))
    assert "open it in Word" in skipped.reason


def test_tables_headings_and_the_lists_of_words_own_template():
    source, stream = docx.Document(), io.BytesIO()
    source.add_heading("Ferries", 2)
    for text in ("Late.", "Lost."):
        source.add_paragraph(text, style="List Number")
    source.add_table(1, 1).cell(0, 0).text = "Fare\tdue"
    source.save(stream)
    (document,), _ = read("a.docx", (stream.getvalue(),))
    assert (document.text, document.blocks[0].level) == ("Ferries\n1. Late.\n2. Lost.\nFare due", 2)
