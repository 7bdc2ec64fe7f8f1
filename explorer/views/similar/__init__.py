"""The documents most like an open one, and the comparison of two. Start at `pane.py`."""
