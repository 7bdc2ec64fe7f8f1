from types import SimpleNamespace

import pytest

from engine.browsing.short_titles import short_names, short_title

LONG = "Alder Harbour and Lighthouse Company v Birch Ferries International"


def case(title, number=""):
    return SimpleNamespace(title=title, file="a.txt", metadata={"number": number})


@pytest.mark.parametrize(
    ("title", "number", "short"),
    [
        ("Alder v Birch (C-901/19)", "C-901/19", "Alder v Birch (C-901/19)"),
        (f"{LONG} (C-901/19 P)", "C-901/19 P", "Alder Harbour and Lighthouse… (C-901/19 P)"),
        (f"{LONG} (C-901/19, C-902/19 and C-903/19)", "", "Alder Harbour and Lighthouse Company…"),
        (
            "OVG Berlin-Brandenburg, Urteil vom 04.03.2021 – 12 B 901.19",
            "12 B 901.19",
            "OVG Berlin-Brandenburg… 12 B 901.19",
        ),
        ("Alder Harbour Company v Birch, Case No 12 B 901.19 of 2021", "", "Alder Harbour Company v Birch…"),
    ],
)
def test_a_number_stays_whole_or_goes(title, number, short):
    assert short_title(case(title, number), 44) == short


def test_a_case_is_called_by_its_first_party_or_else_by_its_number():
    cases = [
        case("Cass. 2e civ., 4 mars 2021, n° 19-90.001", "19-90.001"),
        case("Alder v Birch (C-901/19)"),
        case("Elm v Birch Ferries International"),
        case("Commission v Kingdom of Alderland"),
        case("Commission v Republic of Birchland"),
    ]
    names = ["19-90.001", "Alder v Birch", "Elm…", "Commission v Kingdom of…", "Commission v Republic…"]
    assert short_names(cases, 24) == names
