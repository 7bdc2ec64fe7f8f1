"""The contract of every jurisdiction, and the finder of citations whose forms are data."""

from pathlib import Path

import pytest

from engine.corpus.citing.forms import load_forms
from engine.corpus.citing.text import CitingText
from engine.corpus.document import PARALLEL
from engine.corpus.jurisdictions import table
from engine.corpus.jurisdictions.table import JURISDICTIONS, find_citations, identifiers, url
from engine.corpus.reading import read
from engine.corpus.structure.marked_text import MarkedText

FORMS = [form for path in sorted(Path(table.__file__).parent.glob("*/forms.toml")) for form in load_forms(path).forms]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_every_form_finds_its_examples(form):
    assert form.kind in ("case", "legislation")
    assert any(form.examples.values())
    for text, target in form.examples.items():
        assert [citation.target for citation in find_citations(text)] == ([target] if target else [])


@pytest.mark.parametrize("name", JURISDICTIONS)
def test_every_jurisdiction_leaves_alone_what_is_not_its_own(name):
    jurisdiction, marked = JURISDICTIONS[name], MarkedText(["A note", "The ferry is late."])
    assert not jurisdiction.mark_parts(marked)
    assert marked == MarkedText(["A note", "The ferry is late."])
    assert not [found for finder in jurisdiction.finders for found in finder(CitingText("The ferry is late."))]
    assert not jurisdiction.identifiers({"title": "A note"})
    assert not jurisdiction.url("other:1", "en")


@pytest.mark.parametrize(
    ("text", "is_parallel"),
    [
        ("Alder, C‑901/19, EU:C:2021:7", True),
        ("Alder (C‑901/19 P , not published, ‘the Alder judgment’, ECLI:EU:C:2021:7)", True),
        ("Case C-901/19 Alder v Birch Ltd EU:C:2021:7", True),
        ("Opinion 9/19 (Ferry Treaty) of 4 March 2021 (EU:C:2021:7)", True),
        ("Alder, C‑901/19, and Birch, EU:C:2021:7", False),
        ("Alder, C‑901/19, paragraph 4; EU:C:2021:7", False),
        ("Case C‑901/19, followed in ECLI:NL:HR:2021:7", False),
        ("Directive 95/46, EU:C:2021:7", False),
        ("EU:C:2021:6, EU:C:2021:7", False),
    ],
)
def test_an_ecli_beside_a_case_number_is_the_same_case(text, is_parallel):
    _, second = find_citations(text)
    assert second.kind == (PARALLEL if is_parallel else "case")


@pytest.mark.parametrize(
    ("head", "key"),
    [
        ("JUDGMENT OF THE COURT (First Chamber)|In Case C-901/19,", "eu"),
        ("(Application no. 99001/19)|The European Court of Human Rights (First Section), sitting", "echr"),
        ("SUPREME COURT OF THE UNITED STATES|No. 19–901", "us"),
        ("Neutral Citation Number: [2031] EWCA Civ 7", "uk"),
        ("VERWALTUNGSGERICHT ERLENSTADT|Az.: 2 K 901/19|Urteil des Gerichtshofs C-901/19", "germany"),
        ("ARRÊT DE LA COUR DE CASSATION|Cour de cassation|Pourvoi n° K 19-90.001", "france"),
        ("Bundesverwaltungsgericht|Abteilung I|A-9001/2019", ""),
        ("Cour de cassation|Chapitre 3", ""),
    ],
)
def test_a_decision_belongs_to_the_court_that_its_head_names_with_a_number(head, key):
    assert table.jurisdiction_of_text(head.split("|")) == key


def test_a_document_that_was_read_belongs_to_its_court():
    assert table.jurisdiction_of({"court": "Verwaltungsgericht Erlenstadt", "number": "2 K 901/19"}) == "germany"
    assert table.jurisdiction_of({"celex": "31995L0046"}) == "eu"
    assert table.jurisdiction_of({"type": "contract"}) == ""


def test_identifiers_and_their_pages():
    found = identifiers({"celex": "02016R0679-20160504", "ecli": "ecli:nl:hr:2021:7"})
    assert found == ["celex:02016R0679-20160504", "celex:32016R0679", "ecli:NL:HR:2021:7"]
    assert url(found[2]) == "https://e-justice.europa.eu/ecli/ECLI:NL:HR:2021:7"
    assert url("ecli:EU:C:2021:7", "fr").endswith("europa.eu/legal-content/FR/TXT/?uri=ecli:ECLI:EU:C:2021:7")


HARBOUR_FORMS = r"""
[[form]]
pattern = '\[(?P<year>\d{4})\] HC (?P<number>\d+)(?: at (?P<pin>\d+))?'
kind = "case"
name = "[{year}] HC {number}"
target = "harbour:{year}/{number:0>3}"
pin = "{pin}"
examples = {}
"""


def test_a_new_jurisdiction_is_its_forms_and_one_row(tmp_path, monkeypatch):
    def mark_parts(marked):
        if is_own := marked.lines[0] == "HARBOUR COURT":
            marked.mark(1, "grounds")
        return is_own

    (tmp_path / "forms.toml").write_text(HARBOUR_FORMS)
    forms = load_forms(tmp_path / "forms.toml").forms
    row = JURISDICTIONS["uk"]._replace(forms=forms, mark_parts=mark_parts)
    monkeypatch.setitem(JURISDICTIONS, "harbour", row)
    text = "HARBOUR COURT\nSee [2020]\xa0HC 7 at 12, Case C-901/19 and [2021] HC 30."
    (document,), _ = read("a.txt", (text.encode(),))
    assert document.blocks[1].part == "grounds"
    assert [citation[3:6] for citation in document.citations] == [
        ("[2020] HC 7", "harbour:2020/007", "12"),
        ("C-901/19", "celex:62019CJ0901", ""),
        ("[2021] HC 30", "harbour:2021/030", ""),
    ]
