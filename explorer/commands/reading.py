"""`lexmap show`, `describe` and `search`: the map in a terminal."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

import engine
from explorer.address import ORDERS, WAYS
from explorer.terminal import (
    in_language,
    json_option,
    language_option,
    map_option,
    open_run,
    print_json,
    print_table,
    run_option,
    say,
    workspace_argument,
)

if TYPE_CHECKING:
    from engine.browsing.passages import Passage
    from engine.retrieval.full_text import Hits

SHOWN_LABELS = 6
_LISTS = ("cases", "legislation", "cited_by", "duplicates")


@click.command(epilog='\b\nExample:\n  lexmap show judgments.lexmap "(2,3)"')
@workspace_argument
@click.argument("path", nargs=-1)
@run_option
@map_option
@language_option
@json_option
def show(
    workspace: str, path: tuple[str, ...], run_id: str | None, map: str, language: str | None, as_json: bool
) -> None:
    """Print a map as a table.

    PATH is the unit whose map to show; without it, the top map. A unit with no map of its own lists its documents.
    """
    from engine.browsing.passages import typical
    from engine.browsing.units import unit_at
    from engine.exports.files import unit_json
    from engine.retrieval import readiness
    from engine.som.paths import format_path, parse_path

    run, steps = in_language(open_run(workspace, run_id, map), language), parse_path(" ".join(path))
    if readiness.was_made_without_model(run):
        say(f"{readiness.MADE_WITHOUT_MODEL} To join them, add --meaning to lexmap build or lexmap serve.", err=True)
    leaf = steps not in run.hierarchy.maps
    units = [unit_at(run, format_path(steps))] if leaf else engine.show(run, format_path(steps))
    if as_json:
        print_json([unit_json(unit) for unit in units])
        return
    print_table(
        ("Unit", "Documents", "Title", "Labels"),
        ((u.path + " >" * u.has_map, u.documents, u.title, _labels(u)) for u in units),
    )
    if leaf:
        say()
        entries = (run.entries[document] for document in typical(run, units[0].path).documents)
        print_table(("File", "Title"), ((entry.file, entry.title) for entry in entries))


@click.command(epilog="\b\nExample:\n  lexmap describe judgments.lexmap 61996CJ0274")
@workspace_argument
@click.argument("document")
@run_option
@json_option
def describe(workspace: str, document: str, run_id: str | None, as_json: bool) -> None:
    """Print a document's subjects, its points and its profile.

    DOCUMENT is an id, a file, or a CELEX number that only one document has.
    """
    from engine.exports.files import unit_json
    from engine.pipeline.point_map import can_have_points

    run = open_run(workspace, run_id, "subjects")
    found = engine.describe(run, document)
    if can_have_points(run):
        open_run(workspace, str(run.id), "points")
    if as_json:
        profile = {name: list(map(asdict, getattr(found, name))) for name in _LISTS}
        placed = {
            name: [unit_json(p.unit) | {"document_segments": p.segments, "pinpoints": p.pinpoints} for p in placements]
            for name, placements in (("units", found.placements), ("points", found.points))
        }
        print_json({"document": asdict(found.document), "key_phrases": found.key_phrases, **profile, **placed})
        return
    entry = found.document
    say(entry.title)
    say(" · ".join(filter(None, (entry.celex, entry.metadata.get("date"), entry.file, entry.id))) + "\n")
    print_table(
        ("Unit", "Segments", "Title", "Labels"),
        ((p.unit.path, p.segments, p.unit.title, _labels(p.unit)) for p in found.placements),
    )
    if points := [p for p in found.points if not p.unit.is_aside]:
        say("")
        print_table(("Point", "Title", "Where"), ((p.unit.path, p.unit.title, p.pinpoints) for p in points))
    for heading, names in {
        "Key phrases": found.key_phrases,
        "Cases cited": [authority.name for authority in found.cases],
        "Legislation cited": [authority.name for authority in found.legislation],
        "Cited by": [other.celex or other.file for other in found.cited_by],
        "Duplicates": [other.file for other in found.duplicates],
    }.items():
        if names:
            say(f"\n{heading}: {', '.join(names)}")


@click.command(
    context_settings={"ignore_unknown_options": True},
    epilog="\b\nExample:\n  lexmap search judgments.lexmap '\"criminal proceedings\" language NOT tax'",
)
@workspace_argument
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--by", type=click.Choice(WAYS), default=WAYS[0], show_default=True, help="Meaning must be turned on first."
)
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True, help="The most passages to print.")
@click.option(
    "--sort",
    type=click.Choice(ORDERS),
    default=ORDERS[0],
    show_default=True,
    help="By date, the oldest document comes first. By authority, the one that the most of those found cite.",
)
@run_option
@map_option
@json_option
def search(
    workspace: str, query: tuple[str, ...], by: str, limit: int, sort: str, run_id: str | None, map: str, as_json: bool
) -> None:
    """Find passages, and say which units hold them.

    QUERY takes words, "phrases", prefix*, OR, NOT, brackets, /5, /s, /p, references such as Art. 8(1) or C-6/90, and
    the fields title:, court:, year:, voice: and cites:. By meaning, it is a question in plain words.
    """
    from engine.retrieval import readiness
    from engine.retrieval.by_meaning import MeaningHits

    # A single minus excludes a word, so click has let every unknown option through.
    for option in (word for word in query if word.startswith("--")):
        raise click.NoSuchOption(option)
    run = open_run(workspace, run_id, map)
    hits = engine.search(run, " ".join(query), by=by)
    results = _results(hits, hits.passages(limit, sort))
    for said in (*hits.notes, *(hits.caveats if isinstance(hits, MeaningHits) else ())):
        say(said, err=True)
    if as_json:
        print_json(results)
        return
    for result in results:
        say(f"{result['citation']} [{result['file']}]\n  {result['unit'] or ''} {result['title']}")
        voice = f"[{result['voice']}] " if result["voice"] else ""
        say(f"  {voice}{result['snippet']}\n")
    say(f"{len(results)} of {len(hits):,} passages." if results else "No hits.")
    if not results and by == "words" and (advice := readiness.advice(run.workspace)):
        say(advice, err=True)


def _results(hits: "Hits", listed: "list[Passage]") -> list[dict[str, Any]]:
    """A search by meaning also gives the sentence that answers. If it is unsure, it says so and names no unit."""
    from engine.browsing.highlights import snippet
    from engine.browsing.units import unit_at
    from engine.retrieval.by_meaning import MeaningHits

    def result(p: "Passage") -> dict[str, Any]:
        unit, spans, more = p.unit, hits.mark(p.text), {}
        if isinstance(hits, MeaningHits):
            unit, spans = unit * (not hits.is_unsure), hits.mark_in(p.document, p.start, p.text)
            more = {"answer": hits.answer(p), "unsure": hits.is_unsure}
        return {
            "segment": p.id, "document": p.document.id, "file": p.document.file, "citation": p.citation, "part": p.part,
            "voice": p.voice or None, "pinpoint": p.pinpoint or None,
            "unit": unit or None, "title": unit_at(hits.run, unit).title if unit else "",
            "snippet": snippet(p.text, spans)[0], "text": p.text, **more,
        }  # fmt: skip

    return list(map(result, listed))


def _labels(unit: "engine.Unit") -> str:
    others = [label.text + "*" * label.concept for label in unit.labels if label.text.lower() != unit.title.lower()]
    return ", ".join(others[:SHOWN_LABELS])
