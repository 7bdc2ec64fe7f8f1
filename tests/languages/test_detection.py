import pytest

from engine.languages import detection
from engine.languages.detection import detect_language
from engine.languages.language import languages

ENGLISH = "The court held that the tax was not due, and it dismissed the appeal because there had been no sale. "
FRENCH = "La société a soutenu que les droits ne sont pas dus, puisque cette vente avait eu lieu dans un autre pays. "


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("THE COURT HELD THAT THE TAX WAS NOT DUE", "en"),
        ("Die Kündigung ist nicht wirksam, weil sie ohne Grund erfolgte.", "de"),
        ("La società ha sostenuto che i dazi non sono dovuti per le merci.", "it"),
        ("Το Δικαστήριο έκρινε ότι η προσφυγή δεν είναι παραδεκτή.", "el"),
        ("Trybunał orzekł, że skarga nie jest dopuszczalna oraz że należy ją oddalić.", "pl"),
        (FRENCH, "fr"),
        ("value added tax", "en"),
        ("liberté d’établissement", "fr"),
        ("Bananas", ""),
        ("12 34", ""),
        ("", ""),
    ],
)
def test_language(text, language):
    assert detect_language(text) == language


def test_a_language_without_a_file_is_not_taken_for_its_neighbour():
    assert detect_language("Суд вирішив, що податок не підлягає сплаті, і відхилив скаргу на це рішення.") == ""


def test_ordinary_prose_does_not_load_the_classifier(monkeypatch):
    monkeypatch.delattr(detection, "_classifier")
    assert [detect_language(text) for text in (ENGLISH, ENGLISH.upper(), FRENCH)] == ["en", "en", "fr"]


def test_a_text_in_two_languages_has_the_first():
    assert detect_language(ENGLISH * 30 + FRENCH * 30) == "en"
    assert detect_language(FRENCH * 30 + ENGLISH * 30) == "fr"


def test_a_short_english_text_and_one_that_is_mostly_tables_do_not_load_it_either(monkeypatch):
    monkeypatch.delattr(detection, "_classifier")
    prose = " ".join(sorted(languages()["fr"].stop))
    assert detect_language("The tax on the sale of this ferry should not have been due.") == "en"
    assert detect_language(prose + " 12 34 |" * 9000) == "fr"
