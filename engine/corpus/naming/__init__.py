"""The general rules by which a document's title, court, number, date and type are read from its head."""
