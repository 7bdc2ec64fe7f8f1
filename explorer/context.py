"""What every view needs: the request's workspace, the workers for long jobs and previews, and who is asking."""

from dataclasses import dataclass, field
from types import ModuleType
from typing import TYPE_CHECKING, Literal

import flask

from engine.errors import LexmapError
from engine.workspace.run_table import MissingMap
from explorer.address import Address
from explorer.catalogue import Catalogue
from explorer.jobs import Worker
from explorer.meaning_jobs import MeaningJobs
from explorer.point_maps import PointMaps, PointsPending
from explorer.previews import Previews
from explorer.visits import current_visit

if TYPE_CHECKING:
    from engine import Run, Workspace

Role = Literal["owner", "reader"]
Slot = Literal["tab", "header", "document", "label", "notice"]
"""Where a view appears. `explorer.views` describes each slot."""

ROLE = "LEXMAP_ROLE"
"""The key in a Flask app's config that holds the role which the app serves."""
ROLE_VIEWS = "LEXMAP_VIEWS"
"""The key in a Flask app's config that holds the views which that role may see."""


@dataclass(frozen=True)
class View:
    """A screen or panel, as `explorer.views.registry` lists it."""

    name: str
    """For a tab or a document's pane, this is its name in the URL."""
    module: ModuleType
    title: str
    slot: Slot
    roles: tuple[Role, ...] = ("owner",)
    listed: bool = True
    """False for a tab that the header does not show, so that only links lead to it."""


@dataclass
class Context:
    """A server has one context, which the apps of all its roles share."""

    catalogue: Catalogue
    jobs: Worker = field(default_factory=Worker)
    background: Worker = field(default_factory=lambda: Worker(background=True))
    """For work that only fills a cache. It has its own queue, so that nothing in `jobs` waits behind it."""
    previews: Previews = field(default_factory=Previews)
    point_maps: PointMaps = field(default_factory=PointMaps)
    meaning: MeaningJobs = field(default_factory=MeaningJobs)

    def close(self) -> None:
        self.jobs.close()
        self.background.close()
        self.previews.close()
        self.point_maps.worker.close()
        self.meaning.close()

    @property
    def workspace(self) -> "Workspace":
        """The workspace that the current request's address names. Views read it at each request and never keep it."""
        return current_visit().collection.workspace

    def run(self, address: Address, map: str = "") -> "Run":
        """The run that an address shows, with its map or with this one.

        For a point map that is not there yet, this starts the work and raises `PointsPending`.
        """
        if self.workspace.run_table.was_deleted(address.run):
            raise LexmapError(f"This address shows run {address.run}, which has been deleted.")
        try:
            return self.workspace.run(address.run, map or address.map or "subjects")
        except MissingMap:
            raise PointsPending(self.point_maps.ask(self.workspace.run(address.run))) from None

    @property
    def person(self) -> str:
        """A stable id for whoever made the current request."""
        guest = current_visit().guest
        return f"reader {guest.id}" if guest else "owner"

    @property
    def role(self) -> Role:
        """The role of the app that serves the current request. Use it to decide what to show, not to guard anything."""
        role: Role = flask.current_app.config[ROLE]
        return role

    def views(self, slot: Slot) -> list[View]:
        """The views in this slot that the current request's role may see."""
        return [view for view in flask.current_app.config[ROLE_VIEWS] if view.slot == slot]
