import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.formats.encoding import decode, decode_markup

LONG = pytest.param("x" * 300_000 + "ü", id="long")
NAMES = "party;seat\nPeña;Liège\nMüller;São Paulo\nSøren;Besançon\nGuðrún;Città\nSociété;Mâcon"
POLISH = "Sąd Najwyższy oddalił skargę, ponieważ świadczenie zostało już spełnione."
CZECH = "Nejvyšší soud zamítl stížnost, protože škoda již byla uhrazena před řízením."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["é", "§ 5", "città", "Maßnahme;1,5", "the Court’s “view” – 5 €", "nº 5;3 m³;½ µg", NAMES, LONG]
)
def test_unicode_and_short_western_texts(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Sąd Najwyższy", "cp1250"),
        (POLISH, "cp1250"),
        (POLISH, "iso8859_2"),
        (CZECH, "cp1250"),
        (CZECH, "iso8859_2"),
        ("Верховният съд отхвърли жалбата.", "cp1251"),
        ("Το Δικαστήριο απέρριψε την προσφυγή.", "cp1253"),
        ("Der Kläger hält die Kündigung für unzulässig, weil größere Verstöße fehlen.", "mac_roman"),
        ("La société a été condamnée à payer les intérêts dès le prononcé.", "mac_roman"),
    ],
)
def test_code_pages(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_stray_byte_costs_only_itself():
    assert decode("Kläger ".encode() + b"\xa7 5") == "Kläger § 5"
    assert decode("Kläger ä".encode()[:-1]).startswith("Kläger ")


def test_the_bytes_overrule_a_stale_or_impossible_declaration():
    page = '<?xml version="1.0" encoding="{}"?><p>société</p>'
    assert decode_markup(page.format("iso-8859-1").encode()) == page.format("iso-8859-1")
    for declared in ("utf-8", "utf-16", "cp037", "hex", "idna", "no-such"):
        assert decode_markup(page.format(declared).encode("cp1252")) == page.format(declared)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.binary(max_size=40))
def test_any_bytes_give_text_that_can_be_stored(data):
    text = decode(data)
    assert text.encode().decode() == text
