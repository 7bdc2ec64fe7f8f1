"""Decides which overlay each unit shows. An overlay is a title, a region's name or adopted labels that a person set.

A unit has at most one of each kind, and all readers share it. Rows are never overwritten: a new overlay sets
`replaced_by` on the old one, and an overlay with empty text clears the unit. So each step can be undone, and a run in
which the newer overlay finds no unit still shows the older one.
"""

import sqlite3
from dataclasses import replace

from engine.annotations.following import Remark, fit_of, placed
from engine.workspace.workspace import Run


def overlays(run: Run, kind: str) -> list[Remark]:
    """The overlays of one kind, oldest first: the one on each unit, even if it is empty, and those without a unit."""
    rows = run.workspace.database.rows("SELECT * FROM remarks WHERE (kind, map) = (?, ?)", kind, run.record.map)

    def claim(row: sqlite3.Row) -> tuple[float, int]:
        """The sort key among overlays that fit one unit: the best fit wins, then the newest. Replaced ones score 0."""
        return 0 if row["replaced_by"] else fit_of(run, row).score, row["id"]

    listed, taken = [], set()
    for row in sorted(rows, key=claim, reverse=True):
        remark = placed(run, row)
        if remark.path and remark.path not in taken:
            taken.add(remark.path)
            listed.append(remark)
        elif remark.text and not row["replaced_by"]:
            listed.append(replace(remark, path=None, is_waiting=True))
    return sorted(listed, key=lambda remark: remark.id)
