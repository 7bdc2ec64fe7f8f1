"""Model-written miniatures of each vocabulary."""

from dataclasses import replace

import pytest

from engine.corpus.reading import read
from engine.formats.xml import parse_xml

FORMEX = """<!DOCTYPE ACT SYSTEM "absent.dtd"><ACT><BIB.INSTANCE>L 1</BIB.INSTANCE><TITLE><TI><P>Ferry Code</P></TI>
</TITLE><PREAMBLE><GR.CONSID><CONSID><NP><NO.P>(1)</NO.P><TXT>Boats<NOTE><P>A note.</P></NOTE> sink.</TXT></NP></CONSID>
</GR.CONSID></PREAMBLE><ENACTING.TERMS><ARTICLE><TI.ART>Article 8a</TI.ART><STI.ART>Scope</STI.ART><PARAG><NO.PARAG>1.
</NO.PARAG><ALINEA>A <QUOT.START/>f<HT>erry</HT><QUOT.END/> floats.</ALINEA></PARAG></ARTICLE></ENACTING.TERMS></ACT>"""
CASES = {
    FORMEX: [
        ("title", "", "Ferry Code"), ("recitals", "1", "(1) Boats ¹ sink."), ("recitals", "1", "¹ A note."),
        ("article", "8a", "Article 8a Scope"), ("article", "8a", "1. A ‘ferry’ floats."),
    ],
    """<JUDGMENT><TITLE><TI><P>Ferry Code</P></TI></TITLE><INDEX><KEYWORD>Boats</KEYWORD></INDEX><PREAMBLE>A. Alder
    </PREAMBLE><CONTENTS.JUDGMENT><NP.ECR><NO.P>1</NO.P><TXT>It sank.</TXT></NP.ECR><JURISDICTION>Pay.</JURISDICTION>
    </CONTENTS.JUDGMENT></JUDGMENT>""": [
        ("title", "", "Ferry Code"), ("keywords", "", "Boats"), ("parties", "", "A. Alder"),
        ("grounds", "1", "1 It sank."), ("operative", "", "Pay."),
    ],
    """<akomaNtoso xmlns="urn:any"><act><meta>x</meta><preface><p><docTitle>Ferry Code</docTitle></p></preface><body>
    <article><num>Art. 2</num><heading>Scope</heading><p>Insert:</p><quotedStructure><article><num>Art. 9</num><p>New.
    </p></article></quotedStructure></article></body></act></akomaNtoso>""": [
        ("title", "", "Ferry Code"), ("article", "2", "Art. 2 Scope"), ("article", "2", "Insert:"),
        ("article", "2", "Art. 9 New."),
    ],
    """<Legislation><Metadata><title>Ferry Code</title></Metadata><Body><P1><Pnumber>3</Pnumber><P1para><Text>It floats.
    </Text></P1para></P1></Body><Schedules><Schedule><Number>SCHEDULE 1</Number><P1><Pnumber>5</Pnumber><Text>Form.
    </Text></P1></Schedule></Schedules></Legislation>""": [
        ("article", "s. 3", "3 It floats."), ("annex", "1", "SCHEDULE 1"), ("annex", "1", "5 Form."),
    ],
    """<bill><meta><title>Ferry Code</title></meta><main><section><num>SECTION 1.</num><heading>SCOPE</heading><content>
    It floats.</content></section></main></bill>""": [
        ("article", "§ 1", "SECTION 1. SCOPE"), ("article", "§ 1", "It floats."),
    ],
    """<bill><form><official-title>Ferry Code</official-title></form><legis-body><section><enum>2.</enum><header>Scope
    </header><text>It floats.</text></section></legis-body></bill>""": [
        ("title", "", "Ferry Code"), ("article", "§ 2", "SEC. 2. Scope"), ("article", "§ 2", "It floats."),
    ],
    """<dokumente><norm><metadaten><jurabk>FC</jurabk><langue>Ferry Code</langue></metadaten></norm><norm><metadaten>
    <enbez>§ 4</enbez><titel>Zweck</titel></metadaten><P>Sie fährt.</P></norm><norm><metadaten><enbez>Anlage 1</enbez>
    </metadaten><P>Muster für einen Antrag.</P></norm></dokumente>""": [
        ("title", "", "Ferry Code"), ("article", "§ 4", "§ 4 Zweck"), ("article", "§ 4", "Sie fährt."),
        ("annex", "1", "Anlage 1"), ("annex", "1", "Muster für einen Antrag."),
    ],
    """<dokument><titelzeile>Ferry Code</titelzeile><tenor><p>Abgewiesen.</p></tenor><gruende><dl><dt>1</dt><dd>
    Zu spät.</dd></dl></gruende></dokument>""": [
        ("title", "", "Ferry Code"), ("operative", "", "Abgewiesen."), ("grounds", "1", "1 Zu spät."),
    ],
}  # fmt: skip


