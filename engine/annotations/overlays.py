"""The remarks of which a unit has at most one, and which all readers share: its name, and its adopted labels.

Nothing is overwritten. A new one marks the one that it replaces, and to take one off is to add an empty one. So each
step can be undone, and a run in which the newer one finds no unit still shows the older.
"""

import sqlite3
from dataclasses import replace

from engine.annotations.following import Remark, fit_of, placed
from engine.workspace.workspace import Run


def overlays(run: Run, kind: str) -> list[Remark]:
    """Those of this kind that lie on a unit of the run, empty ones too, and those that wait for one. Oldest first."""
    rows = run.workspace.database.rows("SELECT * FROM remarks WHERE (kind, map) = (?, ?)", kind, run.record.map)

    def claim(row: sqlite3.Row) -> tuple[float, int]:
        """Of several that fit one unit, the best fit gets it. Replaced ones come last, the newest of them first."""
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
