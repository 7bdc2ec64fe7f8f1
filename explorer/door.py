"""The app for all whom the gate does not let in. It turns links into cookies, leads people home, or says why not."""

import re

import flask

from engine.exports.html import allowance
from explorer import cookies
from explorer.access import guard, message_page, refusal, wants_page
from explorer.catalogue import FIRST_NAME, Catalogue, Collection
from explorer.links import JOIN, LEAVE
from explorer.owner import OwnerToken
from explorer.resources import PAGES
from explorer.visits import HOME, Visit

RETRY_SECONDS = 2
_STUDY_HOME = re.compile(r"/study/[0-9]+/$")
"""The end of an evaluator's home. In lexmap 0.1 it was their whole path, and everybody else's was "/"."""
_ROLES = ("owner", "reader", "evaluator")
"""A browser that has several links is led to the first of these roles."""

_NEEDS_LINK = (
    "This page needs a private link.",
    "If you started lexmap, open the link that “lexmap serve” printed in the terminal. "
    "If you were invited, open the link that you were sent.",
)
_ENDED = "Your link no longer works.", "Ask whoever invited you for a new one, and open it in this browser."
_GONE = "This collection is no longer here.", "It has been deleted, moved or taken off the list."
_OUTDATED = "This page is from an earlier version of lexmap.", "Reload it."
_SIGNED_OUT = "You are signed out.", "Your link lets you in again."
_BAD_LINK = "This link does not work. Check that it was copied in full, or ask for a new one."


class Door:
    def __init__(self, catalogue: Catalogue, owner: OwnerToken, first: str = "") -> None:
        """`first` is the key of the collection that the owner's link leads to."""
        self._catalogue, self._owner, self._first = catalogue, owner, first
        script = (PAGES / "join.js").read_text("utf-8")
        joining = message_page("Opening your private link…", "", f"<script>{script}</script>")
        self.app = app = flask.Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = 1000
        app.add_url_rule(f"/{JOIN}", "page", lambda: joining)
        app.add_url_rule(f"/{JOIN}", "join", self._join, methods=["POST"])
        app.add_url_rule(f"/<path:home>/{LEAVE}", "leave", self._leave, methods=["POST"])
        for status in (404, 405):
            app.register_error_handler(status, lambda _: self._lead_home() or self._refuse())
        guard(app, [allowance(script)])

    def _join(self) -> flask.Response:
        token = flask.request.form.get("token", "")
        if not (visits := self._visits([token])):
            return refusal(_BAD_LINK, 403)
        visit = visits[token]
        response = flask.jsonify(home=visit.home)
        cookies.remember(response, visit.home, token)
        return response

    def _leave(self, home: str) -> flask.Response:
        response = flask.make_response(message_page(*_SIGNED_OUT))
        cookies.forget(response, cookies.token_for(flask.request, f"/{home}/"))
        return response

    def _visits(self, tokens: list[str], within: Collection | None = None) -> dict[str, Visit]:
        """Finds whose tokens these are, in one collection or else in any. A token that does not work is left out."""
        found = {token: Visit(within or self._first_collection()) for token in tokens if self._owner.is_token(token)}
        if others := [token for token in tokens if token not in found]:
            for collection in [within] if within else self._catalogue:
                found |= {token: Visit(collection, guest) for token in others if (guest := collection.guest(token))}
        return found

    def _first_collection(self) -> Collection:
        catalogue = self._catalogue
        return catalogue.find(self._first) or catalogue.last_used() or catalogue.start(FIRST_NAME)

    def _lead_home(self) -> flask.Response | None:
        """Opens an address that names nobody, or somebody else, as the person whom this browser has a link for.

        So a view can be passed to a colleague, and an address saved with lexmap 0.1 still opens. A browser whose link
        for the very address has ended is not led anywhere, or it would go on as another person.
        """
        request = flask.request
        home, study = HOME.fullmatch(request.path), _STUDY_HOME.search(request.path)
        within = self._catalogue.find(home["key"]) if home else None
        if request.method != "GET" or not (within or request.path == "/" or (study and study[0] == request.path)):
            return None
        visits = self._visits(cookies.all_tokens(request), within)
        if home and (own := cookies.token_for(request, home[0])):
            visits = {own: visits[own]} if own in visits else {}
        if study:
            visits = {token: visit for token, visit in visits.items() if visit.home.endswith(study[0])}
        if not visits:
            return None
        token, visit = min(visits.items(), key=lambda pair: _ROLES.index(pair[1].role))
        query = request.query_string.decode(errors="replace")
        response = flask.make_response(flask.redirect(visit.home + (query and f"?{query}")))
        cookies.remember(response, visit.home, token)
        return response

    def _refuse(self) -> flask.Response:
        """Says why. A page that is open sends its request again later, since a new link may let it in."""
        request, onward = flask.request, ""
        home = HOME.match(request.path)
        token = cookies.token_for(request, home[0]) if home else ""
        if home and self._owner.is_token(token):
            words, onward = _GONE, '<p><a href="/">Go to your collections</a></p>'
        elif home and home["kind"] and token:
            words = _ENDED
        else:
            words = _NEEDS_LINK if home or request.method == "GET" else _OUTDATED
        if wants_page():
            response = flask.make_response(message_page(*words, onward), 403)
        else:
            response = refusal(" ".join(words), 403)
        response.headers["Retry-After"] = str(RETRY_SECONDS)
        return response
