"""The manual cannot drift: its commands and examples are run, and its links followed."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import engine
from engine.evaluation import answers, invitations, studies
from explorer.cli import lexmap
from explorer.resources import SAMPLE_DATA
from scripts.write_reference import PAGES

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ONLY_PARSED = re.compile(r"^(serve|fetch) |--scheduler")
"""They need a service, or run until they are stopped. Their own tests run them."""


def blocks(page, languages):
    return [
        code
        for language, code in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text("utf-8"))
        if language in languages
    ]


def commands(page):
    return re.findall(r"(?m)^(?:\.venv/bin/)?lexmap (.*)", "".join(blocks(page, ("", "sh"))))


def answer_one_item(workspace):
    evaluator = invitations.guests(workspace, studies.load(workspace).id)[0]
    steps = [("descriptors", "tax", 0), ("described", True, 0), ("suspect", 0, 0), ("rating", 4, 0), ("rating", 2, 1)]
    for field, value, position in [*steps, ("best", 0, 0)]:
        answers.answer(workspace, evaluator, 1, 1, {"field": field, "value": value, "set": position})


@pytest.fixture
def desk(workspace, tmp_path, monkeypatch):
    """A folder with the files that the manual speaks of."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(SAMPLE_DATA, "sample_data")
    for name in ("judgments", "my-judgments", "cyberlaw"):
        shutil.copytree(SAMPLE_DATA / "documents", name)
    Path("judgments/1996").mkdir()
    Path("judgments/1996/61996CJ0274.html").write_text("<p>The language of criminal proceedings.</p>")
    Path("animals.tv").write_text("$XDIM 2\n$YDIM 3\n$VEC_DIM 2\n0 feathers\n1 hair\n")
    Path("animals.vec").write_text("$XDIM 3\n$YDIM 1\n$VEC_DIM 2\n1 0 dove\n0 1 fox\n0.9 0.1 hen\n")
    workspace.close()
    for name in ("judgments.lexmap", "cases.lexmap"):
        shutil.copytree(workspace.path, name)
    Path("subjects.csv").write_text((SAMPLE_DATA / "metadata.csv").read_text().replace("area", "subjects", 1))


@pytest.mark.parametrize("page", [page for page in MANUAL if commands(page)], ids=lambda page: page.name)
def test_the_manuals_commands_run(page, desk):
    if "1996/" in "".join(commands(page)):
        assert CliRunner().invoke(lexmap, ["build", "judgments", "-w", "judgments.lexmap"]).exit_code == 0
    for line in commands(page):
        name, *arguments = shlex.split(line, comments=True)
        if line.startswith("study close-round"):
            answer_one_item(engine.Workspace(arguments[1]))
        if ONLY_PARSED.search(line):
            context = click.Context(lexmap)
            assert lexmap.get_command(context, name).make_context(name, arguments, context).params
        else:
            result = CliRunner().invoke(lexmap, [name, *arguments])
            assert result.exit_code == 0, f"lexmap {line}\n{result.output}"


@pytest.mark.parametrize("page", [page for page in MANUAL if blocks(page, ("python",))], ids=lambda page: page.name)
def test_the_manuals_python_runs(page, desk):
    names = {}
    for code in blocks(page, ("python",)):
        exec(code, names)
    assert "engine" in names


@pytest.mark.parametrize("name", PAGES)
def test_the_reference_pages_are_up_to_date(name):
    assert (ROOT / "docs" / name).read_text("utf-8") == PAGES[name](), "Run: python scripts/write_reference.py"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    assert page == MANUAL[0] or f"(docs/{page.name})" in MANUAL[0].read_text("utf-8")
