"""Holds each jurisdiction's courts, citation forms and citation style. `table.py` lists the jurisdictions."""
