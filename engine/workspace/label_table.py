"""Stored labels: one row for each map of a hierarchy, under each choice of label settings."""

import json
from collections.abc import Mapping

from engine.labels.inherited import Inherited
from engine.labels.unit_labels import UnitLabels
from engine.settings import PARAMETERS, Settings
from engine.som.paths import UnitPath, format_path
from engine.workspace.database import Database

Labels = dict[tuple[str, UnitPath], list[UnitLabels]]
"""The labels of each unit of a map, by the `labelling` and the map's path."""
INHERITED = "inherited "
"""Before a labelling, this marks a row with what a map took over from its parent, not its own labels."""


def labelling(settings: Settings) -> str:
    """The key under which labels are stored: as JSON, the label settings that differ from their defaults.

    Defaults are left out, so that adding a setting to lexmap does not change the keys of stored labels.
    """
    changed = {name: value for name, value in settings.of("labels").items() if value != PARAMETERS[name].default}
    return json.dumps(changed, sort_keys=True)


class LabelTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, hierarchy: str, labelling: str, path: UnitPath) -> list[UnitLabels] | None:
        sql = "SELECT units FROM labels WHERE hierarchy = ? AND labelling = ? AND path = ?"
        stored = self._database.value(sql, hierarchy, labelling, format_path(path))
        return None if stored is None else [UnitLabels(*unit) for unit in json.loads(stored)]

    def inherited(self, hierarchy: str, path: UnitPath) -> Inherited | None:
        sql = "SELECT labelling FROM labels WHERE hierarchy = ? AND labelling GLOB ? LIMIT 1"
        key = self._database.value(sql, hierarchy, f"{INHERITED}*")
        units = key and self.load(hierarchy, key, path)
        return Inherited(key.removeprefix(INHERITED), units) if units else None

    def store(self, hierarchy: str, labels: Mapping[tuple[str, UnitPath], list[UnitLabels]]) -> None:
        """Stores the labels of a hierarchy's maps. Rows that exist already are not overwritten."""
        rows = [(hierarchy, key, format_path(path), json.dumps(units)) for (key, path), units in labels.items()]
        with self._database.transaction() as connection:
            connection.executemany("INSERT OR IGNORE INTO labels VALUES (?, ?, ?, ?)", rows)

    def sweep(self) -> None:
        """Deletes the labels of hierarchies that no run has."""
        self._database.write("DELETE FROM labels WHERE hierarchy NOT IN (SELECT hierarchy FROM run_maps)")
