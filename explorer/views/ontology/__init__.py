"""The Ontology tab, and its controls inside Explore. Start at `tab.py`."""
