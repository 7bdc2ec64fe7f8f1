"""`lexmap remove`: taking documents out of a collection."""

import click

import engine
from explorer.terminal import json_option, print_json, progress_bar, say, workspace_argument


@click.command(epilog="\b\nExample:\n  lexmap remove judgments.lexmap 1996/61996CJ0274.html --purge")
@workspace_argument
@click.argument("documents", nargs=-1, required=True, metavar="DOCUMENT...")
@click.option("--purge", is_flag=True, help="Also erase them from earlier runs, with the notes on them. Has no undo.")
@click.option("--undo", is_flag=True, help="Bring removed documents back.")
@json_option
def remove(workspace: str, documents: tuple[str, ...], purge: bool, undo: bool, as_json: bool) -> None:
    """Take documents off the map, and say what remains of them.

    DOCUMENT is an id, a file, or a CELEX number that only one document has. Its source file is left alone, and later
    builds pass over it.
    """
    if undo and purge:
        raise click.UsageError("A purge cannot be undone: give --purge or --undo.")
    if undo:
        _restore(workspace, documents, as_json)
        return
    with progress_bar() as progress:
        removal = engine.remove(workspace, documents, purge=purge, progress=progress)
    if as_json:
        listed = {
            name: [{"id": e.id, "file": e.file} for e in getattr(removal, name)] for name in ("documents", "copies")
        }
        print_json(vars(removal) | listed)
        return
    for entry in removal.documents:
        say(f"{'Purged' if purge else 'Removed'} {entry.file} ({entry.id}).")
    say(removal.remains())


def _restore(workspace: str, documents: tuple[str, ...], as_json: bool) -> None:
    from engine.curation import restore

    with progress_bar() as progress:
        back = restore(workspace, documents, progress)
    if as_json:
        print_json({"restored": back})
    else:
        later = " The rest return with the next build of their folder." * (back < len(set(documents)))
        say(f"Back on the map: {back}.{later}")
