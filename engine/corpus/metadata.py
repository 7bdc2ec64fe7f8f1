"""Finds a document's title and metadata. The rules of its jurisdiction come first, and then the general ones."""

import re
from typing import NamedTuple

from engine.corpus.jurisdictions.table import describe_by_jurisdiction
from engine.corpus.naming.acts import act_name, describe_act, is_act
from engine.corpus.naming.contracts import describe_contract
from engine.corpus.naming.decisions import describe_decision, is_decision
from engine.corpus.naming.head import Facts, Head, shorten
from engine.corpus.naming.other_texts import describe_other, title_candidates
from engine.corpus.naming.shared_lines import file_title
from engine.corpus.naming.terms import describe_terms
from engine.formats.dates import read_date

_ECLI = re.compile(r"ECLI[:_]([A-Z]{2})[:_]([A-Z0-9]{1,7})[:_](\d{4})[:_]([A-Z0-9]+(?:\.[A-Z0-9]+)*\b)")


class Description(NamedTuple):
    title: str
    metadata: dict[str, str]
    candidates: tuple[str, ...]
    """As `Document.title_candidates`."""


def describe(head: Head) -> Description:
    """What the file states outright comes before what its text suggests."""
    stated = {name: value for name, value in head.marked.metadata.items() if value and name not in ("celex", "date")}
    facts = (describe_by_jurisdiction(head) or _describe_by_kind(head)) | stated
    facts["date"] = read_date(head.marked.metadata.get("date", "")) or facts.get("date", "")
    facts["ecli"] = facts.get("ecli") or _ecli(head)
    ecli = _ECLI.match(facts["ecli"])
    year = stated.get("year") or facts["date"][:4] or (ecli[3] if ecli else "") or facts.get("year", "")
    if year:
        facts.pop("lodged", "")
    title = shorten(facts.pop("title", ""))
    candidates = () if title else tuple(title_candidates(head))
    metadata = {name: value for name, value in ({"year": ""} | facts | {"year": year}).items() if value}
    return Description(title or next(iter(candidates), file_title(head.file)), metadata, candidates)


def _describe_by_kind(head: Head) -> Facts:
    if not (head.marked.marked_up or head.is_judgment or act_name(head)):
        contract, terms = describe_contract(head), describe_terms(head)
        # Terms may call themselves an agreement, and a contract may have a section of terms. The earlier name counts.
        if terms and contract:
            return min(terms, contract, key=lambda facts: _place_of_name(facts, head))
        if terms or contract:
            return terms or contract
    if is_decision(head):
        return describe_decision(head)
    return describe_act(head) if is_act(head) else describe_other(head)


def _place_of_name(facts: Facts, head: Head) -> int:
    place = "\n".join(head.lines).lower().find(facts["title"].rpartition(": ")[2].lower())
    return place if place >= 0 else len(head.text)


def _ecli(head: Head) -> str:
    match = _ECLI.search(" ".join([head.file_name, *(line for line in head.title if len(line) < 80)]))
    return ":".join(["ECLI", *match.groups()]) if match else ""
