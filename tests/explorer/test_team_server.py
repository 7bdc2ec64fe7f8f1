"""A real `lexmap serve`, on loopback, as a team uses it."""

import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx

import engine
from engine.evaluation import answers, invitations, items
from engine.study.design import Design
from explorer.app import create_app
from explorer.context import Context
from explorer.resources import SAMPLE_DATA
from explorer.server import Server

EVALUATORS, READERS = 14, 6
MOST_TURNS = 400


@contextmanager
def serving(workspace):
    """Yields the process, where it listens, and the owner's token."""
    options = ["--port", "0", "--no-browser", "--public-url", "http://maps.invalid"]
    command = [sys.executable, "-m", "explorer", "serve", str(workspace.path), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            token = re.fullmatch(r"http://maps.invalid/join#(.+)\n", process.stdout.readline())[1]
            url = next(found[0] for line in process.stderr if (found := re.search(r"http://127\S+", line)))
            yield process, url, token
        finally:
            process.kill()


@contextmanager
def joined(url, token):
    with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=60) as client:
        yield client, client.post("join", data={"token": token}).raise_for_status().json()["home"]


def map_request(client):
    """The call by which Explore draws its map."""
    callbacks = client.get("_dash-dependencies").json()
    drawing = next(one for one in callbacks if ".figure" in one["output"] and "explore" in one["output"])
    outputs = [
        dict(zip(("id", "property"), o.split("."), strict=True)) for o in drawing["output"].strip(".").split("...")
    ]

    def filled(listed):
        return [one | {"value": "?" if one["property"] == "search" else None} for one in listed]

    return {
        "output": drawing["output"],
        "outputs": outputs if drawing["output"].startswith("..") else outputs[0],
        "inputs": filled(drawing["inputs"]),
        "state": filled(drawing["state"]),
        "changedPropIds": [],
    }


def test_twenty_clients_during_a_rebuild_and_a_kill_lose_nothing(workspace):
    study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=3))
    tokens = [invitations.invite(workspace, f"Evaluator {n}", study.id) for n in range(EVALUATORS)]
    readers = [invitations.invite(workspace, f"Reader {n}") for n in range(READERS)]
    under_way, killed = threading.Barrier(EVALUATORS + READERS + 1, timeout=60), threading.Event()

    def rate(client, home, turn):
        url = f"{home}rounds/1/items/{turn % 3 + 1}"
        client.get(url).raise_for_status()
        client.post(url, json={"field": "comment", "value": str(turn), "set": 0}).raise_for_status()

    def browse(client, home, turn):
        assert "(1,1)" in client.post("_dash-update-component", json=map_request(client)).raise_for_status().text

    def work(token, act):
        """Gives the last turn that was acknowledged."""
        with joined(url, token) as (client, home):
            for turn in range(MOST_TURNS + 1):
                try:
                    act(client, home, turn)
                except httpx.TransportError:
                    assert killed.is_set()
                    return turn - 1
                if turn == 2:
                    under_way.wait()
        return MOST_TURNS

    with ThreadPoolExecutor(EVALUATORS + READERS) as pool, serving(workspace) as (process, url, owner):
        rating = [pool.submit(work, token, rate) for token in tokens]
        browsing = [pool.submit(work, token, browse) for token in readers]
        for future in rating + browsing:
            future.add_done_callback(lambda done: done.exception() and under_way.abort())
        with suppress(threading.BrokenBarrierError):  # The client's own error is raised below.
            under_way.wait()
        engine.build(SAMPLE_DATA / "documents", workspace, fresh=True, seed=7, segment_size=1500)
        killed.set()
        process.kill()
        log = process.stderr.read()
    assert [future.exception() for future in rating + browsing] == [None] * (EVALUATORS + READERS)
    assert "Traceback" not in log
    assert not any(token in log for token in (owner, *tokens, *readers))

    reopened = engine.Workspace(workspace.path)
    for token, future in zip(tokens, rating, strict=True):
        for turn in range(future.result() - 2, future.result() + 1):
            shown = answers.show_item(reopened, invitations.holder(reopened, token), 1, turn % 3 + 1)
            assert int(shown["sets"][0]["comment"]) >= turn


def test_a_server_with_no_login_refuses_a_proxy():
    with Server(create_app(Context(None)).server, port=0) as server:
        response = httpx.get(server.url, headers={"X-Forwarded-Proto": "https"}, trust_env=False)
    assert response.status_code == 403
    assert "--public-url" in response.text