@pytest.mark.parametrize("markup", CASES, ids=range(len(CASES)))
def test_parts_and_numbers_come_from_the_markup(markup):
    (document,), _ = read("a.XML", (markup.encode(),))
    assert [(block.part, block.number, document.text[block.start : block.end]) for block in document.blocks] == CASES[
        markup
    ]
    assert document.title == "Ferry Code"
    assert b"DOCTYPE" not in document.xml
    assert read("a.xml", (document.xml,))[0] == [replace(document, file="a.xml")]


def outline(markup):
    (document,), _ = read("a.xml", (markup.encode(),))
    return [(block.part, block.number, document.text[block.start : block.end]) for block in document.blocks]


def test_a_uk_judgment_has_its_name_and_its_reasons_are_not_the_ruling():
    markup = """<akomaNtoso><judgment><meta><identification><FRBRWork><FRBRname value="Alder v Birch"/></FRBRWork>
    </identification></meta><header><p>Easter Term</p></header><judgmentBody><decision><level><heading>Facts</heading>
    <paragraph><num>1.</num><intro><p>The ferry was late:</p></intro><paragraph><num>7.</num><p>Storm.</p></paragraph>
    </paragraph></level><paragraph><num>2.</num><p>I would allow the appeal.</p></paragraph></decision></judgmentBody>
    </judgment></akomaNtoso>"""
    assert read("a.xml", (markup.encode(),))[0][0].title == "Alder v Birch"
    assert [block[:2] for block in outline(markup)[1:]] == [("grounds", number) for number in ("", "1", "1", "2")]


@pytest.mark.parametrize(
    ("label", "number"),
    [
        ("Artículo 1º", "1"),
        ("Art. 2.º", "2"),
        ("Art. 16-bis.", "16-bis"),
        ("Article L. 121-1", "L.121-1"),
        ("§ 8a", "§ 8a"),
        ("§§ 3 bis 6", "§ 3"),
    ],
)
def test_akoma_ntoso_keeps_its_notes_and_reads_every_form_of_number(label, number):
    markup = f"""<akomaNtoso><act><meta><notes><note><p>In force since May.</p></note></notes></meta><body><section>
    <num>Part 9</num><article><num>{label}</num><p>Ferries float.</p></article></section></body></act></akomaNtoso>"""
    assert outline(markup)[0] == ("article", "", "Part 9")
    assert outline(markup)[-2:] == [("article", number, "Ferries float."), ("notes", "", "In force since May.")]


@pytest.mark.parametrize(
    ("root", "body"),
    [("cfrDoc", "main"), ("frDoc", "rule"), ("engrossedAmendment", "amendMain"), ("presidentialDoc", "main")],
)
def test_every_root_of_uslm_has_its_sections_and_no_metadata(root, body):
    markup = f"""<{root} xmlns="http://schemas.gpo.gov/xml/uslm"><meta><processedBy>Converter</processedBy></meta><{body}>
    <section><num>§ 1.61–1</num><content>Dues are <page>9 STAT. 1</page>paid.</content></section></{body}></{root}>"""
    assert outline(markup) == [("article", "§ 1.61-1", "§ 1.61–1"), ("article", "§ 1.61-1", "Dues are paid.")]


@pytest.mark.parametrize(
    ("title", "id", "number"),
    [
        ("Dues", "regulation-1", "reg. 1"),
        ("Dues", "rule-1", "r. 1"),
        ("The Dues Regulations 2031", "article-1", "1"),
        ("The Dues Order (Amendment) Rules 2031", "p1", "r. 1"),
    ],
)
def test_a_statutory_instrument_has_regulations_articles_or_rules(title, id, number):
    markup = f"""<Legislation><Secondary><SecondaryPrelims><Title>{title}</Title></SecondaryPrelims><Body>
    <P1 id="{id}"><Pnumber>1</Pnumber><P1para><Text>Dues are paid.</Text></P1para></P1></Body></Secondary>
    </Legislation>"""
    assert outline(markup)[-1] == ("article", number, "1 Dues are paid.")


@pytest.mark.parametrize("root", ["JUDGMENT", "ORDER", "CONCLUSION", "OPINION", "RULING", "DECISION.ECR"])
def test_each_document_of_the_court_in_formex_has_its_grounds_and_its_own_quotation_marks(root):
    markup = f"""<{root}><BIB.{root}><NO.SEQ>9</NO.SEQ></BIB.{root}><TITLE>Ferries</TITLE><CONTENTS.{root}><NP.ECR>
    <NO.P>1</NO.P><TXT>Eine <QUOT.START CODE="201E"/>Fähre<QUOT.END CODE="201C"/> sank.</TXT></NP.ECR>
    </CONTENTS.{root}></{root}>"""
    assert outline(markup) == [("title", "", "Ferries"), ("grounds", "1", "1 Eine „Fähre“ sank.")]


