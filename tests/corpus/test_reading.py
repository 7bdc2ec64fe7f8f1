"""One contract for all readers, on a model-written judgment and act, and the inputs that break other tools."""

import csv
import io
import json
import unicodedata
import zipfile
from email.message import EmailMessage
from html import escape
from textwrap import wrap

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import limits
from engine.corpus.document import PARTS
from engine.corpus.reading import read
from engine.corpus.segments import cut
from tests.corpus.office import odt_of
from tests.corpus.printing import Text, column, pdf_of

JUDGMENT = [
    ("title", "", "JUDGMENT OF THE COURT (First Chamber)"),
    ("title", "", "4 March 2021"),
    ("keywords", "", "(Reference for a preliminary ruling – Ferry tickets – Refund)"),
    ("parties", "", "In Case C-901/19,"),
    ("parties", "", "Märta Lindqvist"),
    ("parties", "", "v"),
    ("parties", "", "Société des Bacs SA,"),
    ("parties", "", "composed of A. Alder, President, and B. Birch, Judge,"),
    ("parties", "", "gives the following"),
    ("grounds", "", "Judgment"),
    ("grounds", "1", "1 The request concerns the refund of a ferry ticket after the carrier had cancelled the crossing "
     "because of a storm, and turns on the meaning of the national rule that is set out below, which provides:"),
    ("grounds", "1", "2. The carrier shall refund the fare."),
    ("grounds", "2", "2 On those grounds the passenger claimed the whole of the fare, together with the price of a "
     "night in a hotel and of the meals that she had to buy while she waited for the next crossing."),
    ("costs", "", "Costs"),
    ("costs", "3", "3 The decision on costs is a matter for the national court, before which the main proceedings "
     "are pending and to which the parties have made their submissions on that point."),
    ("operative", "", "On those grounds, the Court (First Chamber) hereby rules:"),
    ("operative", "", "A storm does not relieve the carrier of its duty to refund the fare."),
]  # fmt: skip
ACT = [
    ("title", "", "REGULATION (EU) 2021/9001 OF THE EUROPEAN PARLIAMENT AND OF THE COUNCIL"),
    ("title", "", "of 5 May 2021"),
    ("title", "", "on ferry tickets"),
    ("preamble", "", "Having regard to the Treaty on the Functioning of the European Union,"),
    ("recitals", "", "Whereas:"),
    ("recitals", "1", "(1) Passengers who cross by ferry are often left without a refund when the crossing is "
     "cancelled, and the rules of the Member States on the matter differ so widely that few know their rights."),
    ("recitals", "1", "HAVE ADOPTED THIS REGULATION:"),
    ("article", "", "CHAPTER I"),
    ("article", "1", "Article 1"),
    ("article", "1", "A carrier that cancels a crossing shall refund the fare within seven days, by the means of "
     "payment that the passenger used, unless the passenger has agreed in writing to take a voucher."),
    ("article", "1a", "Article 1a"),
    ("article", "1a", "Article 1 shall also apply to season tickets."),
    ("annex", "II", "ANNEX II"),
    ("annex", "II", "The form for a claim names the passenger, the crossing and the fare."),
]  # fmt: skip


def as_docx(lines):
    document, stream = docx.Document(), io.BytesIO()
    for line in lines:
        paragraph = document.add_paragraph(line[:3])
        paragraph.add_run(line[3:]).bold = True
    document.save(stream)
    return stream.getvalue()


def as_pdf(lines):
    pages = enumerate([lines[:7], lines[7:12], lines[12:]], start=1)
    frame = [Text(90, 770, "Reports of the Ferry Court")]
    return pdf_of([[*frame, *column(*page, width=78, gap=5), Text(280, 40, f"- {at} -")] for at, page in pages])


def as_csv(lines):
    stream = io.StringIO()
    csv.writer(stream, delimiter=";").writerows([["Collection"], [], ["Nr", "Text"], ["7", "\n".join(lines)]])
    return stream.getvalue().encode("cp1252")


