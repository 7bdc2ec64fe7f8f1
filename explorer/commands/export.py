"""`lexmap export`: a run as a file."""

import sys
from pathlib import Path

import click

import engine
from explorer.output_files import write_whole
from explorer.terminal import (
    in_language,
    language_option,
    map_option,
    open_run,
    progress_bar,
    run_option,
    say,
    workspace_argument,
)

TEXT_FORMATS = ("json", "csv", "html")


@click.command(epilog="\b\nExample:\n  lexmap export judgments.lexmap --format html --output map.html")
@workspace_argument
@click.option(
    "--format",
    type=click.Choice([*TEXT_FORMATS, "xlsx", "table", "docx", "somlib"], case_sensitive=False),
    help="Default: by the output's extension, else json. table is an Excel table of documents by top units. "
    "docx is the commentary, a book in Word. somlib is a zip archive of SOMLib files.",
)
@click.option("--output", "-o", type=click.Path(path_type=Path), help="Default: standard output.")
@click.option("--region", metavar="NAME", default="", help="For docx: only this region.")
@click.option("--unit", metavar="PATH", default="", help='For docx: only this unit, such as "(2,1)".')
@click.option("--notes", is_flag=True, help="For docx: with the owner's notes.")
@run_option
@map_option
@language_option
def export(
    workspace: str,
    format: str | None,
    output: Path | None,
    region: str,
    unit: str,
    notes: bool,
    run_id: str | None,
    map: str,
    language: str | None,
) -> None:
    """Write a run's documents, segments and units to a file.

    With somlib, an output that does not end in .zip is a folder to fill.
    """
    from engine.exports.files import FORMATS, stream

    by_extension = {f".{extension}": name for name, extension in reversed(FORMATS.items())}
    format = format or by_extension.get((output and output.suffix.lower()) or ".json")
    if format is None:
        raise engine.LexmapError(f"No format goes with the extension of {output}. Choose one with --format.")
    if output is None and format not in TEXT_FORMATS and sys.stdout.isatty():
        raise engine.LexmapError(f"{format} is not text. Name a file with --output.")
    if format != "docx" and (region or unit or notes):
        raise engine.LexmapError("--region, --unit and --notes are for the commentary. Add --format docx.")
    run = in_language(open_run(workspace, run_id, map), language)
    if format == "docx":
        with progress_bar() as progress:
            pieces = iter([engine.commentary(run, unit=unit, region=region, notes=notes, progress=progress)])
    else:
        pieces = stream(run, format)
    if output is None:
        sys.stdout.buffer.writelines(pieces)
        sys.stdout.buffer.flush()
        return
    if format == "somlib" and output.suffix.lower() != ".zip":
        import io
        import zipfile

        zipfile.ZipFile(io.BytesIO(b"".join(pieces))).extractall(output)
    else:
        write_whole(output, pieces)
    say(f"Wrote {output}", err=True)
