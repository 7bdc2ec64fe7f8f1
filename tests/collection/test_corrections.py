import os

import pytest

import engine
from tests import small
from tests.small import SECRET, SECRET_FILE, build


@pytest.fixture
def source(tmp_path):
    return small.write(small.judgments(tmp_path / "documents", 0, 2), {SECRET_FILE: SECRET})


@pytest.fixture
def run(source, tmp_path):
    return build(source, tmp_path / "w")


def test_a_correction_lies_over_what_was_read_and_can_be_taken_back(run, source):
    documents, read = run.workspace.documents, engine.describe(run, small.SAMPLE_FILES[0].name).document
    documents.correct(read.id, {"title": " A  v B ", "date": "24 May 1998", "court": ""})
    os.utime(source / read.file, (0, 0))
    shown = engine.describe(build(source, run.workspace), read.id).document
    assert (shown.title, shown.metadata["date"], shown.metadata["year"]) == ("A v B", "1998-05-24", "1998")
    assert "court" in read.metadata and "court" not in shown.metadata
    assert documents.corrections(read.id) == {"title": "A v B", "date": "1998-05-24", "court": ""}
    documents.correct(read.id, dict.fromkeys(("title", "date", "court")))
    assert (documents.entry(read.id), documents.corrections(read.id)) == (read, {})


@pytest.mark.parametrize(("values", "cause"), [({"date": "soon"}, "date"), ({"colour": "red"}, "cannot be corrected")])
def test_a_wrong_correction_is_refused_whole(run, values, cause):
    with pytest.raises(engine.LexmapError, match=cause):
        run.workspace.documents.correct(run.entries[0].id, {"title": "Mine"} | values)
    assert run.workspace.documents.corrections(run.entries[0].id) == {}


def test_a_purge_erases_the_corrections(run):
    run.workspace.documents.correct(engine.describe(run, SECRET_FILE).document.id, {"title": "Zabrowick"})
    engine.remove(run.workspace, SECRET_FILE, purge=True)
    run.workspace.close()
    assert not small.traces(run.workspace.path)


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("BUNDESGERICHTSHOF|URTEIL|I ZR 901/19|Verkündet am 4. März 2021", "BGH, Urteil vom 01.05.2022 – 19-90.002"),
        ("BUNDESGERICHTSHOF|URTEIL|I ZR 901/19", "BGH, Urteil vom 01.05.2022 – 19-90.002"),
        ("COUR DE CASSATION|Chambre sociale|Pourvoi n° 19-90.001", "Cass. soc., 1er mai 2022, n° 19-90.002"),
        ("HIGH COURT OF ALDERLAND|JUDGMENT|4 March 2021", "High Court of Alderland, 2022-05-01, 19-90.002"),
        ("JUDGMENT OF THE COURT|In Case C-901/19,|Alder|v|Birch,|gives the following", "Alder v Birch (19-90.002)"),
    ],
)
def test_a_title_that_holds_the_date_or_number_follows_their_correction(source, tmp_path, head, title):
    small.write(source, {"a.txt": head.replace("|", "\n") + "\n1 The ferry was late, and the fare is to be returned."})
    run = build(source, tmp_path / "w")
    documents, read = run.workspace.documents, engine.describe(run, "a.txt").document
    documents.correct(read.id, {"date": "2022-05-01", "number": "19-90.002"})
    assert documents.entry(read.id).title == title
    documents.correct(read.id, {"title": "Mine"})
    assert documents.entry(read.id).title == "Mine"
