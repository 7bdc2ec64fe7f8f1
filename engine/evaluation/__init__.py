"""Stores Delphi studies and their answers, and the private links of evaluators and readers."""
