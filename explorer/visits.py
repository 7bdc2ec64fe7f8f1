"""Who is looking at which collection. The path of every address says both, so each tab is independent of the others.

    /c/KEY/              the owner
    /c/KEY/reader/ID/    a reader
    /c/KEY/study/ID/     an evaluator

Such a path is the person's *home*. All that a page asks for, its callbacks and uploads included, lies below it.
"""

import re
from dataclasses import dataclass
from typing import Literal

import flask

from engine.evaluation.invitations import Guest
from explorer.catalogue import Collection

VISIT = "lexmap.visit"
"""The key under which the gate puts a request's `Visit` in the WSGI environment."""
HOME = re.compile(r"/c/(?P<key>\w+)(?:/(?P<kind>reader|study)/[0-9]+)?(?:/|$)")


@dataclass(frozen=True)
class Visit:
    collection: Collection
    guest: Guest | None = None
    """None for the owner."""

    @property
    def role(self) -> Literal["owner", "reader", "evaluator"]:
        if self.guest is None:
            return "owner"
        return "reader" if self.guest.study is None else "evaluator"

    @property
    def home(self) -> str:
        if self.guest is None:
            return f"/c/{self.collection.key}/"
        return f"/c/{self.collection.key}/{'reader' if self.role == 'reader' else 'study'}/{self.guest.id}/"


def current_visit() -> Visit:
    visit: Visit = flask.request.environ[VISIT]
    return visit
