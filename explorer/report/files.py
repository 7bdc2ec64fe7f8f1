"""A study as a file: the report, which is one page that needs no network, or the raw answers."""

import json
from importlib.metadata import version

from plotly.offline import get_plotlyjs

from engine.evaluation import outcomes
from engine.evaluation.studies import Study
from explorer.figures.theme import CONFIG
from explorer.report import sections
from explorer.report.method import method_section
from explorer.resources import ASSETS, PAGES

_SAVES_SVG = {"displayModeBar": "hover", "modeBarButtons": [["toImage"]], "toImageButtonOptions": {"format": "svg"}}


def study_file(study: Study, format: str) -> bytes:
    if format == "html":
        return _report(study).encode()
    if format == "json":
        return json.dumps(outcomes.as_json(study), ensure_ascii=False).encode()
    return outcomes.raw_table(study, format)


def _report(study: Study) -> str:
    """Renders the HTML report. It holds labels, but no passage, no comment and no evaluator's name."""
    from jinja2 import Environment

    parts = [*sections.findings(study), sections.item_section(study), sections.verdict_section(study)]
    template = Environment(autoescape=True).from_string((PAGES / "report.html").read_text("utf-8"))
    return template.render(
        study=study,
        outline=sections.outline(study),
        sections=[*parts, method_section(study)],
        version=version("lexmap"),
        styles="".join((ASSETS / name).read_text("utf-8") for name in ("base.css", "study.css")),
        plotly=get_plotlyjs(),
        config=CONFIG | _SAVES_SVG | {"responsive": True},
    )
