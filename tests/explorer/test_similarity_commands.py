import json

import pytest
from click.testing import CliRunner

from explorer.cli import lexmap

A = "<act><element><article><title/><paragraph/></article></element></act>"
B = "<document><element><article><section/></article></element></document>"


@pytest.fixture
def compare(tmp_path):
    def invoke(a, b, *options, names=("a.xml", "b.xml"), encoding="utf-8"):
        for name, text in zip(names, (a, b), strict=True):
            (tmp_path / name).write_text(text, encoding)
        return CliRunner().invoke(lexmap, ["compare", *(str(tmp_path / name) for name in names), *options])

    return invoke


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_compare_gives_the_papers_measures(compare, encoding):
    measures = json.loads(compare(A, B, "--raw", "--json", encoding=encoding).stdout)
    assert (measures["distance"], measures["similarity"]) == pytest.approx((0.427924, 0.700318), abs=1e-6)


def test_the_script_names_each_node_by_its_path(compare):
    result = json.loads(compare(A, B, "--costs", "unit", "--script").stdout)
    assert [(edit["edit"], edit["a"]) for edit in result["script"]] == [
        ("rename", "act"),
        ("rename", "act/element/article/title"),
        ("delete", "act/element/article/paragraph"),
    ]
    assert sum(edit["cost"] for edit in result["script"]) == result["distance"] == 3


def test_compare_reads_other_formats(compare):
    text = "Article 1\nScope\nIt applies to ferries.\n\nArticle 2\nFees\nNone are due.\n"
    page = "<html><body>" + "".join(f"<p>{line}" for line in text.splitlines() if line)
    assert json.loads(compare(text, page, names=("a.txt", "b.html")).stdout)["score"] == 1


def test_two_plain_texts_have_a_distance_and_no_score(compare):
    measures = json.loads(compare("The ferry sank.", "The tax is due.", names=("a.txt", "b.txt")).stdout)
    assert (measures["distance"], measures["score"]) == (0, None)


def test_a_bad_file_is_named_in_one_line(compare):
    result = compare(A, "<act>")
    assert result.exit_code == 1
    assert "b.xml: not well-formed" in result.stderr
    assert result.stderr.count("\n") == 1


def test_similar_lists_the_best_first(workspace):
    arguments = ["similar", str(workspace.path), "32003L0909-formex.xml", "--by", "text", "--top", "2", "--json"]
    first, second = json.loads(CliRunner().invoke(lexmap, arguments).stdout)
    assert first["file"] == "32003L0909-akoma-ntoso.xml"
    assert first["document"] != second["document"]
    assert first["score"] > 0.9 > second["score"]
