"""The Explore tab, where a reader browses the map. Start at `tab.py`."""
