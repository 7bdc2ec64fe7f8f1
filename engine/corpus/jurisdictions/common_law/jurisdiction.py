"""The courts outside the United Kingdom that give their judgments neutral citations, such as "[2021] HCA 9"."""

from collections.abc import Mapping
from pathlib import Path

from engine.corpus.citing.forms import find_forms, load_forms
from engine.corpus.citing.text import CitingText
from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.naming.decisions import court_line
from engine.corpus.naming.head import Facts, Head

COURTS = load_courts(Path(__file__).with_name("courts.toml"))
FORMS, _ = load_forms(Path(__file__).with_name("forms.toml"))


def describe(head: Head) -> Facts:
    """These judgments begin with their orders, so a heading "Order" does not show their type."""
    facts = COURTS.describe(head)
    return facts | {"court": court_line(head) or facts["court"], "type": "judgment"}


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    return [citation.target for citation in find_forms(FORMS, CitingText(metadata.get("number", "")))]
