"""An import takes all that it can, and says what it left out."""

import io

import openpyxl
import pytest

from engine.errors import LexmapError
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.editor import OntologyEditor
from engine.ontology.files import read_ontology, read_ontology_file, write_ontology
from engine.ontology.tables import parse_clipboard

PAY = Concept("Pay", ("wage", "Lohn"), ("Labour",), 2)
SKOS = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix lexmap: <urn:lexmap:terms#> .
<a> skos:prefLabel "Pay"@en, "Lohn"@de ; skos:broader <b> ; lexmap:weight 1 .
<b> skos:prefLabel "Labour"@en ; skos:broader <a> ."""


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def pasted(text):
    editor = OntologyEditor({})
    editor.paste(parse_clipboard(text), "concept")
    return tuple(editor.rows.values()), editor.left_out


@pytest.mark.parametrize(
    "headers",
    [
        "Concept\tAlternative terms\tSynonyms (DE)\tParent concept\tWeight (0-10)",
        "Term\tSynonym 1\tSynonym 2\tBroader term\tWeighting",
        "NAME\taltLabel\tUsed for\tparent\tweights",
    ],
)
def test_files_and_pasted_rows_know_the_same_headers(headers):
    text = f"{headers}\tNotes\tEmpty\nPay\twage\tLohn\tLabour\t2\tsee file\t\nLabour\nTotal\t\t\t\t3\n"
    file = read_ontology_file("o.tsv", text.encode())
    assert (file.ontology.concepts, file.left_out) == pasted(text)
    pay, labour = file.ontology.concepts
    assert (set(pay.synonyms), pay.broader, pay.weight, labour) == ({"wage", "Lohn"}, ("Labour",), 2, Concept("Labour"))
    assert file.left_out == ["the column “Notes”", "the sums in row 4 (“Total”)"]


def test_a_weight_in_per_cent_is_not_taken_for_a_multiplier():
    file = read_ontology_file("o.csv", b"concept,Weight (%)\nPay,150")
    assert (file.ontology.concepts, file.left_out) == ((Concept("Pay"),), ["the column “Weight (%)”"])


def test_pasted_cells_beyond_the_columns_and_a_lone_header_are_named():
    assert pasted("Pay\t\t\t2\t\tmine") == ((Concept("Pay", weight=2),), ["the column “column 6”"])
    assert pasted("Name\nPay") == ((Concept("Pay"),), ["the header in row 1 (“Name”)"])
    assert pasted("Name") == ((Concept("Name"),), [])


def test_every_sheet_of_concepts_is_read_and_the_others_are_named():
    data = workbook(
        Authors=[["Name"], ["Ann"]],
        Labour=[["concept", "synonyms"], ["Pay", "wage"]],
        Tax=[["Concept"], ["VAT"]],
        Help=[["Fill in one row for each."]],
    )
    file = read_ontology_file("o.xlsx", data)
    assert [concept.name for concept in file.ontology.concepts] == ["Pay", "VAT"]
    assert file.left_out == ["the sheet “Authors”", "the sheet “Help”"]
    with pytest.raises(LexmapError, match="row 2 of the sheet “B”"):
        read_ontology("o.xlsx", workbook(A=[["concept"], ["Pay"]], B=[["concept", "weight"], ["Tax", "much"]]))


@pytest.mark.parametrize(
    ("name", "text", "weight"),
    [("o.csv", "concept,weight\npay,1", 1), ("o.txt", "Pay 1", 1), ("o.ttl", SKOS, 1), ("o.csv", "concept\nPay", 2)],
)
def test_a_stated_weight_of_one_counts_and_an_empty_one_does_not(name, text, weight):
    editor, file = OntologyEditor({1: PAY}), read_ontology_file(name, text.encode())
    editor.absorb(file.ontology, file.weighted)
    assert editor.rows[1].weight == weight


def test_skos_names_the_languages_and_links_that_it_drops():
    assert read_ontology_file("o.ttl", SKOS.encode(), ["en"]).left_out == [
        "the link from “Labour” up to “Pay”, which closes a circle",
        "the synonyms in languages that the collection does not have (de)",
    ]


@pytest.mark.parametrize("format", ["csv", "xlsx", "ttl"])
def test_an_export_comes_back_with_its_faulty_rows_and_a_concept_called_total(format):
    ontology = Ontology((Concept("Pay", rule="Nowhere AND ("), Concept("Tax", weight=5000), Concept("Total", weight=2)))
    data = write_ontology(ontology, format)
    assert read_ontology_file(f"o.{format}", data).ontology == ontology
    with pytest.raises(LexmapError, match="1 more to mend"):
        read_ontology(f"o.{format}", data)
