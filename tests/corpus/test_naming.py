"""The title, court, number, date and type of documents. The heads are model-written, with | between their lines."""

import pytest

from engine.corpus.jurisdictions.table import jurisdiction_of
from engine.corpus.naming.capitals import respell
from engine.corpus.reading import make_document
from engine.corpus.structure.marked_text import MarkedText
from tests import small

ENGLISH = "It is for the court to decide whether the fare that was paid by the passenger is to be returned to her."
GERMAN = "Die Klage ist nicht begründet, weil der Kläger auf die Auskunft nach dem Gesetz keinen Anspruch hat."
FRENCH = "Il résulte de ces textes que la cour n'a pas à statuer sur une demande qui ne lui est pas soumise."
POLISH = "Skarga nie jest zasadna, ponieważ nie ma podstaw do tego, aby przyjąć, że umowa została przez nich zawarta."


def described(head, body=ENGLISH, file="a.txt"):
    document = make_document(file, MarkedText([*head.split("|"), body, body]))
    return {"title": document.title} | document.metadata


DECISIONS = {
    "Strasbourg": (
        "GRAND CHAMBER|CASE OF ÅLDER AND OTHERS v. NORWAY|(Applications nos. 99001/19 and 99002/19)|JUDGMENT|"
        "STRASBOURG|4 March 2021|FINAL|04/06/2021|In the case of Ålder and Others v. Norway,|"
        "The European Court of Human Rights, sitting as a Grand Chamber composed of:|PROCEDURE|"
        "1. The case began with criminal case no. 537/87 of 2 May 1987.",
        ENGLISH,
        ("Ålder and Others v. Norway [GC]", "European Court of Human Rights", "99001/19", "2021-03-04", "judgment"),
        "echr",
    ),
    "Strasbourg, admissibility": (
        "FIRST SECTION|DECISION|Application no. 99003/19|Anna BIRCH|against Malta|"
        "The European Court of Human Rights (First Section), sitting on 5 March 2021 as a Chamber composed of:",
        ENGLISH,
        ("Birch v. Malta (dec.)", "European Court of Human Rights", "99003/19", "2021-03-05", "decision"),
        "echr",
    ),
    "US Supreme Court": (
        "Syllabus|NOTE: Where it is feasible, a summary is given.|SUPREME COURT OF THE UNITED STATES|Syllabus|"
        "NATIONAL FEDERATION OF FERRY|BUSINESS ET AL. v. MCALDER, SECRETARY OF|TRANSPORT, ET AL.|"
        "CERTIORARI TO THE SUPREME COURT OF MAINE|"
        "No. 19–901. Argued January 5, 2021—Decided March 4, 2021 McAlder won.",
        ENGLISH,
        (
            "National Federation of Ferry Business v. McAlder",
            "Supreme Court of the United States",
            "19-901",
            "2021-03-04",
            "judgment",
        ),
        "us",
    ),
    "US appeal": (
        "FOR PUBLICATION|UNITED STATES COURT OF APPEALS|FOR THE NINTH CIRCUIT|ALDER FERRIES, INC.,|"
        "Plaintiff-Appellant,|v.|CITY OF BIRCH,|Defendant-Appellee.|No. 19-99001|"
        "Argued and Submitted January 5, 2021|Filed March 4, 2021",
        ENGLISH,
        (
            "Alder Ferries, Inc. v. City of Birch",
            "United States Court of Appeals for the Ninth Circuit",
            "19-99001",
            "2021-03-04",
            "judgment",
        ),
        "us",
    ),
    "England": (
        "Neutral Citation Number: [2021] EWCA Civ 9001|Case No: C1/2020/9001|IN THE COURT OF APPEAL (CIVIL DIVISION)|"
        "ON APPEAL FROM THE HIGH COURT OF JUSTICE|[2020] EWHC 9002 (Admin)|Date: 04/03/2021|Before :|LADY JUSTICE ELM|"
        "Between :|ALDER FERRIES LIMITED|Appellant|- and -|BIRCHSHIRE COUNCIL|Respondent|Hearing date: 5 January 2021",
        ENGLISH,
        (
            "Alder Ferries Limited v Birchshire Council",
            "Court of Appeal of England and Wales",
            "[2021] EWCA Civ 9001",
            "2021-03-04",
            "judgment",
        ),
        "uk",
    ),
    "UK Supreme Court": (
        "Easter Term|[2021] UKSC 901|On appeal from: [2020] EWCA Civ 9001|JUDGMENT|"
        "Alder (Appellant) v Birchshire Council (Respondent)|JUDGMENT GIVEN ON|4 March 2021|Heard on 5 January 2021",
        ENGLISH,
        (
            "Alder v Birchshire Council",
            "Supreme Court of the United Kingdom",
            "[2021] UKSC 901",
            "2021-03-04",
            "judgment",
        ),
        "uk",
    ),
    "German judgment with a stamp": (
        "Anonymisiert am|09.09.2022|VG 2 K 901.19|Zugestellt am 20.03.2021|VERWALTUNGSGERICHT ERLENSTADT|U R T E I L|"
        "Im Namen des Volkes|hat die 2. Kammer aufgrund der mündlichen Verhandlung vom 4. März 2021 für Recht erkannt:|"
        "Der Bescheid vom 2. Mai 2019 wird aufgehoben.|Tatbestand",
        GERMAN,
        (
            "VG Erlenstadt, Urteil vom 04.03.2021 – 2 K 901.19",
            "Verwaltungsgericht Erlenstadt",
            "2 K 901.19",
            "2021-03-04",
            "judgment",
        ),
        "germany",
    ),
    "German order": (
        "9 B 901/20|2 K 901/19|Hessischer Verwaltungsgerichtshof|Beschluss|In der Verwaltungsstreitsache|"
        "hier: Beschwerde gegen den Beschluss vom 2. Mai 2020|hat der 9. Senat am 4. März 2021 beschlossen:|Gründe",
        GERMAN,
        (
            "VGH Hessen, Beschluss vom 04.03.2021 – 9 B 901/20",
            "Verwaltungsgerichtshof Hessen",
            "9 B 901/20",
            "2021-03-04",
            "order",
        ),
        "germany",
    ),
    "Bundesgerichtshof": (
        "BUNDESGERICHTSHOF|IM NAMEN DES VOLKES|URTEIL|VIII ZR 901/19 Verkündet am:|4. März 2021|in dem Rechtsstreit",
        GERMAN,
        (
            "BGH, Urteil vom 04.03.2021 – VIII ZR 901/19",
            "Bundesgerichtshof",
            "VIII ZR 901/19",
            "2021-03-04",
            "judgment",
        ),
        "germany",
    ),
    "Cour de cassation": (
        "COUR DE CASSATION|Audience publique du 1er mars 2021|Arrêt n° 9 F-D|Pourvoi n° K 19-90.001|"
        "ARRÊT DE LA COUR DE CASSATION, CHAMBRE SOCIALE, DU 1ER MARS 2021",
        FRENCH,
        ("Cass. soc., 1er mars 2021, n° 19-90.001", "Cour de cassation", "19-90.001", "2021-03-01", "judgment"),
        "france",
    ),
    "a French court of appeal": (
        "RÉPUBLIQUE FRANÇAISE|AU NOM DU PEUPLE FRANÇAIS|COUR D'APPEL D'AULNE|ARRÊT DU 4 MARS 2021|N° RG 19/99001",
        FRENCH,
        (
            "Cour d’appel d’Aulne, 4 mars 2021, n° 19/99001",
            "Cour d’appel d’Aulne",
            "19/99001",
            "2021-03-04",
            "judgment",
        ),
        "france",
    ),
    "a court that no table has": (
        "IN THE HIGH COURT OF ALDERLAND|Case No: 901/19|In the matter between:|BIRCH FERRIES LTD|Applicant|v|"
        "ELM HARBOUR BOARD|Respondent|Heard on:|5 January 2021|Delivered: 4 March 2021|JUDGMENT",
        ENGLISH,
        ("Birch Ferries Ltd v Elm Harbour Board", "High Court of Alderland", "901/19", "2021-03-04", "judgment"),
        "",
    ),
    "a Polish court": (
        "Sygn. akt II CSK 901/19|WYROK|Dnia 4 marca 2021 r.|Sąd Najwyższy|UZASADNIENIE",
        POLISH,
        ("Sąd Najwyższy, 2021-03-04, II CSK 901/19", "Sąd Najwyższy", "II CSK 901/19", "2021-03-04", "judgment"),
        "",
    ),
}


