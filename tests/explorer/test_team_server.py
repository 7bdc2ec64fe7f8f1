"""A real `lexmap serve`, on loopback, as a team uses it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

import engine
from engine.evaluation import answers, invitations, items
from engine.study.design import Design
from explorer.resources import SAMPLE_DATA
from tests.explorer.serving import drawing_request, joined, serving

EVALUATORS, READERS = 14, 6
MOST_TURNS = 400


def test_twenty_clients_during_a_rebuild_and_a_kill_lose_nothing(workspace):
    study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=3))
    tokens = [invitations.invite(workspace, f"Evaluator {n}", study.id) for n in range(EVALUATORS)]
    readers = [invitations.invite(workspace, f"Reader {n}") for n in range(READERS)]
    under_way, killed = threading.Barrier(EVALUATORS + READERS + 1, timeout=60), threading.Event()

    def rate(client, turn):
        url = f"rounds/1/items/{turn % 3 + 1}"
        client.get(url).raise_for_status()
        client.post(url, json={"field": "comment", "value": str(turn), "set": 0}).raise_for_status()

    def browse(client, turn):
        request = drawing_request(client.get("_dash-dependencies").json(), "explore-grid.figure")
        assert "(1,1)" in client.post("_dash-update-component", json=request).raise_for_status().text

    def work(token, act):
        """Gives the last turn that was acknowledged."""
        with joined(server.url, token) as client:
            for turn in range(MOST_TURNS + 1):
                try:
                    act(client, turn)
                except httpx.TransportError:
                    assert killed.is_set()
                    return turn - 1
                if turn == 2:
                    under_way.wait()
        return MOST_TURNS

    with ThreadPoolExecutor(EVALUATORS + READERS) as pool, serving(workspace.path) as server:
        rating = [pool.submit(work, token, rate) for token in tokens]
        browsing = [pool.submit(work, token, browse) for token in readers]
        for future in rating + browsing:
            future.add_done_callback(lambda done: done.exception() and under_way.abort())
        with suppress(threading.BrokenBarrierError):  # The client's own error is raised below.
            under_way.wait()
        engine.build(SAMPLE_DATA / "documents", workspace, fresh=True, seed=7, segment_size=1500)
        killed.set()
        server.process.kill()
        log = server.process.stderr.read()
    assert [future.exception() for future in rating + browsing] == [None] * (EVALUATORS + READERS)
    assert "Traceback" not in log
    assert not any(token in log for token in (server.token, *tokens, *readers))

    reopened = engine.Workspace(workspace.path)
    for token, future in zip(tokens, rating, strict=True):
        for turn in range(future.result() - 2, future.result() + 1):
            shown = answers.show_item(reopened, invitations.holder(reopened, token), 1, turn % 3 + 1)
            assert int(shown["sets"][0]["comment"]) >= turn
