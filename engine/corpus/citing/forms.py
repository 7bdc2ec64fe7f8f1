"""Finds citations by forms that are data. Each jurisdiction keeps its forms in its own `forms.toml`.

Each `[[form]]` in such a file has these keys:

- `pattern`: a regular expression with named groups. A space matches any one white-space character. A pattern that
  begins with plain letters is found many times faster than one that begins with `\\b` or a choice.
- `kind`: "case" or "legislation".
- `name`: how the citation is shown. It is a `str.format` template of the groups, such as "[{year}] UKSC {number}".
  `{COURT}` is the group `court` in capitals, and `{parties}` the name of a case that stands before the citation.
- `target`: a template for what is cited, as "scheme:identifier". `{number:0>4}` pads with zeros. All spellings of a
  reference must give the same target. It links to the document that has it among its `identifiers`.
- `examples`: texts with the target that each must give, or "" for none. The tests run them.

These are optional:

- `pin`: a template for the paragraph that the citation names. It is used if the group `pin` matched.
- `date`: a template for the date or year of the cited decision.
- `spellings`: a table that replaces what a group matched.
- `parallel_after`: a pattern for the text between a case citation and this one, if both cite the same case.
- `only_parallel`: true if it is a citation only in that place.
- `languages`: the languages of the texts in which it is looked for, if not all.
- `skip_in`: the jurisdictions whose own documents never use it, and so are not searched for it.
- `needs`: words that a text must hold. Looking for them first is quicker than a pattern that begins with a choice.
"""

import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from engine.corpus.citing.names import case_name_before
from engine.corpus.citing.text import CitingText, tidy, without_overlaps
from engine.corpus.document import PARALLEL, Citation
from engine.formats.dates import DATE, read_date
from engine.languages.language import either
from engine.languages.patterns import lazy_pattern

LONGEST_GAP = 150
"""The most characters between a citation and its parallel one."""


class Form(NamedTuple):
    pattern: re.Pattern[str]
    kind: str
    name: str
    target: str
    examples: dict[str, str]
    pin: str = ""
    date: str = ""
    spellings: Mapping[str, str] = {}
    parallel_after: re.Pattern[str] | None = None
    only_parallel: bool = False
    languages: Iterable[str] = ()
    needs: str = ""
    skip_in: Collection[str] = ()


class FormsFile(NamedTuple):
    forms: list[Form]
    tables: dict[str, Any]
    """The file's other tables, which hold the words of the jurisdiction's own finders."""


def load_forms(path: Path) -> FormsFile:
    tables = tomllib.loads(path.read_text("utf-8"))
    forms = []
    for keys in tables.pop("form", []):
        patterns = {key: compiled(keys[key]) for key in ("pattern", "parallel_after") if key in keys}
        forms.append(Form(**keys | patterns))
    return FormsFile(forms, tables)


def compiled(pattern: str) -> re.Pattern[str]:
    """A pattern from a `forms.toml`, in which `<date>` stands for any date."""
    return lazy_pattern(either([pattern]).replace("<date>", DATE))


def find_forms(forms: Iterable[Form], citing: CitingText, known: Iterable[Citation] = ()) -> list[Citation]:
    """The citations in these forms, in order and merged with those that are `known` from other finders."""
    form_of = {citation: form for form in forms for citation in _matches(form, citing)}
    found: list[Citation] = []
    for citation in without_overlaps([*known, *form_of]):
        form = form_of.get(citation)
        if form and found and _is_parallel(form, found[-1], citation, citing.text):
            found.append(Citation(citation.start, citation.end, PARALLEL, *citation[3:]))
        elif not (form and form.only_parallel):
            found.append(citation)
    return found


def _matches(form: Form, citing: CitingText) -> Iterator[Citation]:
    text = citing.text
    is_in_language = not form.languages or citing.may_be_in(*form.languages)
    if not is_in_language or citing.home in form.skip_in or form.needs not in text:
        return
    for match in form.pattern.finditer(text):
        groups = _Groups(match, form.spellings)
        name, target = " ".join(form.name.format_map(groups).split()), form.target.format_map(groups)
        pin = form.pin.format_map(groups) if form.pin and match["pin"] else ""
        date = read_date(form.date.format_map(groups)) if form.date else ""
        yield Citation(match.start(), match.end(), form.kind, name, target, pin, date)


class _Groups:
    """The values of a template's fields for one match."""

    def __init__(self, match: re.Match[str], spellings: Mapping[str, str]) -> None:
        self._match, self._spellings = match, spellings

    def __getitem__(self, field: str) -> str:
        if field == "parties":
            return case_name_before(self._match.string, self._match.start())
        words = self._match[field.lower()] or ""
        words = words if words.isalnum() else tidy(words).replace("’", "'")
        words = self._spellings.get(words, words)
        return words.upper() if field.isupper() else words


def _is_parallel(form: Form, before: Citation, citation: Citation, text: str) -> bool:
    is_near = before.kind != "legislation" and citation.start - before.end <= LONGEST_GAP
    # Two identifiers of one scheme are a list of two cases.
    differs = before.target.partition(":")[0] != citation.target.partition(":")[0]
    gap = form.parallel_after
    return bool(gap and is_near and differs and gap.fullmatch(text, before.end, citation.start))
