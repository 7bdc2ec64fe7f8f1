import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import engine
from engine.annotations import remarks
from engine.evaluation import answers, invitations, studies
from engine.study.blinding import set_order
from explorer.catalogue import Catalogue
from explorer.cli import lexmap
from explorer.opening import open_sample


@pytest.fixture
def call(workspace):
    def call(command, *arguments, fails=False):
        result = CliRunner().invoke(lexmap, [*command.split(), str(workspace.path), *arguments], catch_exceptions=False)
        assert bool(result.exit_code) == fails, result.output
        return result.stderr if fails else result.stdout

    return call


def test_a_study_from_start_to_report(call, workspace, tmp_path):
    made = json.loads(call("study create", "--units", "2", "--name", "<b>Pilot</b>", "--json"))
    assert (made["items"], made["open_round"], made["design"]["consensus"]) == (2, 1, 75)
    for invited in json.loads(call("study invite", "Ana Ruiz", "Ben", "--url", "https://maps.example.org", "--json")):
        address, token = invited["link"].split("#")
        assert address == "https://maps.example.org/join"
        for field, value, position in (
            ("rating", 4, 0),
            ("rating", 4, 1),
            ("best", -1, 0),
            ("comment", "hush-hush", 0),
        ):
            change = {"field": field, "value": value, "set": position}
            answers.answer(workspace, invitations.holder(workspace, token), 1, 1, change)
    call("study invite", "ben", "--revoke")
    panel = json.loads(call("study status", "--json"))["evaluators"]
    assert [(one["name"], one["done"], one["active"]) for one in panel] == [("Ana Ruiz", 1, True), ("Ben", 1, False)]
    assert "Close it first" in call("study export", "--format", "html", fails=True)

    closed = call("study close-round", "--finish")
    assert "the facilitator ended it early" in closed
    assert closed.count("undefined") > 2
    call("study export", "--output", str(tmp_path / "report.HTML"))
    report = (tmp_path / "report.HTML").read_text("utf-8").partition("</main>")[0]
    assert "&lt;b&gt;Pilot" in report
    assert not any(words in report for words in ("<b>Pilot", "Ana Ruiz", "hush-hush"))
    assert len(call("study export").splitlines()) == 1 + 2 * 2
    assert json.loads(call("study export", "--format", "json"))["results"]["alpha"]["value"] is None

    assert len(json.loads(call("study adopt", "--json"))["agreed"]) == 1
    assert not remarks.adopted_labels(workspace.run())
    call("study adopt", "--labels")
    assert len(remarks.adopted_labels(workspace.run())) == 1
    call("study delete", "--yes")
    assert "no study" in call("study status", fails=True)


def test_three_runs_are_compared_in_pairs(call, workspace):
    for seed in (1, 2):
        engine.tune(workspace, seed=seed)
    call("study create", "--units", "3", "--run", "1", "--run", "2", "--run", "3")
    evaluator = invitations.holder(workspace, call("study invite", "Ana").strip().partition("#")[2])
    for item in studies.load(workspace).items:
        for position, method in enumerate(set_order(item, evaluator.secret)):
            change = {"field": "rating", "value": 5 - 2 * method, "set": position}
            answers.answer(workspace, evaluator, 1, item.number, change)
    assert "Holm" in call("study close-round")
    (comparison,) = json.loads(call("study export", "--format", "json"))["results"]["comparisons"]
    found = [(pair["difference"]["value"], pair["test"]["p"], pair["adjusted_p"]) for pair in comparison["contrasts"]]
    assert found == [(2, 0.25, 0.75), (4, 0.25, 0.75), (2, 0.25, 0.75)]


def test_mistakes_get_one_line(call, workspace):
    engine.tune(workspace, labeller="literal")
    call("study create", "--units", "1")
    call("study create", "--units", "2", "--run", "1", "--run", "2")
    assert len(json.loads(call("study status", "--json"))) == 2
    for arguments, words in (
        (("study create", "--scale", "12"), "from 3 to 9"),
        (("study create", "--labeller", "best"), "Choose one of"),
        (("study close-round",), "--study"),
        (("study invite", "Ana", "ana", "--study", "1"), "invited before"),
        (("study invite", "Ana", "--revoke", "--study", "1"), "nobody so far"),
        (("share", "--revoke"), "Name at least one"),
    ):
        message = call(*arguments, fails=True)
        assert words in message
        assert message.count("\n") == 1


def test_readers_links(call, workspace):
    token = call("share", "Rui").strip().partition("#")[2]
    assert invitations.holder(workspace, token).study is None
    call("share", "Rui", "--revoke")
    assert invitations.holder(workspace, token) is None
    assert json.loads(call("share", "--json")) == [{"name": "Rui", "active": False}]


def test_the_sample_has_one_study_and_no_ratings(tmp_path):
    open_sample(Catalogue(tmp_path))
    study = studies.load(open_sample(Catalogue(tmp_path)).workspace)
    assert (study.open_round, len(study.items), study.panel()) == (1, 8, [])


def test_help_loads_no_heavy_library():
    code = "import sys, explorer.commands.study; sys.exit(bool({'numpy', 'flask'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
