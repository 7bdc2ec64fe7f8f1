import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

import engine
from tests.browser.driving import served
from tests.explorer.serving import drawing_request

VIEWS = {
    "explore-grid.figure": "?run=1&query=tax*&colour=year",
    "explore-unit.children": "?run=1&section=passages&query=court",
    "explore-outline.children": "?run=1",
    "explore-filters.children": "?run=1",
    "explore-document.children": "?run=1&document={}&pane=profile",
    "similar-list.children": "?run=1&document={}&pane=similar",
}


def test_readers_get_whole_answers_while_documents_are_purged(workspace):
    kept, *doomed = (entry.id for entry in workspace.run().entries[:7])
    over = threading.Event()

    def browse(output):
        troubles = []
        with httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60) as client:
            request = drawing_request(client.get("_dash-dependencies").json(), output, VIEWS[output].format(kept))
            while not over.is_set():
                response = client.post("_dash-update-component", json=request)
                if response.status_code != 200 or "cannot be shown" in response.text or len(response.text) < 300:
                    troubles.append((output, response.status_code, response.text[:300]))
        return troubles

    with served(workspace, "reader") as server, ThreadPoolExecutor(len(VIEWS)) as pool:
        readers = [pool.submit(browse, output) for output in VIEWS]
        try:
            for document in doomed:
                engine.remove(workspace.path, document, purge=True)
        finally:
            over.set()
    assert [trouble for reader in readers for trouble in reader.result()] == []
