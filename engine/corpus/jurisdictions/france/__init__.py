"""Names French decisions, and finds citations of French cases and codes."""
