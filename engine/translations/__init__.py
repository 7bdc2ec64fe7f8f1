"""Language versions of one document: recognising them, and aligning them to be read side by side."""
