"""`lexmap serve`."""

import contextlib
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import click

import engine
from engine.collection.notices import Notice
from explorer.links import private_link, remember_address
from explorer.resources import data_folder
from explorer.terminal import meaning_options, progress_bar, say, say_notices

if TYPE_CHECKING:
    from explorer.catalogue import Catalogue, Collection


@click.command(epilog="\b\nExample:\n  lexmap serve my-judgments/")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--sample",
    type=click.Choice(["judgments", "contracts"]),
    is_flag=False,
    flag_value="judgments",
    metavar="[KIND]",
    help="Open a sample: judgments (the default) or contracts.",
)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8050, or any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print your private link.")
@click.option("--new-link", is_flag=True, help="End your private link, and make a new one.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Where to listen. Default: on this machine only.")
@click.option("--public-url", default="", metavar="URL", help="The address of a proxy in front of the server.")
@meaning_options
def serve(
    path: Path | None,
    sample: str | None,
    port: int | None,
    no_browser: bool,
    new_link: bool,
    host: str,
    public_url: str,
    meaning: bool | None,
    model: str | None,
) -> None:
    """Browse your collections.

    PATH is the one to open first: a workspace, or a folder of documents, which is mapped and never written to. With no
    PATH it is the one that you used last, or the sample.
    """
    from engine.operations import use_meaning
    from explorer.access import Site
    from explorer.catalogue import Catalogue
    from explorer.context import Context
    from explorer.gate import Gate
    from explorer.server import Server
    from explorer.views.similar.read_ahead import read_ahead

    if path and sample:
        raise click.UsageError("Give either a PATH or --sample.")
    site, context = Site(host, public_url), Context(Catalogue(data_folder()))
    first = _open_first(context.catalogue, path, sample, meaning, model)
    if meaning is not None or model:
        with progress_bar() as progress:
            use_meaning(first.workspace, meaning, model, progress)
    server = Server(gate := Gate(context, site, first.key), site.host, port)
    context.catalogue.mark_used(first)
    remember_address(first.workspace, address := site.address(server.port))
    if new_link:
        gate.owner.end()
    say(link := private_link(address, gate.owner.read()))
    say("That link opens all your collections as their owner. Keep it to yourself.", err=True)
    if site.shared:
        say(f"Listening on {server.url}", err=True)
        if not site.encrypted:
            say("Without TLS the network can read links and documents. Use --public-url https://…", err=True)
    say(f"Serving the workspace {first.workspace.path}. Ctrl-C stops it.", err=True)
    read_ahead(context.background, first.workspace)
    if first.workspace.current is not None:
        context.meaning.follow(first.workspace.run())
    if not no_browser and not site.shared:
        opener = gate.owner.opener(link, server.port)
        threading.Thread(target=webbrowser.open, args=(opener.as_uri(),), daemon=True).start()
    with contextlib.closing(context), contextlib.suppress(KeyboardInterrupt):
        server.run()


def _open_first(
    catalogue: "Catalogue", path: Path | None, sample: str | None, meaning: bool | None, model: str | None
) -> "Collection":
    from explorer.opening import open_sample, open_sample_contracts, open_source

    if path and engine.Workspace.exists(path):
        return catalogue.add(engine.Workspace(path))
    if not path and not sample and (last := catalogue.last_used()):
        return last
    notices: list[Notice] = []
    with progress_bar() as progress:
        if path:
            collection = open_source(catalogue, path, progress, notices.append, meaning=meaning, model=model)
        elif sample == "contracts":
            collection = open_sample_contracts(catalogue, progress)
        else:
            collection = open_sample(catalogue, progress)
    say_notices(notices, collection.workspace.path)
    for skipped in collection.workspace.documents.skipped():
        say(f"Skipped {skipped.file}: {skipped.reason}", err=True)
    return collection
