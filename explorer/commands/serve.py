"""`lexmap serve`."""

import contextlib
import hashlib
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import click

import engine
from explorer.links import remember_address
from explorer.resources import SAMPLE_DATA, workspaces_folder
from explorer.terminal import progress_bar, say

if TYPE_CHECKING:
    from engine import Workspace


@click.command(epilog="\b\nExample:\n  lexmap serve my-judgments/")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8050, or any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Any but the default needs private links.")
@click.option("--public-url", default="", metavar="URL", help="A proxy's address. Then private links are needed too.")
def serve(path: Path | None, port: int | None, no_browser: bool, host: str, public_url: str) -> None:
    """Browse a map.

    PATH is a workspace, or a folder of documents, which is mapped first and never written to. With no PATH it opens
    the sample.
    """
    from explorer.access import Site
    from explorer.context import Context
    from explorer.gate import Gate
    from explorer.server import Server
    from explorer.views.similar.read_ahead import read_ahead

    site = Site(host, public_url)
    context = Context(open_workspace(path))
    server = Server(gate := Gate(context, site), site.host, port)
    remember_address(context.workspace, address := site.address(server.port))
    say(gate.owner_link(address) if site.shared else server.url)
    if site.shared:
        say(f"That link is the owner's, until the server stops. Listening on {server.url}", err=True)
        if not site.encrypted:
            say("Without TLS the network can read links and documents. Use --public-url https://…", err=True)
    say(f"Serving the workspace {context.workspace.path}. Ctrl-C stops it.", err=True)
    read_ahead(context.background, context.workspace)
    # On a browser's command line, other accounts could read the owner's link.
    if not no_browser and not site.shared:
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    with contextlib.closing(context), contextlib.suppress(KeyboardInterrupt):
        server.run()


def open_workspace(path: Path | None) -> "Workspace":
    """Opens a workspace, or builds one from a folder of documents, or from the sample if there is no path.

    A workspace that is built here lies in the user's data folder, where it is found again and updated next time.
    """
    if path and engine.Workspace.exists(path):
        return engine.Workspace(path)
    source = path.resolve() if path else SAMPLE_DATA / "documents"
    name = source.name if path else "Sample"
    folder = workspaces_folder() / f"{name[:60]}-{hashlib.sha256(bytes(source)).hexdigest()[:8]}"
    is_new = not engine.Workspace.exists(folder) or engine.Workspace(folder).current is None
    # Only the first time, or the sample's ontology would replace the user's edits of it.
    sample = is_new and not path
    with progress_bar() as progress:
        workspace = engine.build(
            source,
            folder,
            metadata=SAMPLE_DATA / "metadata.csv" if sample else None,
            ontology=SAMPLE_DATA / "ontologies" / "eu-law.csv" if sample else None,
            progress=progress,
        ).workspace
    if is_new:
        workspace.rename(name)
    if sample:
        from engine.evaluation.items import create_example

        create_example(workspace)
    for skipped in workspace.documents.skipped():
        say(f"Skipped {skipped.file}: {skipped.reason}", err=True)
    return workspace
