"""Roles and private links. Routes and callbacks are taken from the apps, so new ones are covered unasked."""

import json
import re
import stat
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from dash import Dash
from werkzeug.test import Client

from engine.annotations import remarks
from engine.errors import LexmapError
from engine.evaluation import invitations, items, studies
from engine.study.blinding import set_order
from engine.study.design import Design
from explorer.access import Site
from explorer.catalogue import Catalogue
from explorer.context import Context
from explorer.gate import Gate
from explorer.repeats import STEP
from explorer.views.registry import VIEWS

PUBLIC = "https://maps.example.org/"
CALLBACKS = "_dash-update-component"


class Visitor(Client):
    """A browser of its own. Nothing here opens a socket."""

    def __init__(self, gate, token=None):
        super().__init__(gate)
        self.address = gate.site.address(8050)
        self.joined = token and self.post("/join", data={"token": token})
        self.home = token and self.joined.json["home"]

    def open(self, *args, **options):
        return super().open(*args, **{"base_url": self.address, "buffered": True} | options)

    def join(self, token):
        return self.post("/join", data={"token": token}).json["home"]

    def hold(self, name, token):
        self.set_cookie(name, token, domain=urlsplit(self.address).hostname)

    def person(self, home):
        """Whom the page at this home calls its user. None if it is refused."""
        layout = self.get(f"{home}_dash-layout")
        return None if layout.status_code == 403 else re.search(r"open as: ([^\"]+)", layout.text)[1]

    def lands(self, address):
        """Where an address leads this browser. None if it is refused."""
        response = self.get(address)
        return None if response.status_code == 403 else response.headers.get("Location", address)


@pytest.fixture(params=[Site(), Site(public_url=PUBLIC)], ids=["loopback", "proxy"])
def team(workspace, data_home, request):
    catalogue = Catalogue(data_home)
    gate = Gate(Context(catalogue), request.param, catalogue.add(workspace).key)
    design = Design(units=3, descriptors=True, intruder=True)
    study = items.create(workspace, items.labellers_on(workspace.run()), design, "Confidential name")
    tokens = {name: invitations.invite(workspace, name, study.id) for name in ("ana", "ben")}
    tokens |= {"reader": invitations.invite(workspace, "Rui"), "owner": gate.owner.read()}
    visitors = {name: Visitor(gate, token) for name, token in tokens.items()}
    return SimpleNamespace(
        gate=gate, catalogue=catalogue, study=study, tokens=tokens, stranger=Visitor(gate), **visitors
    )


behind_a_proxy = pytest.mark.parametrize("team", [Site(public_url=PUBLIC)], ids=["proxy"], indirect=True)


def routes(server):
    """Every method of every rule, with its variables filled in."""
    found = set()
    for rule in server.url_map.iter_rules():
        path = re.sub(r"<[^>]*>", lambda variable: "1" if "int" in variable[0] else "base.css", rule.rule)
        found |= {(method, path.removeprefix("/")) for method in rule.methods - {"OPTIONS"}}
    return found


def statuses(visitor, home, requests):
    return {visitor.open(home + path, method=method, json={}).status_code for method, path in requests}


def callback_statuses(visitor, home, outputs):
    return {visitor.post(home + CALLBACKS, json={"output": output}).status_code for output in outputs}


def cookie_name(visitor):
    return visitor.joined.headers["Set-Cookie"].partition("=")[0]


def note_request(gate, role, workspace, text):
    callbacks = gate.app(role).callback_map
    output, spec = next(pair for pair in callbacks.items() if pair[1]["inputs"][0]["id"] == "explore-note-save")
    values = [{"value": {"document": workspace.run().entries[0].id}}, text]
    return {
        "output": output,
        "outputs": [],
        "inputs": [spec["inputs"][0] | {"value": 1}],
        "state": [state | {"value": value} for state, value in zip(spec["state"], values, strict=True)],
    }


