"""Names the decisions of the European Court of Human Rights, and finds citations of them."""
