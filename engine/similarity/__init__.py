"""How alike two documents are in structure: trees, costs, edit distance, edit scripts and rankings."""
