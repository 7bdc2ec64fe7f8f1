"""Collections that break other tools, from files to labels."""

import json
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.exports.files import as_json

SAMPLE = Path(__file__).parents[1] / "sample_data" / "documents"
SHORT = [
    "The customs duty on bananas is due.",
    "The worker has a right of residence.",
    "The waste must be recovered.",
    "The trade mark lacks distinctive character.",
    "The pension is paid to the widow.",
]


def build(folder, texts, **settings):
    (source := folder / "documents").mkdir(parents=True)
    for number, text in enumerate(texts):
        (source / f"{number:03}.txt").write_text(text, "utf-8")
    return as_json(engine.build(source, folder / "workspace", **settings))


def words_in_labels(export):
    return {word for unit in export["units"] for label in unit["labels"] for word in label.split()}


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_few_documents_make_a_small_map(tmp_path, count, preset):
    cut_offs = {"min_share": 0, "max_share": 1, "shortest_segment": 0, "weighting": "topical"}
    export = build(tmp_path, SHORT[:count], preset=preset, **cut_offs if preset == "paper" else {})
    labels = {unit["path"]: unit["labels"] for unit in export["units"]}
    assert len(labels) == 4 and all(labels[segment["unit"]] for segment in export["segments"])


def test_ten_documents_of_one_word_each(tmp_path):
    words = ["tax", "waste", "pension", "asylum", "cartel", "patent", "tariff", "vessel", "tender", "privacy"]
    export = build(tmp_path, words)
    assert all(segment["unit"] for segment in export["segments"])
    assert words_in_labels(export) == set(words)


def test_twenty_identical_documents_share_one_unit_and_growth_says_why(tmp_path):
    export = build(tmp_path, SHORT[:1] * 20)
    assert len({segment["unit"] for segment in export["segments"]}) == 1
    assert [grid["stop"] for grid in export["maps"]] == ["identical"]


def test_hundreds_of_copies_of_five_texts_lie_in_five_leaves(tmp_path):
    export = build(tmp_path, SHORT * 60)
    leaves = {unit["path"]: unit["segments"] for unit in export["units"] if not unit["has_map"] and unit["segments"]}
    assert list(leaves.values()) == [60] * 5
    assert len({(segment["text"], segment["unit"]) for segment in export["segments"]}) == 5


def test_a_segment_with_no_term_has_no_unit_but_can_be_found(tmp_path):
    export = build(tmp_path, [*SHORT, "And it is not so, 1234."])
    assert [segment["text"] for segment in export["segments"] if segment["unit"] is None] == ["And it is not so, 1234."]
    json.dumps(export, allow_nan=False)
    run = engine.Workspace(tmp_path / "workspace").run()
    assert len(engine.search(run, "1234")) == 1 and all(np.isfinite(points).all() for points in run.space.points)


def test_decomposed_accents_are_intact_in_labels(tmp_path):
    texts = ["Die Kündigung ist eine Maßnahme.", "La société est dans la liste.", "Η προσφυγή είναι για το δίκαιο."]
    export = build(tmp_path, [unicodedata.normalize("NFD", text) for text in texts])
    assert {"Kündigung", "Maßnahme", "société", "προσφυγή"} <= words_in_labels(export)


def test_french_function_words_label_nothing_in_a_mostly_english_collection(tmp_path):
    french = "La société est dans le port et les droits ne sont pas dus pour elle, selon la requérante."
    export = build(tmp_path, [f"{text} Case {n}." for n in range(12) for text in SHORT] + [french] * 3)
    labels = {label for unit in export["units"] for label in unit["labels"]}
    assert "société" in words_in_labels(export)
    assert not {label.split()[end] for label in labels for end in (0, -1)} & {
        "la",
        "est",
        "dans",
        "les",
        "sont",
        "pas",
        "pour",
        "elle",
        "selon",
    }


def test_threads_and_the_names_and_order_of_files_do_not_change_the_hierarchy(tmp_path):
    files = sorted(SAMPLE.rglob("*.txt"))
    results = []
    for threads, listed in (("1", files), ("2", files[::-1])):
        (source := tmp_path / threads).mkdir()
        for number, file in enumerate(listed):
            (source / f"{number}.txt").write_bytes(file.read_bytes())
        script = "import engine, sys; sys.stdout.buffer.write(engine.export(engine.build(*sys.argv[1:], seed=5)))"
        environment = os.environ | {"OPENBLAS_NUM_THREADS": threads, "PYTHONHASHSEED": threads}
        command = [sys.executable, "-c", script, source, tmp_path / f"{threads}.lexmap"]
        export = json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
        results.append(([(s["text"], s["unit"]) for s in export["segments"]], export["units"], export["maps"]))
    assert results[0] == results[1]


def test_a_file_on_two_subjects_appears_under_both(tmp_path):
    def judgment(subject, number):
        return "\n".join(f"{SHORT[subject]} It is so in matter {number}{n}. " * 25 for n in range(6))

    texts = [judgment(subject, number) for subject in range(5) for number in range(6)]
    export = build(tmp_path, [*texts, judgment(0, 77) + "\n" + judgment(2, 78)])
    tops = {}
    for segment in export["segments"]:
        tops.setdefault(segment["text"][:12], set()).add(segment["unit"].partition(")")[0])
    assert not tops[SHORT[0][:12]] & tops[SHORT[2][:12]]


def test_the_papers_preset_leaves_short_segments_off_the_map_but_not_the_ruling(tmp_path):
    export = as_json(engine.build(SAMPLE, tmp_path / "workspace", preset="paper"))
    short = [segment for segment in export["segments"] if len(segment["text"]) < 1000]
    assert {segment["part"] for segment in short if segment["unit"]} == {"operative"}
    assert not any(" " in label for unit in export["units"] for label in unit["labels"])


def test_whole_documents_are_one_segment_each(tmp_path):
    export = as_json(engine.build(SAMPLE, tmp_path / "workspace", segment_size=0))
    assert [segment["document"] for segment in export["segments"]] == [d["id"] for d in export["documents"]]
    assert all(segment["unit"] for segment in export["segments"])