def test_nobody_reaches_any_route_or_callback_of_another_s_home(team, workspace):
    revoked = Visitor(team.gate, invitations.invite(workspace, "former"))
    invitations.revoke(workspace, "former")
    for name, person in (("owner", "Owner"), ("reader", "Rui (reader)"), ("ana", None)):
        holder = getattr(team, name)
        app = team.gate.app(name) if person else None
        own = routes(app.server if app else team.gate.evaluators)
        assert holder.person(holder.home) == person if app else 403 not in statuses(holder, holder.home, own)
        outsiders = [team.stranger, revoked]
        for other in team.tokens.keys() - {name}:
            outsiders += [getattr(team, other), mistaken := Visitor(team.gate)]
            mistaken.hold(cookie_name(holder), team.tokens[other])
        for outsider in outsiders:
            assert outsider.lands(holder.home) != holder.home
            assert statuses(outsider, holder.home, own - {("GET", "")}) == {403}
            assert callback_statuses(outsider, holder.home, list(app.callback_map)[:3] if app else [""]) == {403}
        assert statuses(holder, "/", own - {("GET", "")}) == {403}


@behind_a_proxy
def test_a_reader_is_refused_all_that_only_the_owner_has(team):
    owner, reader, home = team.gate.app("owner"), team.gate.app("reader"), team.reader.home
    assert statuses(team.reader, home, routes(owner.server) - routes(reader.server)) <= {404, 405}

    forbidden = Dash(__name__)
    for view in VIEWS:
        for name in ("register_writes",) if "reader" in view.roles else ("register", "register_writes"):
            getattr(view.module, name, lambda *_: None)(forbidden, Context(None))
    assert forbidden.callback_map
    assert forbidden.callback_map.keys() <= owner.callback_map.keys() - reader.callback_map.keys()
    assert callback_statuses(team.reader, home, owner.callback_map.keys() - reader.callback_map.keys()) == {403}


@behind_a_proxy
def test_a_guest_reaches_no_other_collection(team):
    other = team.catalogue.start("Another client")
    namesake = Visitor(team.gate, invitations.invite(other.workspace, "Rui"))
    assert (namesake.person(namesake.home), team.owner.person(f"/c/{other.key}/")) == ("Rui (reader)", "Owner")
    team.reader.hold(cookie_name(namesake), team.tokens["reader"])
    for home in (namesake.home, f"/c/{other.key}/"):
        assert (team.reader.lands(home), team.reader.person(home)) == (None, None)


@behind_a_proxy
def test_a_reader_s_notes_are_their_own_and_outlast_a_new_link(team, workspace):
    call, url = note_request(team.gate, "reader", workspace, "mine"), team.reader.home + CALLBACKS
    renewed = Visitor(team.gate, invitations.invite(workspace, "Rui", renew=True))
    assert [visitor.post(url, json=call).status_code for visitor in (team.reader, renewed)] == [403, 200]
    (reader,) = invitations.guests(workspace)
    assert [note.text for note in remarks.notes(workspace.run(), f"reader {reader.id}")] == ["mine"]
    assert not remarks.notes(workspace.run())


@behind_a_proxy
def test_a_step_that_is_sent_again_is_carried_out_once(team, workspace):
    call, url = note_request(team.gate, "owner", workspace, "once"), team.owner.home + CALLBACKS
    first, again, other = (team.owner.post(url, json=call, headers={STEP: step}) for step in "aab")
    assert first.text == again.text != other.text
    assert len(remarks.notes(workspace.run())) == 2


def test_one_browser_holds_several_links_and_an_ended_one_leads_to_no_other(team, workspace):
    browser = team.owner
    reader, ana, ben = (browser.join(team.tokens[name]) for name in ("reader", "ana", "ben"))
    assert [browser.get(f"{home}overview").json["name"] for home in (ana, ben)] == ["ana", "ben"]
    assert (browser.person(browser.home), browser.person(reader)) == ("Owner", "Rui (reader)")
    invitations.revoke(workspace, "Rui")
    assert (browser.lands(reader), browser.person(reader), browser.person(browser.home)) == (None, None, "Owner")
    assert "no longer works" in browser.get(reader).text
    browser.post(f"{browser.home}leave")
    assert (browser.person(browser.home), browser.get(f"{ana}overview").status_code) == (None, 200)
    assert browser.post("/join", data={"token": ""}).status_code == 403