@pytest.mark.parametrize(("head", "body", "facts", "jurisdiction"), DECISIONS.values(), ids=DECISIONS)
def test_a_decision_is_named_as_it_is_cited(head, body, facts, jurisdiction):
    found = described(head, body)
    assert tuple(found.get(name) for name in ("title", "court", "number", "date", "type")) == facts
    assert "celex" not in found
    assert jurisdiction_of(found) == jurisdiction


@pytest.mark.parametrize(
    ("parties", "title"),
    [
        ("flyright GmbH|v|Air Alder , Líneas SA (C‑901/19),", "flyright GmbH v Air Alder"),
        ("W,|V|v|X,", "W v X"),
        (
            "Alder eV|v|birchtech GmbH,|THE COURT (First Chamber),|Advocate General: E. Elm,",
            "Alder eV v birchtech GmbH",
        ),
        ("FOUR APPEALS under Article 56,|Alder SA,|v|European Commission,", "Alder SA v European Commission"),
        ("The Queen on the application of:|Alder|v|Minister for Ferries,", "Alder v Minister for Ferries"),
        ("Alder Corp ., established in Tokyo,|v|European Commission,", "Alder Corp. v European Commission"),
    ],
)
@pytest.mark.parametrize("dash", "‑—")
def test_the_parties_of_an_eu_case(parties, title, dash):
    found = described(
        f"JUDGMENT OF THE COURT|4 March 2021|In Case C{dash}901/19,|{parties}|gives the following|Judgment"
    )
    assert (found["title"], found["number"], found["celex"]) == (f"{title} (C-901/19)", "C-901/19", "62019CJ0901")


