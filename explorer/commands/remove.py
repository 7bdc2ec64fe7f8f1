"""`lexmap remove`: taking documents out of a collection."""

import sys

import click

import engine
from explorer.terminal import json_option, print_json, progress_bar, say, workspace_argument


@click.command(epilog="\b\nExample:\n  lexmap remove judgments.lexmap 1996/61996CJ0274.html --purge")
@workspace_argument
@click.argument("documents", nargs=-1, required=True, metavar="DOCUMENT...")
@click.option("--purge", is_flag=True, help="Also erase them from earlier runs, with the notes on them. Has no undo.")
@click.option("--undo", is_flag=True, help="Bring removed documents back.")
@click.option("--yes", is_flag=True, help="Purge without asking. It asks only at a terminal.")
@json_option
def remove(workspace: str, documents: tuple[str, ...], purge: bool, undo: bool, yes: bool, as_json: bool) -> None:
    """Take documents off the map, and say what remains of them.

    DOCUMENT is an id, a file, or a CELEX number that only one document has. Its source file is left alone, and later
    builds pass over it, also when it is renamed or edited.
    """
    if undo and purge:
        raise click.UsageError("A purge cannot be undone: give --purge or --undo.")
    if undo:
        _restore(workspace, documents, as_json)
        return
    if purge and not yes and _is_interactive():
        documents = _confirmed(workspace, documents)
    with progress_bar() as progress:
        removal = engine.remove(workspace, documents, purge=purge, progress=progress)
    if as_json:
        lists = ("documents", "copies", "similar")
        listed = {name: [{"id": e.id, "file": e.file} for e in getattr(removal, name)] for name in lists}
        print_json(vars(removal) | listed)
        return
    for entry in removal.documents:
        say(f"{'Purged' if purge else 'Removed'} {entry.file} ({entry.id}).")
    say(removal.remains())


def _is_interactive() -> bool:
    return sys.stdin.isatty()


def _confirmed(workspace: str, documents: tuple[str, ...]) -> tuple[str, ...]:
    """Names what a purge would erase, and returns the ids of exactly that if the user agrees."""
    from engine.annotations.searches import stored_terms
    from engine.collection.removal import count_remarks, count_unit_remarks, find_documents, with_earlier_versions

    opened = engine.Workspace(workspace)
    entries = with_earlier_versions(opened, find_documents(opened, documents))
    for entry in entries.values():
        say(f"{entry.file} ({entry.id}): {entry.title}", err=True)
    remarks = count_remarks(opened, entries)
    if on_units := count_unit_remarks(opened, entries):
        say(f"Also {on_units} of the notes, names and adopted labels of units, which held no other text.", err=True)
    if stored_terms(opened):
        say("Also any saved search for words that no other document has.", err=True)
    click.confirm(f"Erase this for good, with {remarks} notes and collected passages?", abort=True, err=True)
    return tuple(entries)


def _restore(workspace: str, documents: tuple[str, ...], as_json: bool) -> None:
    from engine.curation import restore

    with progress_bar() as progress:
        back = restore(workspace, documents, progress)
    if as_json:
        print_json({"restored": back})
    else:
        later = " The rest return when their files are next built or uploaded." * (back < len(set(documents)))
        say(f"Back on the map: {back}.{later}")
