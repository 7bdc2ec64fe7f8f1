"""The Tune tab, which previews other settings. Start at `tab.py`."""
