"""Reads what a link to EUR-Lex or an ECLI asks for, where it holds no CELEX number."""

import re
from urllib.parse import unquote

_ELI_LETTERS = {"reg": "R", "dir": "L", "dec": "D", "reco": "H", "dec_framw": "F"}
"""The CELEX letter of each type in a European Legislation Identifier. "reg_impl" and "reg_del" count as "reg"."""
_ELI = re.compile(
    r"(?i)\beli/(?P<type>dec_framw|reg|dir|dec|reco)(?:_impl|_del)?/(?P<year>\d{4})/(?P<number>\d{1,4})"
    r"(?:/(?P<version>\d{4}-\d\d-\d\d))?(?![\d(]|/corrigendum)"
)
_ECLI = re.compile(r"(?i)(?<![a-z])EU[:_]([CTF])[:_](\d{4})[:_](\d{1,4})(?!\d)")
# Since October 2023 each document is an issue of the Official Journal by itself.
_JOURNAL = re.compile(r"(?i)\bOJ[:/]([LC]_\d{9})(?!\d)")


def number_in_link(text: str) -> str:
    """A CELEX number for an ELI, or else "ECLI:EU:C:2014:317" or "OJ:L_202401689", which Cellar knows too. Or ""."""
    text = unquote(text)
    if eli := _ELI.search(text):
        act = f"{eli['year']}{_ELI_LETTERS[eli['type'].lower()]}{eli['number']:0>4}"
        return f"0{act}-{eli['version'].replace('-', '')}" if eli["version"] else f"3{act}"
    if ecli := _ECLI.search(text):
        return ":".join(["ECLI", "EU", *ecli.groups()]).upper()
    journal = _JOURNAL.search(text)
    return f"OJ:{journal[1].upper()}" if journal else ""
