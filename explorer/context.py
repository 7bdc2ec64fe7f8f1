"""What every view needs: the open workspace, the workers for long jobs and previews, and who is asking."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

import flask

from explorer.jobs import Worker
from explorer.previews import Previews

if TYPE_CHECKING:
    from engine import Workspace

Role = Literal["owner", "reader"]

PERSON = "lexmap.person"
"""The key in the WSGI environment under which access control names the person behind a request."""
ROLE = "LEXMAP_ROLE"
"""The key in a Flask app's config that holds the role which the app serves."""


@dataclass
class Context:
    """One for a server, shared by the apps of all roles."""

    workspace: "Workspace"
    """Assign another to change collection. Views read it at each request and never keep it."""
    jobs: Worker = field(default_factory=Worker)
    previews: Previews = field(default_factory=Previews)

    def close(self) -> None:
        self.jobs.close()
        self.previews.close()

    @property
    def person(self) -> str:
        """A stable id for whoever made the request in hand."""
        return str(flask.request.environ.get(PERSON, "owner"))

    @property
    def role(self) -> Role:
        """The role of the app that serves the request in hand. It decides what to show; it guards nothing."""
        role: Role = flask.current_app.config[ROLE]
        return role
