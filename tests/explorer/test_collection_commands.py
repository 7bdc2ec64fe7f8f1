"""What the commands say about documents that are missing, kept out or about to be purged."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from engine.annotations import remarks
from explorer.cli import lexmap
from explorer.commands import remove
from tests.cases import Collection, case, judged_study


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path / "$HOME `id` it's", {f"{n}.txt": case(n) for n in range(6)})


def call(*arguments, typed=None):
    return CliRunner().invoke(lexmap, list(map(str, arguments)), input=typed, catch_exceptions=False)


def pasted(output, verb):
    """The arguments that a shell makes of the command which the output suggests."""
    command = next(line for line in output.splitlines() if f"lexmap {verb}" in line).partition("lexmap ")[2]
    return subprocess.run(["sh", "-c", f"printf '%s\\n' {command}"], capture_output=True, text=True).stdout.splitlines()


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a POSIX shell.")
def test_the_commands_that_a_build_suggests_can_be_pasted(files):
    files.purge("5.txt")
    files.delete("0.txt", "1.txt", "2.txt")
    built = call("build", files.source, "-w", files.workspace.path)
    assert pasted(built.stdout, "serve") == ["serve", str(files.workspace.path)]
    assert "Kept out" in built.stderr and "are missing there (3)" in built.stderr
    call(*pasted(built.stderr, "remove"))
    (notice,) = json.loads(call(*pasted(built.stderr, "build"), "--json").stdout)["notices"]
    assert (files.files, notice.startswith("No longer in its source")) == (["3.txt", "4.txt", "5.txt"], True)


def test_a_purge_at_a_terminal_asks_first_and_names_what_it_erases(files, monkeypatch):
    monkeypatch.setattr(remove, "_is_interactive", lambda: True)
    files.note("1.txt")
    files.move("1.txt", "final.txt")
    files.build()
    refused = call("remove", files.workspace.path, "final.txt", "--purge", typed="n\n")
    assert all(words in refused.stderr for words in ("final.txt (", "1.txt (", "with 1 notes"))
    assert (refused.exit_code, files.holds(1)) == (1, True)
    call("remove", files.workspace.path, "final.txt", "--purge", typed="y\n")
    call("remove", files.workspace.path, "2.txt", "--purge", "--yes")
    assert (files.holds(1), files.holds(2)) == (False, False)


def test_only_items_with_consensus_are_adopted_and_that_can_be_undone(workspace):
    judged_study(workspace)
    call("study", "adopt", workspace.path, "--labels")
    listed = json.loads(call("study", "adopt", workspace.path, "--json").stdout)["agreed"]
    assert [(one["consensus"], one["adopted"]) for one in listed] == [(True, True), (False, False)]
    call("study", "adopt", workspace.path, "--undo")
    assert remarks.adopted_labels(workspace.run()) == {}
