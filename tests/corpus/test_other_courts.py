"""Model-written decisions in the layouts of courts that no data set has, with | between their lines.

Each comes with the voice and the citation of every passage of its reasons. "…" stands for a few sentences.
"""

import pytest

from engine.corpus.pinpoints import citation, style_of
from engine.corpus.places import locate
from engine.corpus.reading import make_document
from engine.corpus.segments import cut
from engine.corpus.structure.marked_text import Mark, MarkedText
from tests.corpus.layouts import FILLERS

US_HEAD = "SUPREME COURT OF OHIO|Alder v. Birch|No. 19-901|Decided March 4, 2021|ELM, J.|"
DECISIONS = {
    "Canada, whose headnote lists the opinions": (
        "SUPREME COURT OF CANADA|Citation: Alder v. Birch, 2021 SCC 901|Judgment Rendered: March 4, 2021|"
        "Coram: Elm C.J. and Ash, Oak and Fir JJ.|Reasons for Judgment:|Ash J. (Elm C.J. concurring)|"
        "Dissenting Reasons:|Oak J. (Fir J. concurring)|Contracts — Carriage — …|Per Elm C.J. and Ash J.: …|"
        "Per Oak and Fir JJ. (dissenting): …|The judgment of Elm C.J. and Ash J. was delivered by|Ash J. —|[1] …|[2] …|"
        "[3] Oak J. (dissenting) — …|[4] …",
        "Alder v. Birch 2021 SCC 901 at {}",
        [("court", "[1]–[2] (Ash J.)"), ("separate", "[3]–[4] (Oak J., dissenting)")],
    ),
    "Australia, with the judges in the first paragraph": (
        "HIGH COURT OF AUSTRALIA|Alder v Birch Pty Ltd|[2021] HCA 901|Date of Judgment: 4 March 2021|ORDER|"
        "Appeal allowed.|1 ELM CJ, ASH AND YEW JJ. …|2 …|3 OAK J. …|4 …",
        "Alder v Birch Pty Ltd [2021] HCA 901 at {}",
        [("court", "[1]–[2] (Elm CJ, Ash and Yew JJ.)"), ("separate", "[3]–[4] (Oak J.)")],
    ),
    "South Africa": (
        "CONSTITUTIONAL COURT OF SOUTH AFRICA|Neutral citation: Alder v Birch (Pty) Ltd [2021] ZACC 901|JUDGMENT|"
        "ASH J (Elm CJ concurring):|[1] …|[2] …|YEW AJ:|[3] …",
        "Alder v Birch (Pty) Ltd [2021] ZACC 901 at {}",
        [("court", "[1]–[2] (Ash J)"), ("separate", "[3] (Yew AJ)")],
    ),
    "Ireland, with “and” between the sides": (
        "THE HIGH COURT|[2021] IEHC 901|BETWEEN|MARY ALDER|PLAINTIFF|AND|BIRCH LIMITED|DEFENDANT|"
        "JUDGMENT of Ms. Justice Elm delivered on the 4th day of March, 2021|1. In my view the claim succeeds. …|2. …",
        "Mary Alder v Birch Limited [2021] IEHC 901 at {}",
        [("court", "[1]–[2]")],
    ),
    "England, with several claimants": (
        "Neutral Citation Number: [2021] EWHC 9001 (Comm)|Between :|(1) ALDER LIMITED|(2) MARY ALDER|Claimants|- and -|"
        "BIRCH PLC|Defendant|Approved Judgment|Mrs Justice Elm DBE:|1. …|2. …",
        "Alder Limited v Birch PLC [2021] EWHC 9001 (Comm) at {}",
        [("court", "[1]–[2] (Mrs Justice Elm)")],
    ),
    "India, dated at the end": (
        "IN THE SUPREME COURT OF INDIA|CIVIL APPEAL NO. 901 of 2020|MARY ALDER ...APPELLANT(S)|VERSUS|"
        "BIRCH LTD. ...RESPONDENT(S)|J U D G M E N T|A.B. ELM, J.|1. Leave granted.|2. It was decided on 13.01.2019. …|"
        "NEW DELHI;|MARCH 04, 2021.",
        "Mary Alder v Birch Ltd., Supreme Court of India, 901 of 2020, 4 March 2021, {}",
        [("court", "paras 1–2")],
    ),
    "a US circuit that lists its opinions": (
        "UNITED STATES COURT OF APPEALS|FOR THE NINTH CIRCUIT|MARY ALDER,|Plaintiff and Appellant,|v. No. 19-901|"
        "BIRCH, INC.,|Filed March 4, 2021|Dissent by Judge Yew|The panel reversed. …|ELM, Circuit Judge:|…|"
        "YEW, Circuit Judge, dissenting:|…",
        "Mary Alder v. Birch, Inc., No. 19-901 (9th Cir. Mar. 4, 2021){}",
        [("court", ""), ("separate", " (Yew, J., dissenting)")],
    ),
    "a US district court without a date": (
        "IN THE UNITED STATES DISTRICT COURT|FOR THE DISTRICT OF MAINE|MARY ALDER, )|)|Plaintiff, )|"
        "v. ) Civil Action No. 19-901|BIRCH, INC., )|MEMORANDUM OPINION|…",
        "Mary Alder v. Birch, Inc., No. 19-901 (United States District Court for the District of Maine){}",
        [("court", "")],
    ),
    "a US state, with a byline of an unknown form": (
        US_HEAD + "{¶ 1} …|{¶ 2} …|Yew, P.J., dissents and votes to reverse:|{¶ 3} …|{¶ 4} I respectfully dissent.",
        "Alder v. Birch, No. 19-901, ¶¶ {}",
        [
            ("court", "1–2 (Supreme Court of Ohio Mar. 4, 2021)"),
            ("separate", "3–4 (Supreme Court of Ohio Mar. 4, 2021) (dissenting opinion)"),
        ],
    ),
    "a heading whose second line is like a byline": (
        "HIGH COURT OF ALDERLAND|JUDGMENT|1. We agree. …|2. …|PARTLY DISSENTING OPINION OF|JUDGE YEW|1. …|2. …",
        "High Court of Alderland, paras 1–2{}",
        [("court", ""), ("separate", " (partly dissenting opinion of Judge Yew)")],
    ),
    "a British tribunal": (
        "UT Neutral citation number: [2021] UKUT 901 (IAC)|MARY ALDER|Appellant|and|BIRCH LTD|Respondent|"
        "DECISION AND REASONS|1. In my view it fails. …|2. …",
        "Mary Alder v Birch Ltd [2021] UKUT 901 (IAC) at {}",
        [("court", "[1]–[2]")],
    ),
    "a separate opinion in a file of its own": (
        "DISSENTING OPINION OF JUDGE YEW|…|Judge Yew:|1. …|2. …|3. …",
        "DISSENTING OPINION OF JUDGE YEW, {}",
        [("separate", "paras 1–3 (dissenting opinion of Judge Yew)")],
    ),
}
GERMAN_DECISIONS = {
    "the Bundesgerichtshof, which reports the court below": (
        "BUNDESGERICHTSHOF|URTEIL|III ZR 901/19|Verkündet am 4. März 2021|für Recht erkannt:|Sie wird zurückgewiesen.|"
        "Tatbestand|1 …|Entscheidungsgründe|2 Die Revision hat keinen Erfolg.|I.|"
        "3 Das Berufungsgericht hat zur Begründung ausgeführt: …|4 …|II.|5 …",
        "BGH, Urteil vom 04.03.2021 – III ZR 901/19, Rn. {}",
        [("facts", "1"), ("court", "2"), ("facts", "3–4"), ("court", "5")],
    ),
    "Austria, with labels": (
        "Gericht|OGH|Entscheidungsdatum|04.03.2021|Geschäftszahl|4Ob901/20x|Er hat zu Recht erkannt:|Sie scheitert.|"
        "Entscheidungsgründe:|[1] …|[2] …",
        "OGH, 2021-03-04, 4Ob901/20x, Rn. {}",
        [("court", "1–2")],
    ),
}


