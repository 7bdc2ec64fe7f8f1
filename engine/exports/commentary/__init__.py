"""The commentary: a map as a Word book. Each of its sentences is a quotation or the user's.

`outline` says which sections there can be, `choice` and `notes` fill them, `tables` makes the tables and the index from
what they hold, and `book` writes it all.
"""
