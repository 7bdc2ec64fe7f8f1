"""Finds citations by forms that are data. Each jurisdiction keeps its forms in its own `forms.toml`.

Each `[[form]]` in such a file has these keys:

- `pattern`: a regular expression with named groups. A space matches any one white-space character. A pattern that
  begins with plain letters is found many times faster than one that begins with `\\b` or a choice.
- `kind`: "case" or "legislation".
- `name`: how the citation is shown. It is a `str.format` template of the groups, such as "[{year}] UKSC {number}".
- `target`: a template for what is cited, as "scheme:identifier". `{number:0>4}` pads with zeros. All spellings of a
  reference must give the same target. It links to the document that has it among its `identifiers`.
- `pin` (optional): a template for the paragraph or provision that the citation names.
- `parallel_after` (optional): a pattern for the text between a case citation and this one, if both cite the same case.
- `examples`: texts with the target that each must give, or "" for none. The tests run them.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from engine.corpus.document import PARALLEL, Citation
from engine.languages.language import either

LONGEST_GAP = 150
"""The most characters between a citation and its parallel one."""


class Form(NamedTuple):
    pattern: re.Pattern[str]
    kind: str
    name: str
    target: str
    examples: dict[str, str]
    pin: str = ""
    parallel_after: re.Pattern[str] | None = None


def load_forms(path: Path) -> list[Form]:
    forms = []
    for keys in tomllib.loads(path.read_text("utf-8"))["form"]:
        patterns = {key: re.compile(either([keys[key]])) for key in ("pattern", "parallel_after") if key in keys}
        forms.append(Form(**keys | patterns))
    return forms


def find_forms(forms: Iterable[Form], text: str, known: Iterable[Citation] = ()) -> list[Citation]:
    """The citations in these forms, in order and merged with those that are `known` from another finder."""
    form_of = {citation: form for form in forms for citation in _matches(form, text)}
    found = without_overlaps([*known, *form_of])
    for index in range(1, len(found)):
        before, citation = found[index - 1], found[index]
        gap = form_of[citation].parallel_after if citation in form_of else None
        is_near = before.kind == "case" and citation.start - before.end <= LONGEST_GAP
        # Two identifiers of one scheme are a list of two cases.
        if gap and is_near and _scheme(before) != _scheme(citation) and gap.fullmatch(text, before.end, citation.start):
            found[index] = citation._replace(kind=PARALLEL)
    return found


def without_overlaps(citations: Iterable[Citation]) -> list[Citation]:
    """In order. Of two that overlap, the one that starts first is kept, and else the longer one."""
    kept: list[Citation] = []
    for citation in sorted(citations, key=lambda citation: (citation.start, -citation.end)):
        if not kept or citation.start >= kept[-1].end:
            kept.append(citation)
    return kept


def _matches(form: Form, text: str) -> Iterator[Citation]:
    for match in form.pattern.finditer(text):
        groups = match.groupdict("")
        name, target, pin = form.name.format_map(groups), form.target.format_map(groups), form.pin.format_map(groups)
        yield Citation(match.start(), match.end(), form.kind, name, target, pin)


def _scheme(citation: Citation) -> str:
    return citation.target.partition(":")[0]
