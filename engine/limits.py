"""The largest inputs that lexmap accepts. A file within them can be read in 4 GB of memory."""

MEGABYTE = 1 << 20

FILE_BYTES = 256 * MEGABYTE
"""A file with pictures, such as a PDF or a Word file; a table of documents; or a zip archive inside another."""

TEXT_BYTES = 64 * MEGABYTE
"""One document of text or markup, also inside a Word file. It takes about 25 times its size in memory."""

ARCHIVE_BYTES = 20 * 1024 * MEGABYTE
"""All that one zip archive holds, unpacked."""

ARCHIVE_DEPTH = 3
"""Zip archives inside one another."""

XML_DEPTH = 256
"""Elements inside one another. This is libxml2's own limit."""

XML_ELEMENTS = 3_000_000
"""Elements in one XML or HTML file."""

TREE_ELEMENTS = 100_000
"""Elements in a tree that is compared with another. The time of a comparison can grow with the square of this."""

TREE_DEPTH = 200
"""Levels of a tree that is compared with another."""

CHANGED_PROVISIONS = 5000
"""Provisions of a document that must be paired by their wording. Memory grows with the square of this."""

UPLOAD_BYTES = 20 * 1024 * MEGABYTE
"""All the files that are added in the browser at one time."""

UPLOAD_PIECE_BYTES = 4 * MEGABYTE
"""One request of an upload. The server holds it in memory, where a larger one would go to the system's disk."""

COMPARED_UPLOAD_BYTES = 32 * MEGABYTE
"""A file that is sent from the browser only to be compared, and so is held in memory."""

READ_SECONDS = 60
"""A reader's time for one file, and as much again for every 20 MB of it."""

OCR_SECONDS = 120
"""Tesseract's time for one scanned page."""

QUERY_CHARACTERS = 1000
"""One search."""

QUERY_DEPTH = 10
"""Brackets inside one another in a search."""

QUERY_REACH = 255
"""The distance in words that a search may ask for."""

QUERY_PASSAGES = 100_000
"""Passages that are read to tell whether words share a sentence or a paragraph."""

PASTED_CHARACTERS = 500_000
"""A text that is pasted in to be placed on the map."""

REMARK_CHARACTERS = 100_000
"""One note."""

STUDY_TEXT_CHARACTERS = 5000
"""One comment, or one list of descriptors, in a study."""

SOMLIB_VALUES = 400_000_000
"""Segments and units, times terms, in an export to SOMLib files."""

SOMLIB_MAP_VALUES = 25_000_000
"""The units of one map, times terms, in an export to SOMLib files."""