def document_of(lines, language="en", marks=None):
    return make_document("a.txt", MarkedText(lines.replace("…", FILLERS[language]).split("|"), marks or {}))


def passages(document, parts=("grounds", "opinion")):
    style = style_of(document.metadata, document.language)
    segments = [segment for segment in cut(document.text, document.blocks, 5000) if segment.part in parts]
    places = [locate(document.text, document.blocks, segment.start, segment.end) for segment in segments]
    return [(place.voice, citation(document.title, document.metadata, place, style)) for place in places]


@pytest.mark.parametrize("name", DECISIONS | GERMAN_DECISIONS)
def test_each_passage_has_its_voice_and_citation(name):
    lines, form, expected = (DECISIONS | GERMAN_DECISIONS)[name]
    document = document_of(lines, "de" if name in GERMAN_DECISIONS else "en")
    assert passages(document) == [(voice, form.format(place)) for voice, place in expected]


@pytest.mark.parametrize(
    "lines",
    [
        "The dissent|…|“I dissent,” he wrote. …",
        "Yew, J., dissenting in Oak, 901 U.S. 110, wrote:|I dissent. …",
        "2. Lord Yew|…",
        "Oak J. Then the ferry left. …",
    ],
)
def test_words_about_a_judge_or_a_dissent_open_no_opinion(lines):
    assert {voice for voice, _ in passages(document_of(f"{US_HEAD}…|{lines}"))} == {"court"}


