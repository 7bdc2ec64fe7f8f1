"""The general machinery for finding citations. What they look like is in each jurisdiction's folder."""
