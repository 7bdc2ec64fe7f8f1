import json
import shlex
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

import engine
from engine.annotations import remarks
from engine.browsing.units import all_units
from engine.settings import Settings
from engine.settings_file import as_flags, read_settings, write_settings
from explorer.cli import COMMANDS, lexmap
from explorer.resources import SAMPLE_DATA
from tests import small

FERRIES = "62010CJ0969"


def call(*arguments):
    return CliRunner().invoke(lexmap, list(map(str, arguments)), prog_name="lexmap", catch_exceptions=False)


def said(*arguments):
    result = call(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def reported(*arguments):
    return json.loads(said(*arguments, "--json"))


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command):
    assert f"lexmap {command} " in said(command, "--help").partition("Example")[2]


def test_help_loads_no_heavy_library():
    script = """import sys
from click.testing import CliRunner
from explorer.cli import COMMANDS, lexmap
for command in [[], *([name] for name in COMMANDS)]:
    assert CliRunner().invoke(lexmap, [*command, "--help"]).exit_code == 0
print(*{"numpy", "scipy", "pandas", "dash", "lxml", "httpx"} & sys.modules.keys())"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


def test_build_reports_the_run_skipped_files_and_duplicates(tmp_path):
    texts = {"a.txt": small.SECRET, "b.txt": small.SECRET, "scan.pdf": "%PDF-1.4"}
    source = small.write(small.judgments(tmp_path / "d", 0, 3), texts)
    small.write(tmp_path, {"facts.csv": "File;Client\na.txt;Acme\n", "s.toml": "seed = 4\nflat = '9x9'"})
    build = ["build", source, "-w", tmp_path / "w", "--settings", tmp_path / "s.toml", "--flat", "2x3"]
    report = reported(*build, "--metadata", tmp_path / "facts.csv")
    assert (report["documents"], report["top"], report["duplicates"]) == (5, [2, 3], [["a.txt", "b.txt"]])
    assert [entry["file"] for entry in report["skipped"]] == ["scan.pdf"]
    run = engine.Workspace(tmp_path / "w").run()
    assert (run.settings.seed, engine.describe(run, "a.txt").document.metadata["client"]) == (4, "Acme")
    again = call(*build)
    assert again.stdout.startswith("Run 1 (fresh)")
    assert again.stderr.startswith("Skipped scan.pdf: ")


def test_tune_enrich_and_runs(workspace, tmp_path):
    w = workspace.path
    assert reported("tune", w, "--flat", "2x2", "--name", "flat")["top"] == [2, 2]
    assert reported("enrich", w, "--ontology", SAMPLE_DATA / "ontologies" / "eu-law.csv")["mode"] == "warm"
    listed = reported("runs", w, "--use", "flat", "--name", 1, "first", "--delete", 3)
    assert [(run["name"], run["current"]) for run in listed] == [("first", False), ("flat", True)]
    assert "--flat 2x2" in said("runs", w)
    assert (
        Settings().changed(read_settings("s", said("runs", w, "--settings", 2).encode())) == workspace.run(2).settings
    )
    assert len(reported("show", w)) == 4 < len(reported("show", w, "--run", "first"))


def test_show_describe_and_search_agree_with_the_library(sample_workspace, sample_run):
    w, units = sample_workspace.path, engine.show(sample_run)
    assert [unit["title"] for unit in reported("show", w)] == [unit.title for unit in units]
    branch, leaf = (
        next(u for u in all_units(sample_run) if u.has_map == has_map and u.segments) for has_map in (True, False)
    )
    assert f"{branch.path}(1,1)" in said("show", w, branch.path.strip("()"))
    assert "File" in said("show", w, leaf.path)
    described = engine.describe(sample_run, FERRIES)
    assert [u["path"] for u in reported("describe", w, FERRIES)["units"]] == [p.unit.path for p in described.placements]
    assert "Legislation cited: " in said("describe", w, FERRIES)
    hits = engine.search(sample_run, "pension -age").passages(3)
    assert [hit["segment"] for hit in reported("search", w, "pension -age", "--limit", 3)] == [hit.id for hit in hits]
    assert said("search", w, "pension", "-age", "--limit", 3) == said("search", w, "pension -age", "--limit", 3)
    assert said("search", w, '"') == "No hits.\n"
    near = [hit.id for hit in engine.search(sample_run, "national /5 court year:>2010").passages()]
    assert [hit["segment"] for hit in reported("search", w, "national", "/5", "court", "year:>2010")] == near != []
    refused = call("search", w, "judge:alder")
    assert refused.exit_code and "“judge:alder” is not understood" in refused.stderr
    assert "was read as plain words" in call("search", w, "the aid of the judge:alder").stderr


def test_a_terminal_is_not_made_to_obey_what_people_typed(workspace):
    remarks.rename_unit(workspace.run(), "(1,1)", "[red]Mine\x1b[2J")
    assert "[red]Mine[2J" in said("show", workspace.path)


def test_export_goes_by_the_format_or_the_extension(sample_workspace, tmp_path):
    w = sample_workspace.path
    assert len(json.loads(said("export", w, "--format", "json"))["documents"]) == 122
    for name, start in {"a.html": b"<!DOCTYPE", "a.CSV": b"\xef\xbb\xbf", "a.xlsx": b"PK", "a.zip": b"PK"}.items():
        said("export", w, "-o", tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    said("export", w, "--format", "somlib", "-o", tmp_path / "somlib")
    assert all((tmp_path / "somlib" / name).exists() for name in zipfile.ZipFile(tmp_path / "a.zip").namelist())


def test_remove_says_what_remains(workspace):
    w = workspace.path
    assert "stays in the workspace for run 1" in said("remove", w, FERRIES)
    assert reported("remove", w, FERRIES, "--undo") == {"restored": 1}
    report = reported("remove", w, FERRIES, "--purge")
    assert (report["purged"], report["runs"], report["documents"][0]["file"][:11]) == (True, [], FERRIES)
    assert call("describe", w, FERRIES, "--run", 1).exit_code == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("build nowhere -w {new}", "does not exist"),
        ("build {w}", "--workspace"),
        ("build {docs} -w {new} --tau1 7", "from 0.0001 to 1"),
        ("build {docs} -w {new} --flat 999x999", "2500 units"),
        ("build {docs} -w {new} --metadata nowhere.csv", "does not exist"),
        ("build {docs} -w {docs}", "holds other files"),
        ("tune {new}", "not a workspace"),
        ("tune {w} --tau 1", "--tau1"),
        ("tune {w} --settings {docs}/32003L0903.txt", "not TOML"),
        ("enrich {w}", "--ontology"),
        ("show {w} (99,1)", "no unit"),
        ("show {w} tax", "not a unit's path"),
        ("show {w} --run 7", "no run"),
        ("describe {w} nothing", "no document"),
        ("describe {w} 32003L0909", "2 documents"),
        ("search {w} " + "x" * 1001, "Shorten"),
        ("export {w} --format pdf", "json"),
        ("export {w} -o {new}/a.json", "Check the path"),
        ("export {w} -o {new}.pdf", "--format"),
        ("runs {w} --delete 1", "current"),
        ("remove {w} nothing", "no document"),
        ("remove {w} nothing --undo", "no removed document"),
        ("frobnicate", "No such command"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_one_line(line, cause, sample_workspace, tmp_path):
    names = {"w": sample_workspace.path, "new": tmp_path / "new", "docs": SAMPLE_DATA / "documents"}
    result = call(*(word.format(**names) for word in shlex.split(line)))
    assert (result.exit_code > 0, result.stdout, result.stderr.count("\n")) == (True, "", 1)
    assert cause in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_damaged_database_gets_one_line(workspace):
    workspace.close()
    file = workspace.database.file
    content = file.read_bytes()
    for damaged in (b"junk" * 99, content[:16384] + b"\xff" * (len(content) - 16384)):
        file.write_bytes(damaged)
        assert "estore it" in call("show", workspace.path).stderr


@pytest.mark.parametrize(
    "text",
    [
        "τ1\xa0= 0.05\rerror = “mqe”\rphrases = false",
        'tau1 = 0.05\nerror = "mqe"\nphrases = false',
        '\ufeff# Mine\r\n[map]\r\n"τ1" = "0,05"\r\nERROR = "MQE"\r\n[terms]\r\nphrases = "no"',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_settings_are_read_as_people_save_them(text, encoding):
    changes = read_settings("s.toml", text.lstrip("\ufeff" * (encoding == "utf-16")).encode(encoding))
    assert Settings().changed(changes) == Settings(tau1=0.05, error="mqe", phrases=False)


def test_a_setting_that_is_given_twice_is_refused():
    with pytest.raises(engine.LexmapError, match="seed is set twice"):
        read_settings("s.toml", b"seed = 1\n[map]\nseed = 2")


def test_settings_survive_a_file_and_flags(workspace):
    settings = Settings().changed({"phrases": False, "flat": "2x2", "tau2": 0.00001})
    assert (
        Settings().changed({"preset": "paper"}).changed(read_settings("s", write_settings(settings).encode()))
        == settings
    )
    said("tune", workspace.path, *as_flags(settings))
    assert workspace.run().settings == settings


@pytest.mark.parametrize("arguments", [("tune", "--name"), ("runs", "--name", 1), ("share",), ("show", "--run")])
def test_text_that_is_not_utf_8_is_named_as_the_cause(workspace, arguments):
    result = call(arguments[0], workspace.path, *arguments[1:], "M\udcfcller")
    assert (result.exit_code, len(workspace.runs())) == (1, 1)
    assert r'"M\xfcller" is not valid UTF-8' in result.output


def test_enrich_says_what_it_left_out_of_the_file(workspace, tmp_path):
    small.write(tmp_path, {"concepts.csv": "Concept,Owner\nTax,Ann"})
    result = call("enrich", workspace.path, "--ontology", tmp_path / "concepts.csv")
    assert (result.exit_code, result.stderr) == (0, "Left out of concepts.csv: the column “Owner”.\n")
