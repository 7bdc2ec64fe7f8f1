"""The identifiers and public pages of judgments in the United Kingdom. Their citations are all in `forms.toml`."""

import re
from collections.abc import Mapping
from pathlib import Path

from engine.corpus.citing.forms import find_forms, load_forms
from engine.corpus.citing.text import CitingText

FORMS, _TABLES = load_forms(Path(__file__).with_name("forms.toml"))


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    return [citation.target for citation in find_forms(FORMS, CitingText(metadata.get("number", "")))]


def url(identifier: str, language: str) -> str:
    """On Find Case Law. Its addresses for the High Court need the division, which the identifier lacks."""
    match = re.fullmatch(r"uk:\[(\d{4})\] (.+) (\d+)", identifier)
    court = match[2].lower().replace(" ", "/") if match else ""
    if match and int(match[1]) >= _TABLES["find_case_law"].get(court, 9999):
        return f"https://caselaw.nationalarchives.gov.uk/{court}/{match[1]}/{match[3]}"
    return ""
