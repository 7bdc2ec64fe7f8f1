"""Reads the head of a judgment of a court in the United Kingdom."""

from dataclasses import replace
from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.naming.head import Facts, Head

COURTS = load_courts(Path(__file__).with_name("courts.toml"))


def describe(head: Head) -> Facts:
    return COURTS.describe(replace(head, day_first=True))
