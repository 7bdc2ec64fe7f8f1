"""The whole hierarchy as one page that opens offline. Its markup, styles and script are in `page/`."""

import base64
import hashlib
import html
import json
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from engine.browsing.highlights import snippet, term_marker
from engine.browsing.passages import Passage, joined_passages, passages, typical
from engine.browsing.quotations import cite
from engine.browsing.regions import regions
from engine.browsing.units import Unit, all_units
from engine.som.paths import format_path
from engine.workspace.workspace import Run

PAGE = Path(__file__).with_name("page")
DOM_SCRIPT = PAGE / "dom.js"
"""The explorer's own pages use it too."""


def write(run: Run) -> bytes:
    """Returns the page. It has only one excerpt for each unit, so that it stays small, and it has no notes."""
    page, style = ((PAGE / name).read_text("utf-8") for name in ("page.html", "page.css"))
    script = "\n".join(file.read_text("utf-8") for file in (DOM_SCRIPT, PAGE / "page.js"))
    units = all_units(run)
    content = {
        "noun": "point" if run.settings.map == "points" else "subject",
        "regions": [[region.name, [unit.path for unit in region.units], region.is_aside] for region in regions(run)],
        "name": run.workspace.name,
        "run": run.record.name or f"Run {run.id}",
        "maps": {format_path(path): grid.shape for path, grid in run.hierarchy.maps.items()},
        "units": _units(run, units),
        "documents": _documents(run, {unit.path: position for position, unit in enumerate(units)}),
        "newest": typical(run, "").documents.tolist(),
    }
    filled = Template(page).substitute(
        title=html.escape(run.workspace.name),
        policy=f"default-src 'none'; style-src {allowance(style)}; script-src {allowance(script)}; img-src data:",
        style=style,
        script=script,
        # Every "<" is escaped, so that a "</script>" in a document cannot end the element that holds the JSON.
        content=json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return filled.encode(errors="replace")


def _units(run: Run, units: list[Unit]) -> list[dict[str, Any]]:
    rankings = [typical(run, unit.path) for unit in units]
    best = iter(passages(run, [ranking.rows[0] for ranking in rankings if len(ranking.rows)]))
    return [
        {"path": unit.path, "title": unit.title, "documents": ranking.documents.tolist()}
        | ({"excerpt": _excerpt(run, unit, next(best))} if len(ranking.rows) else {})
        | {"labels": [label.text for label in unit.labels]}
        for unit, ranking in zip(units, rankings, strict=True)
    ]


def _excerpt(run: Run, unit: Unit, passage: Passage) -> list[str]:
    """Its words and its citation."""
    mark = term_marker(run, [label.term for label in unit.labels if label.term is not None])
    excerpt, _ = snippet(passage.text, mark(passage.text[:5000], passage.document.language))
    return [excerpt[:500], cite(run, passage)]


def _documents(run: Run, positions: dict[str, int]) -> list[list[Any]]:
    """For each document: [title, a line of other facts, [(position of the unit, pinpoint) for each passage]]."""
    return [
        [
            entry.title,
            " · ".join(
                filter(None, (entry.metadata.get("date"), entry.metadata.get("ecli") or entry.celex, entry.file))
            ),
            [
                (positions[passage.unit], passage.pinpoint_and_speaker)
                for passage in joined_passages(run, np.array(run.space.document_rows(document), int))
                if passage.unit
            ],
        ]
        for document, entry in enumerate(run.entries)
    ]


def allowance(source: str) -> str:
    """What a Content Security Policy must list for this inline script or style to take effect."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
