"""Germany, for the table of jurisdictions."""

from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts

COURTS = load_courts(Path(__file__).with_name("courts.toml"))
