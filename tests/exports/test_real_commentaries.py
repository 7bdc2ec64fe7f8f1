"""Every quotation of a real commentary stands word for word at its pinpoint. Skipped without LEXMAP_DATA.

The paragraphs are read here from the source files, and the quotations from the Word file's XML.
"""

import csv
import html
import os
import re
import unicodedata
from datetime import datetime
from pathlib import Path

import pytest
from lxml import etree

import engine
from tests.exports.word import Opened

DATA = Path(os.environ.get("LEXMAP_DATA", "missing"))
pytestmark = pytest.mark.skipif(not (DATA / "echr").is_dir(), reason="LEXMAP_DATA does not name the data sets")


def squeezed(text):
    """Without white space. Some sources escape an ampersand twice."""
    return re.sub(r"[\s\u00ad\u200b\ufeff]", "", unicodedata.normalize("NFC", html.unescape(text)))


def quotations_of(name, folder):
    run = engine.build(DATA / name / "docs", folder / name)
    quotations = Opened(engine.export(run, "docx")).quotations()
    run.workspace.close()
    return quotations


def strasbourg_paragraph(file, number):
    """The Court's paragraph of this number, up to the next one. Separate opinions count from 1 again."""
    text = re.split(r"(?m)^\s*(?:FOR THESE REASONS|Done in (?:English|French))", file.read_text("utf-8"))[0]
    found = re.findall(rf"(?ms)^\s*{number}\s?\.(.*?)(?=^\s*{number + 1}\s?\.|\Z)", text)
    return " ".join(found)


def luxembourg_paragraph(file, number):
    """The text beside this paragraph number, or for None all that follows the last numbered paragraph."""
    numbered = etree.parse(file).xpath("//p[starts-with(@id, 'point')]")
    if number is None:
        return "".join(numbered[-1].xpath("ancestor::tr[1]/following::text()"))
    return "".join(
        one.xpath("string(ancestor::tr[1])") for one in numbered if (one.text or "").strip(". \n") == str(number)
    )


def test_strasbourg_is_quoted_word_for_word(tmp_path):
    with (DATA / "echr" / "truth.csv").open(encoding="utf-8") as table:
        truth = list(csv.DictReader(table))
    quotations, wrong = quotations_of("echr", tmp_path), []
    for words, source in quotations:
        number, paragraph, day = re.fullmatch(r".+, no\. (\d+/\d+), § (\d+), (\d+ \w+ \d{4})", source).groups()
        date = f"{datetime.strptime(day, '%d %B %Y'):%Y-%m-%d}"
        files = [
            DATA / "echr" / "docs" / row["file"] for row in truth if number in row["number"] and row["date"] == date
        ]
        if not any(squeezed(words) in squeezed(strasbourg_paragraph(file, int(paragraph))) for file in files):
            wrong.append((source, words))
    assert len(quotations) > 100
    assert wrong == []


def test_luxembourg_is_quoted_word_for_word(tmp_path):
    quotations, wrong = quotations_of("cjeu-2017", tmp_path), []
    for words, source in quotations:
        ecli, paragraph = re.fullmatch(r".+, (ECLI:[\w:]+), (?:para (\d+)|operative part)", source).groups()
        file = DATA / "cjeu-2017" / "docs" / f"{ecli.replace(':', '_')}.xml"
        if squeezed(words) not in squeezed(luxembourg_paragraph(file, paragraph and int(paragraph))):
            wrong.append((source, words))
    assert len(quotations) > 300
    assert wrong == []
