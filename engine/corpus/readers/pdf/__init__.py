"""Reads PDF files, from their text layer or by OCR, and rebuilds their paragraphs from the layout."""
