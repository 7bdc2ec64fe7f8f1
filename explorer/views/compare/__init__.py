"""The tab that shows two runs side by side. Start at `tab.py`."""
