"""The whole hierarchy as one page that opens offline. Its markup, styles and script are in `page/`."""

import base64
import hashlib
import html
import json
from itertools import groupby
from pathlib import Path
from string import Template
from typing import Any

from engine.browsing.highlights import snippet, term_marker
from engine.browsing.passages import passages, typical
from engine.browsing.units import Unit, show
from engine.corpus.document import PARTS
from engine.corpus.segments import pinpoint
from engine.som.paths import format_path
from engine.workspace.workspace import Run

PAGE = Path(__file__).with_name("page")
DOM_SCRIPT = PAGE / "dom.js"
"""The explorer's own pages use it too."""


def write(run: Run) -> bytes:
    """Of the documents' text it holds one excerpt a unit, so that it stays small. It holds nobody's notes."""
    page, style = ((PAGE / name).read_text("utf-8") for name in ("page.html", "page.css"))
    script = "\n".join(file.read_text("utf-8") for file in (DOM_SCRIPT, PAGE / "page.js"))
    content = {
        "name": run.workspace.name,
        "run": run.record.name or f"Run {run.id}",
        "maps": {format_path(path): grid.shape for path, grid in run.hierarchy.maps.items()},
        "units": [_unit(run, unit) for path in run.hierarchy.maps for unit in show(run, format_path(path))],
        "documents": _documents(run),
        "newest": typical(run, "").documents.tolist(),
    }
    filled = Template(page).substitute(
        title=html.escape(run.workspace.name),
        policy=f"default-src 'none'; style-src {allowance(style)}; script-src {allowance(script)}; img-src data:",
        style=style,
        script=script,
        # With no "<" in it, no text can end the element that holds it.
        content=json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return filled.encode(errors="replace")


def _unit(run: Run, unit: Unit) -> dict[str, Any]:
    ranking = typical(run, unit.path)
    described: dict[str, Any] = {"path": unit.path, "title": unit.title, "documents": ranking.documents.tolist()}
    for passage in passages(run, ranking.rows[:1]):
        mark = term_marker(run, [label.term for label in unit.labels if label.term is not None])
        excerpt, _ = snippet(passage.text, mark(passage.text[:5000], passage.document.language))
        described["excerpt"] = [excerpt[:500], run.document_index[passage.document.id], passage.pinpoint]
    return described | {"labels": [label.text for label in unit.labels]}


def _documents(run: Run) -> list[list[Any]]:
    """Each one's title, its other facts, and its stretches as [deepest unit, pinpoint]."""
    segments = run.space.segments
    stretches: list[list[Any]] = [[] for _ in run.entries]
    _, leaves = run.hierarchy.leaves(len(segments))
    rows = zip(segments.documents.tolist(), segments.parts.tolist(), leaves.tolist(), segments.numbers, strict=True)
    for (document, part, leaf), group in groupby(rows, lambda row: row[:3]):
        if leaf >= 0:
            stretches[document].append([leaf, pinpoint(PARTS[part], _joined([row[3] for row in group if row[3]]))])
    return [
        [e.title, " · ".join(filter(None, (e.metadata.get("date"), e.metadata.get("ecli") or e.celex, e.file))), held]
        for e, held in zip(run.entries, stretches, strict=True)
    ]


def _joined(ranges: list[str]) -> str:
    """Consecutive ranges as one: "§ 3–5" and "§ 6" give "§ 3–6"."""
    if not ranges:
        return ""
    first, last = ranges[0].partition("–")[0], ranges[-1].rpartition("–")[2].rpartition(" ")[2]
    return first if first.rpartition(" ")[2] == last else f"{first}–{last}"


def allowance(source: str) -> str:
    """What a Content Security Policy must list for this inline script or style to take effect."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
