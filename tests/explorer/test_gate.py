"""Roles and private links. Routes and callbacks are taken from the apps, so new ones are covered unasked."""

import json
import re
import stat
from types import SimpleNamespace

import pytest
from dash import Dash
from werkzeug.test import Client

from engine.annotations import remarks
from engine.errors import LexmapError
from engine.evaluation import invitations, items, studies
from engine.study.blinding import set_order
from engine.study.design import Design
from explorer.access import Site
from explorer.context import Context
from explorer.gate import Gate
from explorer.views.registry import VIEWS

PUBLIC = "https://maps.example.org/"
CALLBACKS = "/_dash-update-component"


class Visitor(Client):
    """A browser of its own. Nothing here opens a socket."""

    def __init__(self, gate, token=None):
        super().__init__(gate)
        self.address = gate.site.address(8050)
        self.joined = token and self.post("/join", data={"token": token})
        self.home = token and self.joined.json["home"]

    def open(self, *args, **options):
        return super().open(*args, base_url=self.address, buffered=True, **options)

    def role(self):
        layout = self.get("/_dash-layout")
        return None if layout.status_code == 403 else "reader" if "Sign out" in layout.text else "owner"


@pytest.fixture
def team(workspace):
    gate = Gate(Context(workspace), Site(public_url=PUBLIC))
    design = Design(units=3, descriptors=True, intruder=True)
    study = items.create(workspace, items.labellers_on(workspace.run()), design, "Confidential name")
    tokens = {name: invitations.invite(workspace, name, study.id) for name in ("ana", "ben")}
    tokens |= {"reader": invitations.invite(workspace, "reader"), "owner": gate.owner_link(PUBLIC).partition("#")[2]}
    visitors = {name: Visitor(gate, token) for name, token in tokens.items()}
    return SimpleNamespace(gate=gate, study=study, tokens=tokens, stranger=Visitor(gate), **visitors)


def routes(server, number=1):
    """Every method of every rule, with its variables filled in."""
    found = set()
    for rule in server.url_map.iter_rules():
        path = re.sub(r"<[^>]*>", lambda variable: str(number) if "int" in variable[0] else "base.css", rule.rule)
        found |= {(method, path) for method in rule.methods - {"OPTIONS"}}
    return found


def statuses(visitor, requests):
    return {visitor.open(path, method=method, json={}).status_code for method, path in requests}


def callback_statuses(visitor, outputs):
    return {visitor.post(CALLBACKS, json={"output": output}).status_code for output in outputs}


def test_only_the_owner_and_readers_reach_any_route_or_callback_of_the_map(team, workspace):
    revoked = Visitor(team.gate, invitations.invite(workspace, "former"))
    invitations.revoke(workspace, "former")
    mistaken = Visitor(team.gate)
    mistaken.set_cookie("lexmap", team.tokens["ana"], domain="maps.example.org")
    for role in ("owner", "reader"):
        app = team.gate.app(role)
        assert getattr(team, role).role() == role
        for outsider in (team.stranger, team.ana, revoked, mistaken):
            assert statuses(outsider, routes(app.server)) == {403}
            assert callback_statuses(outsider, app.callback_map) == {403}


def test_a_reader_is_refused_all_that_only_the_owner_has(team):
    owner, reader = team.gate.app("owner"), team.gate.app("reader")
    assert statuses(team.reader, routes(owner.server) - routes(reader.server)) <= {404, 405}

    forbidden = Dash(__name__)
    for view in VIEWS:
        for name in ("register_writes",) if "reader" in view.roles else ("register", "register_writes"):
            getattr(view.module, name, lambda *_: None)(forbidden, Context(None))
    assert forbidden.callback_map
    assert forbidden.callback_map.keys() <= owner.callback_map.keys() - reader.callback_map.keys()
    assert callback_statuses(team.reader, owner.callback_map.keys() - reader.callback_map.keys()) == {403}


def test_an_evaluator_s_pages_are_theirs_alone(team):
    own = routes(team.gate.evaluators, int(team.ana.home.split("/")[2]))
    assert 403 not in statuses(team.ana, own)
    mistaken = [Visitor(team.gate) for _ in range(3)]
    for visitor, name in zip(mistaken, ("ben", "reader", "owner"), strict=True):
        visitor.set_cookie("lexmap-study", team.tokens[name], domain="maps.example.org")
    for other in (team.stranger, team.ben, team.reader, team.owner, *mistaken):
        assert statuses(other, own) == {403}