def as_html(lines):
    return "<html><title>x</title><nav>Menu</nav>" + "".join(f"<p><b>{escape(x[:3])}</b>{escape(x[3:])}" for x in lines)


def as_mht(lines):
    page = EmailMessage()
    page.set_content(as_html(lines), subtype="html", cte="quoted-printable")
    page.make_related()
    return bytes(page)


WRITERS = {
    "a.txt": lambda lines: "\n".join(lines).encode(),
    "windows.txt": lambda lines: "\r\n\r\n".join(lines).encode("cp1252"),
    "notepad.txt": lambda lines: "\r\n".join(lines).encode("utf-16"),
    "decomposed.txt": lambda lines: unicodedata.normalize("NFD", "\n".join(lines)).encode("utf-8-sig"),
    "wrapped.txt": lambda lines: "\n\n".join("\n".join(wrap(line, 76)) for line in lines).encode(),
    "page.txt": lambda lines: "\n".join(["Avis juridique important", "|", *lines, "Top"]).encode(),
    "a.md": lambda lines: "\n\n".join([f"# {lines[0]}", f"*{lines[1]}*", *lines[2:]]).encode(),
    "a.html": lambda lines: as_html(lines).encode(),
    "html.xml": lambda lines: as_html(lines).encode("cp1252"),
    "divs.htm": lambda lines: "".join(f"</body><div><span>{escape(line)}" for line in lines).encode(),
    "a.xml": lambda lines: f"<case>{''.join(f'<line>{escape(line)}</line>' for line in lines)}</case>".encode(),
    "a.pdf": as_pdf,
    "pdf.txt": as_pdf,
    "a.docx": as_docx,
    "a.odt": lambda lines: odt_of("".join(f"<text:p>{escape(line)}</text:p>" for line in lines)),
    "a.rtf": lambda lines: ("{\\rtf1 " + "\\par\n".join(lines) + "}").encode("cp1252"),
    "a.mht": as_mht,
    "a.csv": as_csv,
    "a.jsonl": lambda lines: json.dumps({"text": "\n".join(lines)}).encode(),
}


def one(name, content):
    documents, skipped = read(name, (content.encode() if isinstance(content, str) else content,))
    assert not skipped
    (document,) = documents
    return document


def outline(document):
    return [(block.part, block.number, document.text[block.start : block.end]) for block in document.blocks]


def lines_of(source):
    return [line for _, _, line in source]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("source", [JUDGMENT, ACT], ids=["judgment", "act"])
def test_every_format_gives_the_same_document(name, source):
    document = one(name, WRITERS[name](lines_of(source)))
    assert outline(document) == source
    assert document.text == "\n".join(lines_of(source))
    assert document.language == "en"
    assert document.fingerprint == one("a.txt", "\n".join(lines_of(source))).fingerprint
    title, celex, date, kind = {
        "JUDGMENT": ("Märta Lindqvist v Société des Bacs SA (C-901/19)", "62019CJ0901", "2021-03-04", "judgment"),
        "REGULATION": ("Regulation (EU) 2021/9001 on ferry tickets", "32021R9001", "2021-05-05", "regulation"),
    }[document.text.split()[0]]
    assert document.title == title
    assert document.metadata.items() >= {"celex": celex, "date": date, "year": "2021", "type": kind}.items()


def test_versions_and_short_orders_are_no_duplicates():
    text = "\n".join(lines_of(ACT))
    texts = [text, text.replace("seven", "ten"), "Case 1/80 is removed.", "Case 2/80 is removed.", "Αγωγή", "Έφεση"]
    assert len({one("a.txt", text).fingerprint for text in texts}) == len(texts)


