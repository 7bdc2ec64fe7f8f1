"""`lexmap similar` and `lexmap compare`."""

import sys
from pathlib import Path

import click

from engine.shell import for_shell
from explorer.terminal import json_option, print_json, print_table, progress_bar, run_option, say, workspace_argument

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

costs_option = click.option(
    "--costs",
    type=click.Choice(["semantic", "unit"], case_sensitive=False),
    default="semantic",
    show_default=True,
    help="Semantic: a change costs less between related tags and further down. Unit: each costs 1.",
)


@click.command(epilog="\b\nExample:\n  lexmap similar cases.lexmap 32016R0679 --by structure")
@workspace_argument
@click.argument("document")
@click.option(
    "--by",
    type=click.Choice(["both", "text", "structure"], case_sensitive=False),
    default="both",
    show_default=True,
    help="What the documents should have in common.",
)
@costs_option
@click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="How many to list.")
@run_option
@json_option
def similar(workspace: str, document: str, by: str, costs: str, top: int, run_id: str | None, as_json: bool) -> None:
    """List the documents most like one.

    DOCUMENT is an id, a file or a CELEX number. Scores go from 0 to 1. A pipe or file always gets JSON.
    """
    from engine import Workspace
    from engine.browsing.similar import similar as rank

    with progress_bar() as progress:
        matches = rank(Workspace(workspace).run(run_id), document, by, costs, top, progress)
    if by == "structure" and not matches:
        say("Only documents in XML, or with numbered provisions or paragraphs, have a structure to compare.", err=True)
    rows = [match.to_dict() for match in matches]
    if as_json or not sys.stdout.isatty():
        print_json(rows)
        return
    columns = {"score": "Score", "structure": "Structure", "text": "Text", "matched_by": "Matched by", "file": "File"}
    print_table(list(columns.values()), ([_cell(row[name]) for name in columns] for row in rows))


@click.command(epilog="\b\nExample:\n  lexmap compare act-2016.xml act-2024.xml --script")
@click.argument("a", type=_FILE)
@click.argument("b", type=_FILE)
@costs_option
@click.option("--raw", is_flag=True, help="Compare every element under its own tag, as the paper does.")
@click.option("--attributes", is_flag=True, help="Count attributes as nodes.")
@click.option("--tags", type=_FILE, help="A TOML file with your own aliases, and tags to drop or unwrap.")
@click.option("--script", is_flag=True, help="Also list the edits that turn A into B.")
@json_option
def compare(
    a: Path, b: Path, costs: str, raw: bool, attributes: bool, tags: Path | None, script: bool, as_json: bool
) -> None:
    """Measure how alike two files are in structure.

    A and B are XML, or HTML, PDF, DOCX or text. The score goes from 0 to 1; the similarity is 1 / (1 + distance).
    A pipe or file always gets JSON. For the changes of wording, use `lexmap redline`.
    """
    from engine.similarity.costs import costs_named
    from engine.similarity.distance import measure
    from engine.similarity.script import changes
    from engine.similarity.sources import read_tree
    from engine.similarity.tags import load_tags

    old, new = (read_tree(path, raw=raw, attributes=attributes, tags=load_tags(tags)) for path in (a, b))
    measures = measure(old, new, costs_named(costs))._asdict()
    if not (old.has_structure and new.has_structure):
        measures["score"] = None
    edits = [change._asdict() for change in changes(old, new, costs_named(costs))] if script else []
    if as_json or not sys.stdout.isatty():
        print_json(measures | ({"script": edits} if script else {}))
        return
    print_table(["Distance", "Similarity", "Score", "Distance per element"], [list(map(_cell, measures.values()))])
    if edits:
        click.echo()
        print_table(["Edit", "In A", "In B", "Cost", "Lin"], (list(map(_cell, edit.values())) for edit in edits))
    say(f"\nFor the changes of wording: lexmap redline {for_shell(a)} {for_shell(b)}", err=True)


def _cell(value: object) -> str:
    return f"{value:.4f}" if isinstance(value, float) else str(value or "–")
