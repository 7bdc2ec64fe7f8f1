"""Tries out settings without saving a run: live previews, and sweeps over τ1 and τ2."""