@pytest.mark.parametrize(
    ("end", "date"),
    [("Dated: March 4, 2021", "2021-03-04"), ("Dated: March 4, 2021|Date: March 9, 2021", None)],
)
def test_the_date_beside_the_signature_counts_if_there_is_only_one(end, date):
    body = "|".join(["…"] * 70)
    assert document_of(f"HIGH COURT OF ALDERLAND|JUDGMENT|{body}|{end}").metadata.get("date") == date


def test_the_first_of_two_dates_in_a_row_is_not_the_judgments():
    document = document_of("HIGH COURT OF ALDERLAND|JUDGMENT|6 October 2020|4 March 2021|1. …")
    assert document.metadata["date"] == "2021-03-04"


def test_a_plea_on_the_site_of_the_cour_de_cassation_is_not_the_courts():
    lines = (
        "COUR DE CASSATION|AU NOM DU PEUPLE FRANÇAIS|Exposé du litige|1. …|Moyens|Enoncé du moyen|"
        "2. La société fait grief à l'arrêt. …|Motivation|Vu l'article 1218 du code civil :|3. …"
    )
    document = document_of(lines, marks={line: Mark(level=3) for line in (2, 4, 7)})
    found = [(block.voice, block.number) for block in document.blocks[6:] if not block.level]
    assert found == [("parties", "2"), ("court", ""), ("court", "3")]


def test_a_paragraph_between_two_omissions_keeps_its_number():
    numbers = [1, 2, 3, 9, 17, 18, 19]
    document = document_of("HIGH COURT OF ALDERLAND|JUDGMENT|" + "|".join(f"{number}. …" for number in numbers))
    assert [block.number for block in document.blocks[2:]] == list(map(str, numbers))


def test_a_clause_keeps_its_number_whatever_its_first_word():
    clauses = (
        "1. Fees. …|2. eFerry shall pay. …|4 3. LIABILITY …|4. Term. …|4.1 (a) if it ends, …|4.2 Notice. …|5. Law. …"
    )
    document = document_of(f"BERTH AGREEMENT|This Agreement is made by and between Alder Ltd and Mary Birch.|{clauses}")
    assert [block.number for block in document.blocks[2:]] == ["1", "2", "3", "4", "4.1", "4.2", "5"]
    assert passages(document, ("clause",))[-1] == ("", "Berth Agreement (Alder Ltd), cl. 5")


def test_a_long_row_of_roles_is_read():
    """Two languages have the word "appellant", and trying both at each place would never end."""
    assert document_of("HIGH COURT OF ALDERLAND|BETWEEN|" + "Appellant " * 60 + "x|and|Birch|JUDGMENT|1. …").title


def test_provisions_without_a_number_are_not_cited_by_the_last_paragraph_of_the_facts():
    lines = "HIGH COURT OF ALDERLAND|JUDGMENT|THE FACTS|1. …|2. …|II. RELEVANT DOMESTIC LAW|“…”|THE LAW|3. …"
    voice, cited = passages(document_of(lines))[1]
    assert (voice, cited) == ("law", "High Court of Alderland, under “II. RELEVANT DOMESTIC LAW”")


def test_the_judges_of_an_opinion_may_stand_in_the_line_below_their_title():
    lines = "HIGH COURT OF ALDERLAND|JUDGMENT|1. …|JOINT DISSENTING OPINION OF JUDGES|ELM AND ASH|…"
    assert document_of(lines).blocks[-1].speaker == "joint dissenting opinion of Judges Elm and Ash"


def test_a_british_contract_lists_its_parties_under_a_heading():
    lines = "SUPPLY AGREEMENT|This Agreement is dated 4 March 2021|PARTIES|(1) Alder Limited|(2) Birch plc|1. …"
    assert document_of(lines).metadata["parties"] == "Alder Limited|Birch plc"


def test_a_heading_with_a_dash_does_not_belong_to_the_paragraph_above_it():
    lines = "In Case C-901/19,|Judgment|The appeal|The first plea|1 …|– Findings of the Court|2 …"
    marks = {1: Mark("grounds", level=1), 2: Mark(level=2), 3: Mark(level=3), 4: Mark(number="1"), 6: Mark(number="2")}
    document = document_of(lines, marks=marks)
    assert locate(document.text, document.blocks, document.blocks[5].start, len(document.text)).numbers == "2"
