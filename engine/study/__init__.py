"""Delphi studies of labels: their design, blinding, consensus and statistics. `engine.evaluation` stores them.

A study compares *methods* of labelling. Each *item* shows evaluators one unit, with one *set* of labels from each
method.
"""
