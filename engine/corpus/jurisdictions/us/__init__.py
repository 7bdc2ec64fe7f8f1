"""Names US decisions, and finds citations of US cases, statutes and regulations."""
