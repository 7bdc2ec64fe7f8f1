"""Every official language of the EU has its dates and its headings. The texts around the set phrases are invented."""

import datetime

import pytest
from babel.dates import format_date

from engine.corpus.reading import read
from engine.formats.dates import iso_date, written_date
from engine.languages.language import languages

STEMMED = ["cs", "da", "de", "el", "en", "es", "et", "fi", "fr", "ga", "hu", "it", "lt", "nl", "pl", "pt", "ro", "sv"]
OFFICIAL = [*STEMMED, "bg", "hr", "lv", "mt", "sk", "sl"]
FILLER = "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore."


def places(lines):
    (document,), _ = read("a.txt", ("\n".join(lines).encode(),))
    return list(dict.fromkeys((block.part, block.number) for block in document.blocks))


@pytest.mark.parametrize("code", OFFICIAL)
def test_a_date_is_read_in_every_month(code):
    for day in (datetime.date(2020, month, 16) for month in range(1, 13)):
        assert written_date(f"Alder, {format_date(day, 'long', code)} (Birch)", code) == day.isoformat()


@pytest.mark.parametrize(
    ("text", "code"),
    [("2020. gada 16. jūlijā", "lv"), ("16 päivänä heinäkuuta 2020", "fi"), ("της 16ης Ιουλίου 2020", "el")],
)
def test_a_date_is_read_as_the_court_writes_it(text, code):
    assert written_date(text, code) == "2020-07-16"


@pytest.mark.parametrize(("cell", "date"), [("16 mei 2020", "2020-05-16"), ("16 Meán Fómhair 2020", "2020-09-16")])
def test_a_cell_needs_no_language(cell, date):
    assert iso_date(cell) == date


@pytest.mark.parametrize("code", OFFICIAL)
def test_it_has_the_headings_of_an_act(code):
    acts = languages()[code].acts
    assert acts.article and acts.annex and acts.divisions.keys() >= {"chapter", "section"}


@pytest.mark.parametrize("code", STEMMED)
def test_it_has_the_words_that_open_a_ruling(code):
    assert languages()[code].judgments.ruling_opening


@pytest.mark.parametrize(
    "headings",
    [
        ("CAPÍTULO I", "Artigo 1.º", "Artigo 2.º", "Artigo 2a", "ANEXO II"),
        ("ΚΕΦΑΛΑΙΟ I", "Άρθρο 1", "Άρθρο 2", "Άρθρο 2a", "ΠΑΡΑΡΤΗΜΑ II"),
        ("I LUKU", "1 artikla", "2 artikla", "2 a artikla", "LIITE II"),
        ("I. FEJEZET", "1. cikk", "2. cikk", "2a. cikk", "II. MELLÉKLET"),
        ("I SKYRIUS", "1 straipsnis", "2 straipsnis", "2a straipsnis", "II PRIEDAS"),
        ("I NODAĻA", "1. pants", "2. pants", "2.a pants", "II PIELIKUMS"),
        ("I PEATÜKK", "Artikkel 1", "Artikkel 2", "Artikkel 2a", "II LISA"),
    ],
)
def test_an_act_is_divided_whichever_side_its_numbers_stand(headings):
    chapter, *others = headings
    found = places(["Alder", FILLER, chapter, *(line for heading in others for line in (heading, FILLER))])
    numbers = [(part, number.replace(".", "")) for part, number in found[-5:]]
    assert numbers == [("article", ""), ("article", "1"), ("article", "2"), ("article", "2a"), ("annex", "II")]


@pytest.mark.parametrize(
    "phrases",
    [
        ("W sprawie", "przeciwko", "wydaje następujący", "Wyrok", "Z powyższych względów Trybunał orzeka:"),
        ("I mål", "mot", "följande", "Dom", "Mot denna bakgrund beslutar domstolen följande:"),
        (
            "Kohtuasjas",
            "versus",
            "on teinud järgmise",
            "otsuse",
            "Esitatud põhjendustest lähtudes Euroopa Kohus otsustab:",
        ),
    ],
)
def test_a_judgment_in_plain_text_has_its_parts(phrases):
    opening, versus, *formula, ruling = phrases
    head = ["Alder", f"{opening} C-1/20,", "Alder Ltd", versus, "Birch Ltd,", *formula]
    found = places([*head, f"1 {FILLER}", f"2 {FILLER}", f"3 {FILLER}", ruling, FILLER])
    assert {("parties", ""), ("grounds", "2"), ("operative", "")} <= set(found)