@pytest.mark.parametrize(
    "headings",
    [
        ["Keywords", "Summary", "Parties", "Subject of the case", "Grounds", "Decision on costs", "Operative part"],
        ["Schlüsselwörter", "Leitsätze", "Parteien", "Gegenstand der Klage", "Entscheidungsgründe",
         "Kostenentscheidung", "Tenor"],
        ["Mots clés", "Sommaire", "Parties", "Objet du litige", "Motifs de l'arrêt", "Décisions sur les dépenses",
         "Dispositif"],
    ],
)  # fmt: skip
def test_old_layout_loses_its_contents_list_but_keeps_its_headings(headings):
    head = ["61984J0962", "Judgment of the Court of 4 March 1986. - Alder v Birch. - Ferries. - Case 962/84."]
    body = [line for heading in headings for line in (heading, "SOME TEXT .")]
    document = one("a.txt", "\n".join(["Avis juridique important", "|", *head, *headings[1:], *body, "Top"]))
    assert document.text.split("\n") == head + body
    assert [block.part for block in document.blocks if block.level] == list(PARTS[1:8])
    assert (document.title, document.metadata["celex"]) == ("Alder v Birch (962/84)", "61984CJ0962")


@pytest.mark.parametrize(
    "lines",
    [
        ["URTEIL", "In der Rechtssache C-901/19", "folgendes", "Urteil", "1 Es geht um Fähren.", "Kosten",
         "2 Keine.", "Aus diesen Gründen hat der Gerichtshof für Recht erkannt:"],
        ["ARRÊT", "Dans l’affaire C-901/19,", "rend le présent", "Arrêt", "1 Il s’agit de bacs.", "Sur les dépens",
         "2 Aucuns.", "Par ces motifs, la Cour dit pour droit :"],
    ],
)  # fmt: skip
def test_german_and_french_judgments(lines):
    parts = [block.part for block in one("a.txt", "\n".join(lines)).blocks]
    assert parts == ["title", "parties", "parties", "grounds", "grounds", "costs", "costs", "operative"]


def test_classes_give_parts_in_any_language_and_the_portal_is_left_out():
    page = """<html><body><div id="documentView">Valikko<div id="document1"><p class="coj-sum-title-1">TUOMIO</p>
        <p class="coj-index">Lautat</p><p>Asiassa C-901/19</p><p class="coj-sum-title-1">tuomion</p>
        <table><tr><td><p class="coj-count" id="point1">1</p></td><td><p>Lautta jäi.</p><p>Myrsky.</p></td></tr></table>
        <p>Näillä perusteilla</p><div class="coj-signaturecase">Leppä</div></div></div>Evästeet</body></html>"""
    assert outline(one("a.html", page)) == [
        ("title", "", "TUOMIO"), ("keywords", "", "Lautat"), ("parties", "", "Asiassa C-901/19"),
        ("grounds", "", "tuomion"), ("grounds", "1", "1 Lautta jäi."), ("grounds", "1", "Myrsky."),
        ("operative", "", "Näillä perusteilla"), ("operative", "", "Leppä"),
    ]  # fmt: skip


def test_an_act_that_lost_its_line_breaks():
    text = (
        "Whereas:(1) " + "Ferries are late. " * 90 + "HAS ADOPTED THIS DIRECTIVE:Article 11. Fares are refunded under "
        "Article 2 (1) of the Code.Article 2It applies at once.Done at Brussels.ANNEX IForm"
    )
    assert outline(one("a.txt", text))[3:] == [
        ("article", "1", "Article 1"), ("article", "1", "1. Fares are refunded under Article 2 (1) of the Code."),
        ("article", "2", "Article 2"), ("article", "2", "It applies at once."), ("body", "", "Done at Brussels."),
        ("annex", "I", "ANNEX I"), ("annex", "I", "Form"),
    ]  # fmt: skip


def test_inserted_articles_stay_in_the_article_that_inserts_them():
    lines = ["Article 1", "Insert:", "Article 14a", "New.", "Article 15", "Newer.", "Article 2", "It applies."]
    assert [block.number for block in one("a.txt", "\n".join(lines)).blocks] == list("11111122")


