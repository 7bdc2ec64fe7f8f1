"""Names German decisions, and finds citations of German cases and statutes."""
