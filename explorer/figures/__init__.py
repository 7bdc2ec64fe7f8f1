"""Builds Plotly charts, without importing Dash."""