def test_markdown_statute():
    text = "# Fährgesetz\n\n## 1. Kapitel: Zweck\n\n### **§ 1** Ziel\n\nEs gilt [hier](http://x.test/a)[^1].\n\n"
    document = one("a.md", text + "### **§ 2**\n\n<sup>1</sup> Die Maßnahme endet.")
    assert outline(document)[2:] == [
        ("article", "§ 1", "§ 1 Ziel"), ("article", "§ 1", "Es gilt hier [1]."),
        ("article", "§ 2", "§ 2"), ("article", "§ 2", "1 Die Maßnahme endet."),
    ]  # fmt: skip
    assert [block.level for block in document.blocks] == [1, 2, 3, 0, 3, 0]


def test_other_text_is_one_body_with_its_title_as_typed():
    document = one("a.txt", "<b> =1+1 ![](http://x.test) notes\nSummary\nFerries.\nCosts\nHigh.")
    assert {block.part for block in document.blocks} == {"body"}
    assert document.title == "<b> =1+1 ![](http://x.test) notes"


def test_a_page_in_a_regional_encoding_or_with_a_wrong_declaration():
    page = '<html><meta charset="{}"><p>Αγωγή'
    assert one("a.html", page.format("iso-8859-7").encode("iso-8859-7")).text == "Αγωγή"
    assert one("a.html", page.format("UNICODE-1-1-UTF-8")).text == "Αγωγή"
    assert one("a.xml", '<?xml version="1.0" encoding="ISO-8859-1"?><t>Fähre</t>').text == "Fähre"


def test_thousands_of_unclosed_tags_lose_no_text():
    assert one("a.html", "<html>" + "<div><font>word " * 3000).text.split() == ["word"] * 3000


def test_a_menu_that_is_never_closed_loses_no_text():
    assert one("a.html", "<html><nav><p>" + "word " * 100).text.split() == ["word"] * 100


def test_rows_keep_their_columns_and_a_bad_line_costs_only_itself():
    rows = '{"Title": "One", "text": "Ferries.", "date": "4.3.2021", "area": ["sea", "law"]}\n\n{"text": \n{"text": ""}'
    (document,), skipped = read("a.jsonl", (rows.encode(),))
    assert (document.file, document.title) == ("a.jsonl#1", "One")
    assert document.metadata == {"date": "2021-03-04", "year": "2021", "area": "sea|law"}
    assert [entry.file for entry in skipped] == ["a.jsonl#3", "a.jsonl#4"]


def test_a_row_whose_date_is_ambiguous_is_read_without_it():
    (document,), (skipped,) = read("a.csv", (b"Text,Date,Year\nFerries.,01/02/2021,2021.0\n",))
    assert document.metadata == {"year": "2021"}
    assert "day or month" in skipped.reason
    documents, _ = read("a.csv", (b"Text,Date\nFerries.,01/02/2021\nBoats.,01/22/2021\n",))
    assert [document.metadata["date"] for document in documents] == ["2021-01-02", "2021-01-22"]


def zipped(name):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(name, "<a/>")
    return stream.getvalue()


