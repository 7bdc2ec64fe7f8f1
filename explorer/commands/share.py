"""`lexmap share`: private links for readers. `lexmap study invite` makes evaluators' links in the same way."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

import click

import engine
from explorer.links import is_local, private_link, remembered_address, server_address
from explorer.resources import data_folder
from explorer.terminal import json_option, print_json, print_table, say, workspace_argument

if TYPE_CHECKING:
    from engine import Workspace


def link_options(command: Callable[..., None]) -> Any:
    for option in (
        json_option,
        click.option("--url", metavar="URL", help="The server's address. Default: where it was last served."),
        click.option("--revoke", is_flag=True, help="End their links at once. What they wrote stays."),
        click.option("--renew", is_flag=True, help="Give people who were invited before a new link for the old."),
    ):
        command = option(command)
    return command


@click.command(epilog='\b\nExamples:\n  lexmap share judgments.lexmap "Ana Ruiz"\n  lexmap share judgments.lexmap')
@workspace_argument
@click.argument("names", nargs=-1)
@link_options
def share(workspace: str, names: tuple[str, ...], renew: bool, revoke: bool, url: str | None, as_json: bool) -> None:
    """Give readers private links, or list them.

    A reader can explore and keep notes of their own, and changes nothing that is shared.
    """
    from engine.evaluation.invitations import guests

    opened = engine.Workspace(workspace)
    if names or renew or revoke:
        change_links(opened, None, names, renew, revoke, url, as_json)
    elif as_json:
        print_json([{"name": reader.name, "active": bool(reader.has_link)} for reader in guests(opened)])
    else:
        print_table(("Reader", "Link"), ((r.name, "active" if r.has_link else "revoked") for r in guests(opened)))


def change_links(
    workspace: "Workspace", study: int | None, names: Sequence[str], renew: bool, revoke: bool, url: str | None,
    as_json: bool,
) -> None:  # fmt: skip
    """Makes, renews or revokes these people's links, and prints them. After any error, no link has changed."""
    from engine.evaluation import invitations
    from explorer.catalogue import Catalogue

    if not names or (renew and revoke):
        raise click.UsageError("Name at least one person, and give at most one of --renew and --revoke.")
    # A link works only if the user's server knows the collection.
    catalogue = Catalogue(data_folder())
    catalogue.add(workspace)
    served = chain([workspace], (other.workspace for other in catalogue))
    address = server_address(url) if url else remembered_address(served)
    links: dict[str, str | None] = dict.fromkeys(names)
    with workspace.database.transaction():
        for name in names:
            if revoke:
                invitations.revoke(workspace, name, study)
            else:
                links[name] = private_link(address, invitations.invite(workspace, name, study, renew))
    if as_json:
        print_json([{"name": name, "link": link} for name, link in links.items()])
    else:
        say("\n".join(f"{name}\t{link or 'revoked'}" for name, link in links.items()))
    if not revoke:
        local = " They work on this machine only: for others, serve with --host or --public-url first."
        say(f"Links are shown only this once.{local * is_local(address)}", err=True)
