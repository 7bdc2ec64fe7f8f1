"""The Documents dialog, which changes the collection. Start at `dialog.py`."""