def test_a_view_s_address_opens_as_whoever_is_given_it(team):
    view = "?run=1&path=(1,1)"
    assert team.reader.lands(team.owner.home + view) == team.reader.home + view
    assert team.owner.lands(team.reader.home + view) == team.owner.home + view
    assert (team.stranger.lands(team.owner.home + view), team.ben.lands(team.ana.home)) == (None, None)


def test_addresses_and_cookies_of_the_first_release_lead_home(team, workspace):
    port = "" if team.gate.site.public_url else "-8050"
    reader, ana = Visitor(team.gate), Visitor(team.gate)
    reader.hold(f"lexmap{port}", team.tokens["reader"])
    ana.hold(f"lexmap-study{port}", team.tokens["ana"])
    team.catalogue.mark_used(team.catalogue.start("Opened later"))
    assert team.owner.lands("/?tab=tune&run=1") == f"{team.owner.home}?tab=tune&run=1"
    assert reader.lands("/?path=(1,1)") == f"{team.reader.home}?path=(1,1)"
    assert ana.lands(f"/study/{invitations.guests(workspace, team.study.id)[0].id}/") == team.ana.home
    assert (reader.person(team.reader.home), ana.get(f"{team.ana.home}overview").json["name"]) == (
        "Rui (reader)",
        "ana",
    )
    reader.post(f"{team.reader.home}leave")
    assert reader.lands("/") is None


def walk(visitor, round, comment, rating):
    """Answers every item. Gives all that the server sent meanwhile."""
    sent = [visitor.get(visitor.home), overview := visitor.get(f"{visitor.home}overview")]
    for item in overview.json["items"]:
        url = f"{visitor.home}rounds/{round}/items/{item['number']}"
        steps = [("descriptors", comment, 0), ("described", True, 0), ("suspect", 0, 0), ("best", 0, 0)]
        for field, value, position in [*steps, ("comment", comment, 0), ("rating", rating, 0), ("rating", rating, 1)]:
            sent += [visitor.get(url), visitor.post(url, json={"field": field, "value": value, "set": position})]
    return sent


def everything(visitor):
    """What the evaluator can ask for, in any round."""
    paths = ["overview", *(f"rounds/{round}/items/{item}" for round in (1, 2, 3) for item in range(5))]
    return [visitor.get(visitor.home + path).text for path in paths]


@behind_a_proxy
def test_nothing_of_an_open_round_reaches_another_evaluator(team):
    for round in (1, 2):
        walk(team.ana, round, f"Ana in {round}", 1)
        before = everything(team.ana)
        walk(team.ben, round, f"Ben in {round}", 5)
        assert everything(team.ana) == before
        studies.close_round(team.study)
        assert f"Ben in {round}" in "".join(everything(team.ana))


@behind_a_proxy
def test_no_response_to_an_evaluator_names_a_method(team, workspace):
    sent = walk(team.ana, 1, "one", 1)
    walk(team.ben, 1, "two", 5)
    studies.close_round(team.study)
    sent += walk(team.ana, 2, "three", 2)
    wording = {"title", "text", "labels", "lineup"}
    for response in sent:
        body = response.text
        if response.is_json:
            # Passages and labels are the collection's own words, which may be any.
            body = json.dumps(json.loads(body, object_hook=lambda part: part | dict.fromkeys(wording & part.keys())))
        secrets = "|".join(guest.secret for guest in invitations.guests(workspace, team.study.id))
        giveaways = rf'labeller|distinctive|literal|method|"run"|\(\d+,\d+\)|Confidential|"ben"|{secrets}'
        assert not re.search(giveaways, f"{response.headers}{body}".replace('method="dialog"', ""), re.IGNORECASE)


