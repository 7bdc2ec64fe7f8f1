"""Names the judgments of courts in the United Kingdom, and finds citations of them."""
