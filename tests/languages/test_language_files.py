"""The contract that every file in engine/languages/data keeps."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields, is_dataclass
from operator import attrgetter
from pathlib import Path

import pytest

from engine.corpus.document import PARTS
from engine.corpus.jurisdictions.eu.act_numbers import ACT_LETTERS
from engine.errors import LexmapError
from engine.languages.detection import evident_language
from engine.languages.language import DATA, either, gather_by_meaning, languages, load_language
from engine.languages.schema import Language, Patterns

CODES = sorted(path.stem for path in DATA.glob("*.toml"))
MEANINGS = {
    "judgments.headings": PARTS,
    "acts.divisions": ["part", "title", "chapter", "section"],
    "dates.months": [str(month) for month in range(1, 13)],
    "citations.acts": ACT_LETTERS,
    "citations.treaties": ["EC", "EEC", "EU", "Euratom", "ECSC", "JHA", "CFSP"],
    "tables.columns": ["text", "title", "date", "year", "type", "court"],
}
LOWER_CASE = """stop determiners particles acronyms endings ordinals abbreviations coordinators judgments.headings
    acts.divisions acts.division_numbers titles.types titles.decisions titles.formulas titles.act_lower_case
    titles.lower_case contracts.bare
    citations.order citations.advocate_general tables.columns tables.totals"""


def keys(kind=Language, prefix=""):
    for field in fields(kind):
        if is_dataclass(field.type):
            yield from keys(field.type, f"{field.name}.")
        else:
            yield prefix + field.name, field.type


def items(code, key):
    value = attrgetter(key)(languages()[code])
    return [item for group in value.values() for item in group] if isinstance(value, dict) else list(value)


@pytest.mark.parametrize("code", CODES)
class TestEveryFile:
    def test_it_has_an_alphabet_that_spells_its_stop_words(self, code):
        language = languages()[code]
        assert re.fullmatch("[a-z]{2}", code)
        spelt = [word for word in language.stop if re.fullmatch(either(list(language.alphabet)) + "+", word)]
        assert len(spelt) >= max(25, 0.9 * len(language.stop))

    def test_its_stop_words_tell_it_from_all_others(self, code):
        assert evident_language(" ".join(sorted(languages()[code].stop))) == code

    def test_its_patterns_compile_capture_nothing_and_need_some_text(self, code):
        patterned = [key for key, kind in keys() if kind in (Patterns, dict[str, Patterns])]
        for pattern in (pattern for key in patterned for pattern in items(code, key)):
            compiled = re.compile(either([pattern]))
            assert not compiled.groups and not compiled.match(""), pattern

    def test_its_tables_have_known_meanings(self, code):
        for key, allowed in MEANINGS.items():
            assert set(attrgetter(key)(languages()[code])) <= set(allowed), key

    def test_what_is_compared_with_lower_case_text_is_in_lower_case(self, code):
        assert [item for key in LOWER_CASE.split() for item in items(code, key) if item != item.lower()] == []

    def test_its_conjunctions_are_links(self, code):
        assert languages()[code].conjunctions <= languages()[code].links


@pytest.mark.parametrize("key", [*MEANINGS, "titles.types", "titles.decisions"])
def test_no_phrase_has_two_meanings(key):
    phrases = [phrase for group in gather_by_meaning(key).values() for phrase in group]
    assert len(phrases) == len(set(phrases))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[acts]\nanex = "X"', 'xx.toml: there is no key "acts.anex"'),
        ('stop = ["a"]', '"stop" must be one string of words'),
        ('[judgments]\nheadings.costs = "x"', '"judgments.headings.costs" must be a list of strings'),
        ("stop = ", "xx.toml: Invalid value"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, content, message):
    (tmp_path / "xx.toml").write_text(content)
    with pytest.raises(LexmapError, match=message):
        load_language(tmp_path / "xx.toml")


INVENTED = """
alphabet = ['[a-z]']
stop = "zub zab zib zob zeb zuk zak zik"
dates.months.5 = "floremo"
acts.article = "Klauzo"
titles.act = ['Regulo']
titles.types.regulation = ["regulo"]
citations.acts.Directive = ['direkto']
tables.columns.title = ["nomo"]
"""
READ = """
import json
from engine.corpus.reading import read
text = "Regulo zub 4 floremo 2021\\nKlauzo 1\\nZab zib zob direkto 95/46.\\nKlauzo 2\\nZeb zuk zak zik pramo."
(found,), _ = read("a.jsonl", (json.dumps({"nomo": "Pramoj", "text": text}).encode(),))
numbers = [block.number for block in found.blocks]
print(json.dumps([found.language, found.title, found.metadata, numbers, found.citations[0].name]))
"""


def test_one_new_file_adds_a_language_that_no_library_knows(tmp_path):
    shutil.copytree(Path(DATA).parents[1], tmp_path / "engine", ignore=shutil.ignore_patterns("*.pyc", "*.npz"))
    (tmp_path / "engine/languages/data/qq.toml").write_text(INVENTED)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", READ], cwd=tmp_path, env=environment)
    metadata = {"year": "2021", "type": "regulation", "date": "2021-05-04"}
    assert json.loads(output) == ["qq", "Pramoj", metadata, ["", "1", "1", "2", "2"], "Directive 95/46"]
