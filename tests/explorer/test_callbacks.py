"""How callbacks are wired to the parts of the page that come and go."""

import importlib
import inspect
import pkgutil
import re
from collections import defaultdict
from contextlib import closing

import pytest
from werkzeug.test import Client

from explorer import views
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


def test_no_two_views_have_a_store_of_one_name():
    """Each view's callback would then get the other's steps."""
    owners = defaultdict(set)
    for found in pkgutil.walk_packages(views.__path__, "explorer.views."):
        module = importlib.import_module(found.name)
        for name in re.findall(r"dcc\.Store\((_?[A-Z_]+)[,)]", inspect.getsource(module) if not found.ispkg else ""):
            owners[getattr(module, name)].add(found.name)
    assert "explore-move" in owners
    assert {id: modules for id, modules in owners.items() if len(modules) > 1} == {}
