import pytest

from engine.vectors.wording import wording_of

USUAL = {word: word for word in ("central", "bank", "european")}


@pytest.mark.parametrize(
    ("term", "language", "flags"),
    [
        ("Confrontation Clause", "en", {"is_named_law"}),
        ("Fourth Amendment", "en", {"is_named_law"}),
        ("European Central Bank", "en", {"is_generic"}),
        ("central bank", "en", set()),
        ("national court", "en", {"is_generic"}),
        ("agency agreement", "en", set()),
        ("principle of proportionality", "en", {"opens_doctrine"}),
        ("services at issue", "en", {"trails_off"}),
        ("Anspruch auf Auskunft", "de", {"opens_doctrine"}),
        ("Anspruch des Klägers", "de", {"trails_off"}),
        ("Bundesamt für Migration", "de", {"is_generic"}),
    ],
)
def test_what_a_term_is_made_of(term, language, flags):
    wording = wording_of([(term, language)], USUAL, set())
    asked = ("is_generic", "is_named_law", "opens_doctrine", "trails_off")
    assert {name for name in asked if getattr(wording, name)[0]} == flags