OPENING = "by and between ALDER FERRIES, INC., a Maine corporation, and Birch Oil Ltd (the “Supplier”)."


@pytest.mark.parametrize(
    ("head", "title", "date"),
    [
        (
            f"Exhibit 10.1|FUEL SUPPLY AGREEMENT|This Agreement is made this 4th day of March, 2021 {OPENING}",
            "Fuel Supply Agreement",
            "2021-03-04",
        ),
        (
            f"Exhibit 10.1|This Fuel Supply Agreement (this “Agreement”) is made as of ____, 2021 {OPENING}|"
            "WHEREAS the parties signed a letter dated May 2, 2019;",
            "Fuel Supply Agreement",
            None,
        ),
        (
            "FIRST AMENDMENT TO|FUEL SUPPLY AGREEMENT|This First Amendment to the agreement dated May 2, 2019 is "
            f"entered into as of March 4, 2021 {OPENING}",
            "First Amendment to Fuel Supply Agreement",
            "2021-03-04",
        ),
        (f"AGREEMENT|This Agreement is made on 03/04/2021 {OPENING}", "Berth Agreement", None),
    ],
)
def test_a_contract_is_named_by_its_heading_and_dated_by_its_opening(head, title, date):
    found = described(f"{head}|Article 1|Regulation of supply|Article 2|Price", file="2021_Berth Agreement.txt")
    assert (found["title"], found["type"], found.get("date")) == (title, "contract", date)
    assert found["parties"] == "Alder Ferries, Inc.|Birch Oil Ltd"


