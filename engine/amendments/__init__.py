"""What changed between two versions of an act or a contract, provision by provision. Start at `comparison.py`.

It works on the text and blocks that every reader gives, so the two versions may be in different formats.
"""
