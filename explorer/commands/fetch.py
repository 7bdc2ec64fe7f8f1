"""`lexmap fetch`: EU judgments and legislation from Cellar."""

import json
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import LexmapError
from engine.shell import for_shell
from explorer.terminal import progress_bar

if TYPE_CHECKING:
    from engine.corpus.jurisdictions.eu.fetching import Fetched

EXAMPLES = """\b
Examples:
  lexmap fetch C-274/96 "Directive 95/46/EC" 32016R0679
  lexmap fetch --list cyberlaw --output cyberlaw
  lexmap fetch --subject "data protection" --years 2015-2020"""


@click.command(epilog=EXAMPLES)
@click.argument("citations", nargs=-1)
@click.option(
    "--list",
    "lists",
    multiple=True,
    metavar="NAME|FILE",
    help="A file with a citation on each line, or a shipped list: cyberlaw, paper-2001.",
)
@click.option("--subject", default="", help="Words of an official subject heading or EuroVoc term, or its code.")
@click.option("--years", default="", help="The years to search, such as 2015 or 2010-2020.")
@click.option(
    "--type",
    "kind",
    type=click.Choice(["judgments", "legislation"], case_sensitive=False),
    default="judgments",
    show_default=True,
    help="What to search for.",
)
@click.option("--limit", type=click.IntRange(1), default=2000, show_default=True, help="Refuse a larger search result.")
@click.option("--language", default="en", show_default=True, help="The language version, as two letters.")
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    default="documents",
    show_default=True,
    help="The folder to fill.",
)
@click.option("--rate", type=click.FloatRange(0.01), default=1.0, show_default=True, help="Requests a second, at most.")
@click.option("--endpoint", envvar="LEXMAP_CELLAR", metavar="URL", help="A mirror to ask instead of Cellar.")
@click.option("--dry-run", is_flag=True, help="Print the CELEX numbers and download no document.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def fetch(
    citations: tuple[str, ...],
    lists: tuple[str, ...],
    subject: str,
    years: str,
    kind: str,
    limit: int,
    language: str,
    output: Path,
    rate: float,
    endpoint: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Download EU judgments and legislation.

    CITATIONS are CELEX numbers, ECLIs, links or citations by number. Files that the folder already has are kept, so the
    same command resumes an interrupted download.
    """
    from engine.corpus.jurisdictions.eu import fetching
    from engine.corpus.jurisdictions.eu.cellar import ENDPOINT, Cellar

    if not (citations or lists or subject or years):
        raise LexmapError("Nothing to fetch. Give a citation such as C-274/96, or --list cyberlaw, or --subject.")
    numbers = [celex for citation in citations for celex in fetching.numbers_in(citation)]
    numbers += [celex for name in lists for celex in fetching.read_list(name)]
    with closing(Cellar(endpoint or ENDPOINT, rate)) as cellar:
        if subject or years:
            numbers += fetching.search(cellar, subject, years, kind, language, limit)
        if dry_run:
            numbers = list(dict.fromkeys(numbers))
            click.echo(json.dumps(numbers) if as_json else "\n".join(numbers))
            return
        try:
            with progress_bar() as progress:
                results = list(fetching.fetch(cellar, numbers, output, language, progress))
        except OSError as error:
            raise LexmapError(f"Cannot write to {output} ({error.strerror}). Choose another --output.") from None
    _report(results, output, as_json)


def _report(results: "list[Fetched]", output: Path, as_json: bool) -> None:
    counts = Counter(result.status for result in results)
    if as_json:
        click.echo(json.dumps([result._asdict() for result in results], ensure_ascii=False, indent=2))
    else:
        for result in results:
            if result.status == "failed":
                click.echo(f"{result.celex}: {result.reason}")
        click.echo(f"{counts['downloaded']} downloaded to {output}, {counts['present']} already there.")
        if counts["failed"] < len(results):
            click.echo(f"Map them with: lexmap serve {for_shell(output)}")
    if counts["failed"]:
        raise LexmapError(
            f"{counts['failed']} of {len(results)} could not be fetched. The same command tries only those again."
        )
