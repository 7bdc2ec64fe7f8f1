"""Reads the head of a decision of a court in the United States."""

import re
from dataclasses import replace
from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.naming.head import Facts, Head

COURTS = load_courts(Path(__file__).with_name("courts.toml"))
_REPORT = re.compile(r"\d{1,4} (?:U\. ?S\.|S\. ?Ct\.|F\. ?(?:Supp\. ?)?(?:[23]d|4th)) \d{1,4}(?= \(|$)")
_REPORT_LINES = 10


def describe(head: Head) -> Facts:
    """A copy from a reporter or a database also gives the `report` by which the case is cited, such as "901 U.S. 1"."""
    reports = (match[0] for line in head.lines[:_REPORT_LINES] if (match := _REPORT.match(line)))
    return COURTS.describe(replace(head, day_first=False)) | {"report": next(reports, "")}