def test_an_unpublished_judgment_in_formex_has_its_subject_and_ruling():
    markup = """<JUDGMENT.NP><TITLE>Ferries</TITLE><SUBJECT>A late ferry.</SUBJECT>
    <ENACTING.TERMS.CJT><P>Dismissed.</P></ENACTING.TERMS.CJT></JUDGMENT.NP>"""
    assert [part for part, _, _ in outline(markup)] == ["title", "issue", "operative"]


def test_a_split_act_takes_in_its_annex():
    annex = b"<ANNEX><TITLE><TI><P>ANNEX IV</P></TI></TITLE><CONTENTS><P>Form.</P></CONTENTS></ANNEX>"
    (document,), _ = read("a.xml", (FORMEX.encode(), annex))
    assert document.blocks[-1][2:4] == ("annex", "IV")
    assert parse_xml(document.xml)[-1].tag == "ANNEX"


def test_no_file_is_loaded_for_an_entity_or_a_dtd(tmp_path):
    (tmp_path / "other.txt").write_text("confidential")
    (tmp_path / "other.dtd").write_text('<!ENTITY d "confidential">')
    declarations = f'<!ENTITY e SYSTEM "{tmp_path.as_uri()}/other.txt"><!ENTITY c "Court">'
    markup = f'<!DOCTYPE t SYSTEM "{tmp_path.as_uri()}/other.dtd" [{declarations}]><t>&c;&mdash;&e;&d;end</t>'
    assert parse_xml(markup.encode()).text == "Court—  end"


def test_an_akoma_ntoso_judgment_has_a_title_keywords_and_the_date_of_its_header():
    markup = """<akomaNtoso><judgment>
    <meta><identification><FRBRWork><FRBRdate date="2021-01-05" name="hearing"/></FRBRWork></identification></meta>
    <header><p>HARBOUR COURT</p><p>In the matter between</p><p>Alder v Birch</p>
    <p><docDate date="2021-03-04">4 March 2021</docDate></p></header>
    <judgmentBody><introduction><blockContainer class="keywords"><p>Ferries</p></blockContainer></introduction>
    <background><p>A ferry was late.</p></background><decision><p>Dismissed.</p></decision></judgmentBody>
    </judgment></akomaNtoso>"""
    (document,), _ = read("a.xml", (markup.encode(),))
    assert [block.part for block in document.blocks] == ["title", *["parties"] * 3, "keywords", "grounds", "operative"]
    assert document.metadata["date"] == "2021-03-04"


def test_a_uk_section_has_its_heading_and_its_printed_numbers():
    markup = """<Legislation><Body><P1group><Title>Dues</Title><P1><Pnumber>3</Pnumber><P1para><P2><Pnumber>1</Pnumber>
    <P2para><Text>Pay for—</Text><OrderedList Type="alpha" Decoration="parens"><ListItem><Para><Text>cars,</Text></Para>
    </ListItem><ListItem NumberOverride="aa"><Para><Text>vans.</Text></Para></ListItem></OrderedList></P2para></P2>
    </P1para></P1></P1group></Body></Legislation>"""
    lines = ["3 Dues", "(1) Pay for—", "(a) cars,", "(aa) vans."]
    assert outline(markup) == [("article", "s. 3", line) for line in lines]


def test_a_bill_has_the_words_and_marks_that_its_printer_adds():
    markup = """<bill><legis-body><section section-type="section-one"><enum>1.</enum><header>Dues</header><text>After
    <quote>cars</quote> insert:</text><quoted-block style="USC"><section><enum>9.</enum><text>Vans.</text></section>
    </quoted-block></section></legis-body></bill>"""
    assert [words for _, _, words in outline(markup)] == ["SECTION 1. Dues", "After “cars” insert:", "§ 9. Vans."]


def test_schedules_and_lettered_annexes_have_their_numbers():
    schedule = """<akomaNtoso><act><body><hcontainer name="schedule"><num>SCHEDULE 2
    <authorialNote class="referenceNote"><p>Section 4</p></authorialNote></num><heading>Dues</heading>
    <paragraph><num>7</num><p>Form.</p></paragraph></hcontainer></body></act></akomaNtoso>"""
    assert outline(schedule) == [("annex", "2", line) for line in ("SCHEDULE 2 Dues", "Section 4", "7 Form.")]
    lettered = "<ACT><ANNEX><TITLE><TI><P>ANNEX B</P></TI></TITLE><CONTENTS><P>Form.</P></CONTENTS></ANNEX></ACT>"
    assert outline(lettered)[-1] == ("annex", "B", "Form.")


def test_a_german_statutes_long_title_note_is_no_article():
    markup = f"""<dokumente><norm><metadaten><langue>Fährgesetz</langue></metadaten>{"<P>Ein Hinweis.</P>" * 30}</norm>
    <norm><metadaten><enbez>§ 1</enbez></metadaten><P>Sie fährt.</P></norm></dokumente>"""
    assert {part for part, _, _ in outline(markup)[:-2]} == {"title"}
