"""The wheel holds all that lexmap needs, and works away from the checkout."""

import ast
import json
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PLACES = {"engine": "", "explorer": "", "assets": "explorer/", "sample_data": "explorer/"}

USE = """
import sys
from pathlib import Path

def refuse_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise AssertionError(f"{event} {arguments}")

sys.addaudithook(refuse_network)
sys.modules.update(dict.fromkeys(sys.argv[1:]))  # These can no longer be found.
import engine
from click.testing import CliRunner
from explorer.catalogue import Catalogue
from explorer.cli import lexmap
from explorer.context import Context
from explorer.gate import Gate
from explorer.resources import SAMPLE_DATA
from werkzeug.test import Client

assert Path(engine.__file__).is_relative_to(Path.cwd()) and SAMPLE_DATA.is_relative_to(Path.cwd())
pair = sorted(map(str, SAMPLE_DATA.glob("documents/32003L0909-*.xml")))
run = engine.build(pair, "pair.lexmap")
assert b"<html" in engine.export(run, "html")
catalogue = Catalogue(Path("data"))
catalogue.add(run.workspace)
client = Client(gate := Gate(Context(catalogue)))
home = client.post("/join", data={"token": gate.owner.read()}).json["home"]
for address in ("?run=1", "_dash-layout", "assets/all.css", "assets/all.js", "plotly.js"):
    assert client.get(home + address).status_code == 200, address

contracts = engine.build(sorted(SAMPLE_DATA.glob("contracts/*"))[:12], "contracts.lexmap")
titles = [unit.title for unit in engine.show(contracts, map="points")]
assert "Formalities" in " ".join(titles), titles
assert titles[0].encode() in engine.export(contracts, "html", map="points")
assert engine.export(contracts, "docx", map="points").startswith(b"PK")

for extra, asked in (("meaning", ["--meaning"]), ("cluster", ["--scheduler", "tcp://127.0.0.1:8786"])):
    said = CliRunner().invoke(lexmap, ["build", *pair, "-w", "pair.lexmap", *asked]).output
    assert f'{sys.executable} -m pip install "lexmap[{extra}]"' in said.replace("'", ""), said
lexmap(["compare", *pair])
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    with zipfile.ZipFile(built) as archive:
        yield archive


def names_of(requirements):
    return {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}


def test_the_wheel_has_every_file_and_the_licences(wheel):
    wanted = {
        place + file.relative_to(ROOT).as_posix()
        for folder, place in PLACES.items()
        for file in (ROOT / folder).rglob("[!.]*")
        if file.is_file() and file.suffix != ".pyc"
    }
    assert wanted <= set(wheel.namelist())
    assert {"LICENSE", "NOTICE.md"} <= {name.partition("/licenses/")[2] for name in wheel.namelist()}


def test_the_wheel_makes_both_maps_serves_and_compares_offline_and_without_the_extras(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    extras = PROJECT["optional-dependencies"]
    absent = [name.replace("-", "_") for name in names_of(extras["cluster"] + extras["meaning"])]
    done = subprocess.run(
        [sys.executable, "-c", USE, *absent], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["score"] > 0.5


def test_what_is_imported_is_declared_and_what_is_declared_is_used_and_credited():
    imported = set()
    for file in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("explorer/**/*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    packages = packages_distributions()
    used = {packages[name][0].lower().replace("_", "-") for name in imported - sys.stdlib_module_names - set(PLACES)}
    declared = names_of(PROJECT["dependencies"])
    extras = PROJECT["optional-dependencies"]
    assert used == declared | names_of(extras["cluster"] + extras["meaning"])
    assert declared <= set(re.findall(r"[\w-]+", (ROOT / "NOTICE.md").read_text("utf-8")))
