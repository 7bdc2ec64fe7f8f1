"""How callbacks are wired to the parts of the page that come and go."""

from contextlib import closing

import pytest
from werkzeug.test import Client

from explorer.catalogue import Catalogue
from explorer.context import Context
from explorer.gate import Gate


def ids_in(node):
    """The ids in a layout as Dash sends it."""
    if isinstance(node, list):
        return set().union(*map(ids_in, node))
    if not isinstance(node, dict) or "props" not in node:
        return set()
    return {node["props"].get("id")} | ids_in(node["props"].get("children"))


@pytest.fixture
def wiring(workspace, data_home):
    """The ids that are on every page, and the owner's callbacks."""
    with closing(Context(Catalogue(data_home))) as context:
        gate = Gate(context, first=context.catalogue.add(workspace).key)
        browser = Client(gate)
        home = browser.post("/join", data={"token": gate.owner.read()}).json["home"]
        return ids_in(browser.get(home + "_dash-layout").json), browser.get(home + "_dash-dependencies").json


def test_a_callback_that_can_fire_without_its_tab_needs_nothing_from_it(wiring):
    """Dash drops a call only if all its outputs or all its inputs are missing. Else a missing one is an error."""
    lasting, callbacks = wiring
    assert "revision" in lasting
    assert "meaning-watch" not in lasting
    racing = []
    for callback in callbacks:
        outputs = {output.partition(".")[0] for output in callback["output"].strip(".").split("...")}
        inputs = {one["id"] for one in callback["inputs"]}
        if inputs & lasting and (callback["no_output"] or outputs & lasting) and not inputs <= lasting:
            racing.append(sorted(inputs - lasting))
    assert racing == []