@pytest.mark.parametrize(
    ("head", "body", "title"),
    [
        ("MIETVERTRAG|zwischen|Erle GmbH|und|Birke AG|Dieser Vertrag gilt für ein Jahr.", GERMAN, "Mietvertrag"),
        ("CONTRAT DE LOCATION|Entre les soussignés|Le présent contrat dure un an.", FRENCH, "Contrat de Location"),
    ],
)
def test_contracts_in_other_languages(head, body, title):
    found = described(head, body)
    assert (found["title"], found["type"]) == (title, "contract")


@pytest.mark.parametrize(
    "head",
    [
        "Note on the Supply Agreement|The supplier is late.",
        "FISHERIES AGREEMENT|The Contracting States to this Agreement have agreed as follows.",
    ],
)
def test_a_note_on_a_contract_and_a_treaty_are_no_contracts(head):
    assert described(head).get("type") != "contract"


def test_a_footnotes_mark_is_no_part_of_a_title():
    head = DECISIONS["Strasbourg"][0].replace("NORWAY", "NORWAY ¹")
    assert described(head)["title"] == "Ålder and Others v. Norway [GC]"


def test_an_intervener_is_no_party():
    head = "URTEIL DES GERICHTSHOFS|In der Rechtssache C-901/19 P|Erle GmbH,|unterstützt durch|Ulme AG,|Streithelfer,|"
    assert described(head + "andere Verfahrensbeteiligte:|Tanne AG,", GERMAN)["title"].startswith(
        "Erle GmbH v Tanne AG"
    )


def test_terms_of_service_are_named_with_their_provider():
    body = f"Write to help@aldertrip.com. {ENGLISH}" + " You may use AlderTrip." * 5
    found = described("Last updated: March 4, 2021|TERMS OF SERVICE|Directive 2011/83/EU applies.", body)
    assert (found["title"], found["type"], found["date"]) == ("AlderTrip: Terms of Service", "terms", "2021-03-04")


@pytest.mark.parametrize(
    ("head", "date"),
    [("Memo|Date: 4 March 2021", "2021-03-04"), ("Memo|The ferry sank on 4 March 2021.", None)],
)
def test_a_date_in_a_sentence_is_not_a_documents_own(head, date):
    assert described(head).get("date") == date


def test_only_an_act_with_a_treatys_initials_gets_a_celex_number():
    assert described("Regulation (EC) No 901/2003 on ferries|Article 1|Fares|Article 2")["celex"] == "32003R0901"
    assert "celex" not in described("Regulation No 901/2003 on ferries|Article 1|Fares|Article 2")


def test_capitals_are_respelt_as_the_text_spells_them():
    text = "The firm DeAlder wrote to the ACME board."
    assert respell("DEALDER'S BANK OF ACME II v. AT&T, INC.", text) == "Dealder's Bank of ACME II v. AT&T, Inc."
    assert respell("DEALDER v. McBIRCH", text) == "DeAlder v. McBirch"


def test_a_line_that_many_files_share_is_no_title(tmp_path):
    letters = {
        f"on_{fish}.txt": f"Alder & Birch, Solicitors\n\nAdvice on {fish}\n\n{ENGLISH}" for fish in ("cod", "eel")
    }
    letters["old_advice.txt"] = f"Alder & Birch, Solicitors\n\nConfidential\n\n{ENGLISH}"
    run = small.build(small.write(small.judgments(tmp_path / "docs"), letters), tmp_path / "workspace")
    titles = {entry.file: entry.title for entry in run.entries if entry.file in letters}
    assert titles == {"on_cod.txt": "Advice on cod", "on_eel.txt": "Advice on eel", "old_advice.txt": "old advice"}
    assert all("title candidates" not in entry.metadata for entry in run.entries)
