"""US citations, identifiers and public pages, for the table of jurisdictions."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from engine.corpus.citing.names import sides
from engine.corpus.citing.text import CitingText
from engine.corpus.document import Citation
from engine.corpus.jurisdictions.us import statutes
from engine.corpus.jurisdictions.us.cases import by_name, by_report, find_cases

FORMS = statutes.FORMS

# Texts without one of these are spared the slower finders, and the loading of eyecite.
_COMMON_REPORTER = re.compile(
    r"\.(?:(?<=\d\sU\.)\s?S\.,?\s(?:at\s)?[\d_]|(?<=[A-Za-z]\.)\s?(?:[23]d|4th|Supp\.|Ct\.)\s\d)"
)
_CODE = re.compile(r"U\.?\s?S\.?\s?C\b")
_REGULATIONS = re.compile(r"C\.?\s?F\.?\s?R\b")


def find_citations(citing: CitingText) -> list[Citation]:
    text = citing.text
    found = find_cases(text) if citing.home == "us" or _COMMON_REPORTER.search(text) else []
    cites_code = citing.home != "eu" and (_CODE.search(text) or _REGULATIONS.search(text))
    return found + (statutes.find_statutes(text) if cites_code else [])


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    """By the report that the head gives, and for the Supreme Court by the parties."""
    report = re.match(r"(\d+) (.+?) (\d+)\b", metadata.get("report", ""))
    title = metadata.get("title", "")
    is_named = (
        metadata.get("court") == "Supreme Court of the United States" and metadata.get("year") and sides(title)[1]
    )
    return ([by_report(*report.groups())] if report else []) + ([by_name(title)] if is_named else [])


def url(identifier: str, language: str) -> str:
    """A case through CourtListener's look-up of citations, and a section through the link service of govinfo."""
    if case := re.fullmatch(r"us:(\d{1,3}) (\S+) (\d+)", identifier):
        return f"https://www.courtlistener.com/c/{quote(case[2], safe='')}/{case[1]}/{case[3]}/"
    if section := re.fullmatch(r"us-law:(\d+) U\.S\.C\.#([\w-]+)", identifier):
        return f"https://www.govinfo.gov/link/uscode/{section[1]}/{section[2]}?link-type=html"
    return ""