def test_a_reader_s_notes_are_their_own_and_outlast_a_new_link(team, workspace):
    callbacks = team.gate.app("reader").callback_map
    output, spec = next(pair for pair in callbacks.items() if pair[1]["inputs"][0]["id"] == "explore-note-save")
    values = [{"value": {"document": workspace.run().entries[0].id}}, "mine"]
    call = {
        "output": output,
        "outputs": [],
        "inputs": [spec["inputs"][0] | {"value": 1}],
        "state": [state | {"value": value} for state, value in zip(spec["state"], values, strict=True)],
    }
    renewed = Visitor(team.gate, invitations.invite(workspace, "reader", renew=True))
    assert (team.reader.post(CALLBACKS, json=call).status_code, renewed.post(CALLBACKS, json=call).status_code) == (
        403,
        200,
    )
    (reader,) = invitations.guests(workspace)
    assert [note.text for note in remarks.notes(workspace.run(), f"reader {reader.id}")] == ["mine"]
    assert not remarks.notes(workspace.run())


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


def test_nothing_of_an_open_round_reaches_another_evaluator(team):
    for round in (1, 2):
        walk(team.ana, round, f"Ana in {round}", 1)
        before = everything(team.ana)
        walk(team.ben, round, f"Ben in {round}", 5)
        assert everything(team.ana) == before
        studies.close_round(team.study)
        assert f"Ben in {round}" in "".join(everything(team.ana))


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


def test_revoking_takes_effect_at_once_and_keeps_the_answers(team, workspace):
    walk(team.ana, 1, "kept", 4)
    invitations.revoke(workspace, "ANA", team.study.id)
    assert team.ana.get(f"{team.ana.home}overview").status_code == 403
    assert team.stranger.post("/join", data={"token": team.tokens["ana"]}).status_code == 403
    back = Visitor(team.gate, invitations.invite(workspace, "ana", team.study.id, renew=True))
    assert all(item["done"] for item in back.get(f"{back.home}overview").json["items"])


def test_tokens_are_stored_nowhere_and_cookies_are_guarded(team, workspace):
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
        team.owner.get("/"),
    ):
        assert {"Content-Security-Policy", "Strict-Transport-Security", "Referrer-Policy"} <= set(
            response.headers.keys()
        )
        assert response.headers["Cache-Control"] == "no-store"


def test_a_workspace_is_its_owner_s_only(sample_workspace):
    assert stat.S_IMODE(sample_workspace.path.stat().st_mode) == 0o700
    assert stat.S_IMODE(sample_workspace.database.file.stat().st_mode) == 0o600


def test_other_sites_are_refused_but_a_proxy_may_rename_the_host(team):
    team.stranger.address = "http://127.0.0.1:8050/"
    assert team.stranger.role() is None
    for origin, status in ((PUBLIC[:-1], 200), ("https://elsewhere.invalid", 403)):
        joined = team.stranger.post("/join", data={"token": team.tokens["reader"]}, headers={"Origin": origin})
        assert joined.status_code == status


def test_on_loopback_there_is_no_login_and_links_still_lead_to_their_pages(workspace):
    gate = Gate(Context(workspace))
    study = items.create_example(workspace)
    browser = Visitor(gate, invitations.invite(workspace, "Ana", study.id))
    second = browser.post("/join", data={"token": invitations.invite(workspace, "Ben", study.id)}).json["home"]
    assert [browser.get(f"{home}overview").json["name"] for home in (browser.home, second)] == ["Ana", "Ben"]
    assert Visitor(gate).get(browser.home).status_code == 403
    assert browser.role() == "owner"
    browser.post("/join", data={"token": invitations.invite(workspace, "Rui")})
    assert browser.role() == "reader"
    browser.post("/leave")
    assert browser.role() == "owner"
    assert browser.post("/join", data={"token": ""}).status_code == 403


@pytest.mark.parametrize(
    ("site", "shared"),
    [(Site(), False), (Site("LocalHost"), False), (Site("[::1]"), False), (Site("0.0.0.0"), True), (Site("::"), True)],
)
def test_any_other_host_needs_links(site, shared):
    assert site.shared is shared


def test_a_public_url_is_read_as_typed_or_refused():
    assert Site(public_url=" HTTPS://Maps.Example.org:443 ").public_url == PUBLIC
    for typed in ("maps.example.org", "https://example.org/maps", "ftp://example.org"):
        with pytest.raises(LexmapError, match="scheme and host"):
            Site(public_url=typed)
