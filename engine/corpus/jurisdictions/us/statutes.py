"""Finds citations of the United States Code and the Code of Federal Regulations.

eyecite finds these too, but not a section such as "300aa–22", the later members of a list, or a bare "§1983".
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from engine.corpus.citing.forms import load_forms
from engine.corpus.citing.provisions import Grammar, Provision
from engine.corpus.document import Citation

FORMS, _TABLES = load_forms(Path(__file__).with_name("forms.toml"))
_GRAMMAR = Grammar(_TABLES["provisions"])
_CODE = re.compile(r"\b(\d\d?),?\s(?:(?P<statutes>U\.?\s?S\.?\s?C\.?(?:\s?[AS]\.)?)|C\.?\s?F\.?\s?R\.?),?\s?")
_OTHER_LAW_BEFORE = re.compile(r"(?:Code|Ann\.|Stat\.|Laws?|Act|Const\.|\d[a-z]{0,2}|[A-Z][a-z]+\.|[IVX]+),?\s$")
_OTHER_LAW_AFTER = re.compile(r"\sof\s(?!Title)")
_SHORTEST_BARE = 3
"""Every act has a §2, so a bare section with fewer digits than this is not taken for one that was cited before."""


def find_statutes(text: str) -> list[Citation]:
    found = []
    for code in _CODE.finditer(text):
        sign = _GRAMMAR.sign.match(text, code.end())
        members = _GRAMMAR.read(text, sign.end() if sign else code.end(), "§", several=True)
        if members:
            members[0].start = code.start()
        title = f"{code[1]} {'U.S.C.' if code['statutes'] else 'C.F.R.'}"
        found += [_citation(member, title) for member in _announced(members, bool(sign and sign["plural"]), text)]
    return [*found, *_bare_sections(text, found)] if found else []


def _announced(members: list[Provision], is_plural: bool, text: str) -> list[Provision]:
    """After a single §, a further number is a section only if it has a § of its own."""
    return [member for at, member in enumerate(members) if is_plural or not at or text[member.start] == "§"]


def _citation(member: Provision, title: str) -> Citation:
    sign = "pt." if title.endswith("C.F.R.") and "." not in member.number else "§"
    name, target = f"{title} {sign} {member.number}", f"us-law:{title}#{member.number}"
    return Citation(member.start, member.end, "legislation", name, target, member.pin)


def _bare_sections(text: str, full: list[Citation]) -> Iterator[Citation]:
    """A section without its title, if the text cites it elsewhere under one title only."""
    titles = defaultdict(set)
    for citation in full:
        title, _, section = citation.target.removeprefix("us-law:").partition("#")
        titles[section].add(title)
    for members, is_plural in _GRAMMAR.series(text):
        start, end = members[0].start, members[-1].end
        if _OTHER_LAW_BEFORE.search(text, max(0, start - 15), start) or _OTHER_LAW_AFTER.match(text, end):
            continue
        for member in _announced(members, is_plural, text):
            if len(member.number) >= _SHORTEST_BARE and len(titles[member.number]) == 1:
                yield _citation(member, *titles[member.number])
