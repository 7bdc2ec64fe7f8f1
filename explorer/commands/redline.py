"""`lexmap redline`: what changed between two versions."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import engine
from explorer.output_files import write_whole
from explorer.terminal import json_option, print_json, say, say_styled

if TYPE_CHECKING:
    from engine.amendments.comparison import ProvisionComparison

_LOOKS: dict[str, tuple[str, dict[str, Any]]] = {
    "": ("{}", {}),
    "deleted": ("[-{}-]", {"fg": "red"}),
    "inserted": ("{{+{}+}}", {"fg": "cyan"}),
}
"""How each kind of piece is printed. The brackets are those of wdiff and git."""


@click.command(epilog="\b\nExample:\n  lexmap redline act-2016.xml act-2024.pdf --output changes.docx")
@click.argument("earlier")
@click.argument("later")
@click.option("--workspace", "-w", type=click.Path(), help="Look up there a name that is no file's path.")
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write a Word file (.docx).")
@click.option("--whole", is_flag=True, help="Give the unchanged text too.")
@click.option("--summary", "only_summary", is_flag=True, help="Print only the summary.")
@json_option
def redline(
    earlier: str, later: str, workspace: str | None, output: Path | None, whole: bool, only_summary: bool, as_json: bool
) -> None:
    """Show what changed between two versions of a text.

    EARLIER and LATER are files in any format, or documents of a workspace. The summary names the provisions that were
    amended, inserted, repealed, renumbered or moved. Their words follow, [-deleted-] and {+inserted+}.
    """
    if output and output.suffix.lower() != ".docx":
        raise engine.LexmapError(f"{output} is not the name of a Word file. Let it end in .docx.")
    if output and output.exists() and any(Path(name).exists() and output.samefile(name) for name in (earlier, later)):
        raise engine.LexmapError(f"{output} is one of the two versions. Give the comparison another name.")
    comparison = engine.redline(earlier, later, workspace)
    for caution in comparison.cautions:
        say(caution, err=True)
    if as_json:
        print_json(comparison.to_dict())
    else:
        say(str(comparison.summary))
    if output:
        write_whole(output, [comparison.to_word(whole)])
        say(f"Wrote {output}", err=True)
    elif not (as_json or only_summary):
        _print_provisions(comparison, whole)


def _print_provisions(comparison: "ProvisionComparison", whole: bool) -> None:
    from engine.amendments.paragraphs import stretches_of

    for change in comparison.changes:
        if not (whole or change.kinds):
            continue
        say()
        if change.kinds:
            say_styled([(comparison.summary.heading(change), {"bold": True})])
        for stretch in stretches_of(change, fold=not whole):
            if stretch.folded_as:
                say(f"[{stretch.folded_as}]")
                continue
            for paragraph in stretch.paragraphs:
                say_styled((_LOOKS[kind][0].format(text), _LOOKS[kind][1]) for text, kind in paragraph)
