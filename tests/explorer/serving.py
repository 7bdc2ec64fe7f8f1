"""A real `lexmap serve` on loopback, and clients that talk to it as its pages do."""

import re
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx


@contextmanager
def serving(*arguments, port=0):
    """Yields the `process`, the owner's `link` and `token`, and the `url` and `port` at which the server listens."""
    command = [sys.executable, "-m", "explorer", "serve", *map(str, arguments), "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            assert link, process.stderr.read()
            lines = process.stderr if "--public-url" in arguments else [link]
            found = next(found for line in lines if (found := re.search(r"http://127\.0\.0\.1:(\d+)/", line)))
            yield SimpleNamespace(
                process=process, link=link, token=link.partition("#")[2], url=found[0], port=int(found[1])
            )
        finally:
            process.kill()


@contextmanager
def joined(url, token):
    """A client whose relative addresses lie below the home of the token's holder."""
    with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=60) as client:
        home = client.post("join", data={"token": token}).raise_for_status().json()["home"]
        client.base_url = httpx.URL(url).join(home)
        yield client


def drawing_request(callbacks, output, search="?"):
    """The call by which a page draws `output`, such as "explore-grid.figure". `callbacks` is Dash's own list."""
    drawing = next(one for one in callbacks if output in one["output"].strip(".").split("..."))
    outputs = [
        dict(zip(("id", "property"), o.split("."), strict=True)) for o in drawing["output"].strip(".").split("...")
    ]

    def filled(listed):
        return [one | {"value": search if one["property"] == "search" else None} for one in listed]

    return {
        "output": drawing["output"],
        "outputs": outputs if drawing["output"].startswith("..") else outputs[0],
        "inputs": filled(drawing["inputs"]),
        "state": filled(drawing["state"]),
        "changedPropIds": [],
    }
