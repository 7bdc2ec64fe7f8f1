"""Ontologies that LibreOffice Calc has saved. `saved/ontology.fods` is their model-written source.

To make them again: soffice --headless --convert-to xlsx ontology.fods, and likewise with csv, ods and xls.
"""

from pathlib import Path

import pytest

from engine.errors import LexmapError
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.files import read_ontology_file

SAVED = Path(__file__).with_name("saved")
EXPECTED = Ontology(
    (
        Concept("Social policy"),
        Concept("Equal treatment", ("non-discrimination", "égalité de traitement"), ("Social policy",), 1.5),
        Concept("Pay", ("wage", "salary"), ("Social policy",), 3),
        Concept("Equal pay", (), ("Equal treatment",), 2.5, "Equal treatment AND Pay"),
        Concept("2004", weight=0),
    ),
    {"costs": 0.2},
)


@pytest.mark.parametrize("name", ["ontology.xlsx", "ontology.csv"])
def test_formulas_percentages_line_breaks_and_a_title_row_are_read(name):
    file = read_ontology_file(name, (SAVED / name).read_bytes())
    assert (file.checked(), file.left_out) == (EXPECTED, ["the column “Notes”"])


@pytest.mark.parametrize("name", ["ontology.ods", "ontology.xls"])
def test_other_formats_say_what_to_save_instead(name):
    with pytest.raises(LexmapError, match=r"(?i)xlsx"):
        read_ontology_file(name, (SAVED / name).read_bytes())
