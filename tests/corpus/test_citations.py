import os
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.citations import measure
from engine.corpus.jurisdictions.eu.celex import celex_of, find_celex
from engine.corpus.jurisdictions.eu.citations import find_numbers
from engine.corpus.jurisdictions.table import url
from engine.errors import LexmapError

CITED = {
    "Case C-274/96 Bickel": "61996CJ0274",
    "(C‑131/12 P, T–201/04 and F-1/05)": "62012CJ0131 62004TJ0201 62005FJ0001",
    "Case 267/81": "61981CJ0267",
    "Case T 201/04": "62004TJ0201",
    "Joined Cases 56 and 58/64": "61964CJ0056 61964CJ0058",
    "Joined Cases C-6 and C-9/90": "61990CJ0006 61990CJ0009",
    "Joined Cases C-10/97 to C-22/97": "61997CJ0010 61997CJ0022",
    "Cases 205/82 to 215/82": "61982CJ0205 61982CJ0215",
    "van Gend & Loos, 26/62, EU:C:1963:1": "61962CJ0026",
    "order of 1 May 2011, A, C‑32/10, and judgment of 2 May 2012, B, C‑1/11": "62010CO0032 62011CJ0001",
    "By order of 1 May 2011 it stayed the case. See Case C-1/09": "62009CJ0001",
    "Opinion of Advocate General X in Case C-1/09": "62009CC0001",
    "Opinion 2/13": "62013CV0002",
    "verbundene Rechtssachen 6/69 und 11/69": "61969CJ0006 61969CJ0011",
    "affaires jointes 6/69 et 11/69": "61969CJ0006 61969CJ0011",
    "COUNCIL DIRECTIVE 77/388/EEC": "31977L0388",
    "Directive [2006/112]": "32006L0112",
    "Directives 85/611/EEC, 93/6/EEC and Directive (EU) 2016/680": "31985L0611 31993L0006 32016L0680",
    "Regulations (EEC) No 1408/71 and (EU) 2016/679": "31971R1408 32016R0679",
    "Regulation (EC) No 2016/2006": "32006R2016",
    "Regulation (EU) 2015/2003": "32015R2003",
    "Regulation No 2016/679": "32016R0679",
    "Regulation 2081/92": "31992R2081",
    "Regulation (EU, Euratom) No 966/2012": "32012R0966",
    "Decision 2010/87/EU": "32010D0087",
    "Decision No 1600/2002/EC": "32002D1600",
    "Decision No 3632/93/ECSC": "31993S3632",
    "Framework Decision 2002/584/JHA": "32002F0584",
    "der Durchführungsverordnung (EU) Nr. 282/2011 und der Richtlinie 95/46/EG": "32011R0282 31995L0046",
    "Rahmenbeschlusses 2002/584/JI": "32002F0584",
    "le règlement d’exécution (UE) n° 282/2011 et la décision-cadre 2002/584/JAI": "32011R0282 32002F0584",
    "regolamento (CE) n. 44/2001": "32001R0044",
    "Regolamento (UE) n. 679/2016": "32016R0679",
    "Regulation (EU) 2019/97 and Regulation 2019/97": "32019R0097 31997R2019",
    "Regulation 2027/1997 and Regulation No 2027/1997": "31997R2027",
    "Regulation 2027/97 and Regulation 2026/97": "31997R2027 31997R2026",
    "Decision 1982/2006/EC and Decision 70/2008/EC": "32006D1982 32008D0070",
    "Decision 2006/1982/EC and Decision 93/731/EC": "32006D1982 31993D0731",
    "Case T-184/01 R and C-481/01 P(R)": "62001TO0184 62001CO0481",
    "Case C-901/19 R v Minister": "62019CJ0901",
    "the Ferry Regulations 2012/2560": "",
    "OJ L 281/31, OJ C 274/96, on 24/11/1998, Legislativo 1/1994, Decision No 1/80, Case R 1519/2012-4, 1/2 of it": "",
}


@pytest.mark.parametrize(("text", "numbers"), CITED.items())
def test_citations(text, numbers):
    assert [citation.target[6:] for citation in find_numbers(f"As held in {text}, it applies.")] == numbers.split()


def test_a_citation_knows_its_place_kind_and_usual_name():
    text = "Die Verordnung (EWG) Nr. 1408/71, die Richtlinie 95/46/EG und C‑274/96"
    assert [(text[c.start : c.end], c.kind, c.name) for c in find_numbers(text)] == [
        ("Verordnung (EWG) Nr. 1408/71", "legislation", "Regulation (EEC) No 1408/71"),
        ("Richtlinie 95/46/EG", "legislation", "Directive 95/46/EC"),
        ("C‑274/96", "case", "C-274/96"),
    ]


PIECES = ["Case ", "Regulation ", "Decision ", "Opinion ", "No ", "(EC) ", "C-", "T ", "/", "/EC", " and ", ", ", "\n"]
PIECES += ["0", "1", "96", "2016", "1/96", "95/46", "٣", "İ"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=14).map("".join))
def test_any_text_gives_ordered_citations_with_proper_numbers(text):
    found = find_numbers(text)
    assert all(0 <= c.start < c.end <= len(text) and f"celex:{find_celex(c.target)}" == c.target for c in found)
    assert all(a.end <= b.start for a, b in pairwise(found))


@pytest.mark.parametrize(
    ("citation", "celex"),
    [
        ("696J0274", "61996CJ0274"),
        ("61996j0274", "61996CJ0274"),
        ("395L0046", "31995L0046"),
        (" c-274/96 ", "61996CJ0274"),
        ("267/81", "61981CJ0267"),
        ("directive 95/46", "31995L0046"),
        ("CELEX:12012E101", "12012E101"),
        ("02016R0679-20160504", "02016R0679-20160504"),
        ("https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX%3A32016R0679R%2802%29", "32016R0679R(02)"),
    ],
)
def test_celex_of(citation, celex):
    assert celex_of(citation) == celex


@pytest.mark.parametrize("citation", ["", "Bosman", "95/46/EC x/y", "C-274"])
def test_what_is_no_citation_is_refused(citation):
    with pytest.raises(LexmapError, match="Write it like"):
        celex_of(citation)


def test_celex_in_a_file_name():
    assert find_celex("1996/CELEX_61996CJ0274_EN_TXT.pdf") == "61996CJ0274"
    assert find_celex("ECLI_EU_C_2017_1000.xml") == find_celex("scan20240101A1234.pdf") == ""


def test_eurlex_url():
    assert url("celex:31995L0046", "de") == "https://eur-lex.europa.eu/legal-content/DE/TXT/?uri=CELEX:31995L0046"
    assert "/EN/" in url("celex:31995L0046", "")


@pytest.mark.skipif("LEXMAP_DATA" not in os.environ, reason="needs the cjeu-2017 set")
def test_precision_and_recall_on_real_judgments():
    result = measure(Path(os.environ["LEXMAP_DATA"]))
    assert min(result["precision"], result["recall"]) >= 0.95