LOCK = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%s>/U<%s>>>/ID[<00><00>]/Root" % (b"ab" * 32, b"cd" * 32)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", b" \n", "no text"),
        ("a.html", b"<html><nav>Menu</nav><script>x()</script></html>", "no text"),
        ("a.html", b'<html>Menu<div id="errorDocumentView">Not found</div></html>', "no document"),
        ("a.pdf", pdf_of([[]]), "no text"),
        ("a.pdf", pdf_of([column("Secret words")]).replace(b"/Root", LOCK), "password"),
        ("a.pdf", b"%PDF-1.4 cut off", "damaged"),
        ("a.docx", b"PK\x03\x04 cut off", "broken"),
        ("a.xlsx", zipped("xl/workbook.xml"), "not a Word document"),
        ("a.odt", zipped("content.xml"), "no text"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "save it as DOCX"),
        ("a.txt", bytes(range(256)), "not a document"),
        ("a.xml", b"<act><a></act>", "not well-formed"),
        ("a.xml", b"<x>" * (limits.XML_DEPTH + 9) + b"</x>" * (limits.XML_DEPTH + 9), "deep"),
        ("a.xml", b"<x>" + b"<y/>" * limits.XML_ELEMENTS + b"</x>", "elements"),
        ("a.csv", b"file,title\na.txt,One\n", "no column of documents"),
        ("a.csv", b"name;price\nAlder;3\n", "no column of documents"),
        ("a.csv", b"1,The fare is due.\n2,It is not.\n", "no header row"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_skipped_with_its_reason(name, content, reason):
    documents, (skipped,) = read(name, (content,))
    assert not documents
    assert reason in skipped.reason


def test_the_longest_prose_is_taken_from_a_table_without_a_known_header():
    wording = "The fare, as agreed, is due. " * 20
    (document,), _ = read("a.csv", (f"Kennung;Wortlaut des Ganzen\nA1;{wording}\n".encode(),))
    assert (document.text, document.metadata) == (wording.strip(), {"kennung": "A1"})


PHRASES = [*lines_of(JUDGMENT), *lines_of(ACT), "Grounds", "Parties", "Operative part", "Re:", "Done at Kiel.", "(a)"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PHRASES, "12", "Article 2", "§ 3", "Article premier", "Scope"]), max_size=14))
def test_any_order_of_phrases_gives_whole_blocks_and_loses_only_a_contents_list(lines):
    document = one("a.txt", "\n".join([*lines, "End."]))
    assert "\n".join(lines_of(outline(document))) == document.text
    assert {block.part for block in document.blocks} <= set(PARTS)
    listed = {"Grounds", "Parties", "Operative", "part", "Re:"}
    expected = [word for word in " ".join([*lines, "End."]).split() if word not in listed]
    assert [word for word in document.text.split() if word not in listed] == expected
    assert cut(document.text, document.blocks, 80)


@pytest.mark.parametrize(
    ("caption", "title"),
    [
        (["ALDER v. BIRCH ET AL."], "Alder v. Birch"),
        (["ALDER, FORMER WARDEN, ET AL. v.", "BIRCH FERRIES LLC"], "Alder v. Birch Ferries LLC"),
        (["O’HARE v. CITY OF", "BIRCHWOOD"], "O’Hare v. City of Birchwood"),
    ],
)
def test_a_caption_in_capitals_is_the_title(caption, title):
    lines = ["NOTE: This is no part of the opinion.", *caption, "CERTIORARI TO THE COURT OF APPEALS", "A ferry sank."]
    assert one("a.txt", "\n\n".join(lines).encode()).title == title


def test_neither_the_case_number_nor_the_facts_date_a_judgment():
    document = one("62019CJ0901.txt", b"1 By application lodged on 5 March 2019, the ferry company brought an action.")
    assert document.metadata["lodged"] == "2019"
    assert document.metadata.keys().isdisjoint({"year", "date"})
    assert document.title.endswith("(C-901/19)")


def test_a_row_of_totals_is_no_document():
    documents, skipped = read("a.csv", (b"title,text,year\nTotal,Oil ferries.,2020\nTwo,Boats.,2021\nTotal,2,4041\n",))
    assert ([document.title for document in documents], skipped) == (["Total", "Two"], [])


def test_utf_16_without_a_mark_is_named():
    _, (skipped,) = read("a.csv", ("text\nFerries.".encode("utf-16-le"),))
    assert "UTF-16" in skipped.reason


def test_an_appeal_is_titled_by_both_sides():
    lines = [{"v": "the other party to the proceedings being:"}.get(text, text) for _, _, text in JUDGMENT]
    assert one("a.txt", "\n".join(lines).encode()).title == "Märta Lindqvist v Société des Bacs SA (C-901/19)"