@behind_a_proxy
def test_an_item_is_sent_the_same_whichever_method_a_set_belongs_to(team, workspace, monkeypatch):
    for visitor, rating in ((team.ana, 1), (team.ben, 5)):
        walk(visitor, 1, "a comment", rating)
    studies.close_round(team.study)
    before = everything(team.ana)
    for table, key in (("study_items", "sets"), ("study_answers", "marks")):
        for row, content in workspace.database.rows(f"SELECT rowid, content FROM {table}"):
            stored = json.loads(content)
            stored |= {key: stored[key][::-1]} | ({"best": 1 - stored["best"]} if "best" in stored else {})
            workspace.database.write(f"UPDATE {table} SET content = ? WHERE rowid = ?", json.dumps(stored), row)
    assert everything(team.ana) != before
    monkeypatch.setattr("engine.study.blinding.set_order", lambda *args: set_order(*args)[::-1])
    assert everything(team.ana) == before


@behind_a_proxy
def test_revoking_takes_effect_at_once_and_keeps_the_answers(team, workspace):
    walk(team.ana, 1, "kept", 4)
    invitations.revoke(workspace, "ANA", team.study.id)
    assert team.ana.get(f"{team.ana.home}overview").status_code == 403
    assert team.stranger.post("/join", data={"token": team.tokens["ana"]}).status_code == 403
    back = Visitor(team.gate, invitations.invite(workspace, "ana", team.study.id, renew=True))
    assert all(item["done"] for item in back.get(f"{back.home}overview").json["items"])


@behind_a_proxy
def test_tokens_are_not_in_the_workspace_and_cookies_are_guarded(team, workspace):
    stored = b"".join(file.read_bytes() for file in workspace.path.glob("lexmap.sqlite*"))
    for name, token in team.tokens.items():
        assert token.encode() not in stored
        cookie = getattr(team, name).joined.headers["Set-Cookie"]
        assert all(flag in cookie for flag in ("Secure", "HttpOnly", "SameSite=Lax"))
    assert invitations.digest(team.tokens["ana"]).encode() in stored
    for response in (
        team.stranger.get("/"),
        team.stranger.get("/join"),
        team.ana.get(team.ana.home),
        team.owner.get(f"{team.owner.home}?run=1"),
    ):
        assert {"Content-Security-Policy", "Strict-Transport-Security", "Referrer-Policy"} <= set(
            response.headers.keys()
        )
        assert response.headers["Cache-Control"] == "no-store"


def test_a_workspace_is_its_owner_s_only(sample_workspace):
    assert stat.S_IMODE(sample_workspace.path.stat().st_mode) == 0o700
    assert stat.S_IMODE(sample_workspace.database.file.stat().st_mode) == 0o600


@behind_a_proxy
def test_other_sites_are_refused_but_a_proxy_may_rename_the_host(team):
    team.stranger.address = "http://127.0.0.1:8050/"
    assert team.stranger.person(team.owner.home) is None
    for origin, status in ((PUBLIC[:-1], 200), ("https://elsewhere.invalid", 403)):
        joined = team.stranger.post("/join", data={"token": team.tokens["reader"]}, headers={"Origin": origin})
        assert joined.status_code == status


@pytest.mark.parametrize(
    ("site", "shared"),
    [(Site(), False), (Site("LocalHost"), False), (Site("[::1]"), False), (Site("0.0.0.0"), True), (Site("::"), True)],
)
def test_any_other_host_is_shared(site, shared):
    assert site.shared is shared


def test_a_public_url_is_read_as_typed_or_refused():
    assert Site(public_url=" HTTPS://Maps.Example.org:443 ").public_url == PUBLIC
    for typed in ("maps.example.org", "https://example.org/maps", "ftp://example.org"):
        with pytest.raises(LexmapError, match="scheme and host"):
            Site(public_url=typed)
