"""Language versions by their official numbers."""

import pytest

from engine.translations.groups import groups_of
from engine.workspace.documents import DocumentInfo

CASE = {"court": "Court of Justice", "number": "C-901/19", "type": "judgment", "date": "2021-03-04"}
JUDGMENT = CASE | {"celex": "62019CJ0901"}
ACT = {"celex": "32019L0901", "type": "directive", "date": "2019-05-20"}
STRASBOURG = {"court": "European Court of Human Rights", "number": "12345/06", "date": "2010-01-12"}


def entry(file, metadata, length=10_000, fingerprint=""):
    """The file's name ends in its language."""
    return DocumentInfo(file, 0, length, file, "", file[-2:], fingerprint, metadata)


def grouped(*entries, found=()):
    return sorted(sorted(member.file for member in group) for group in groups_of(entries, found))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (JUDGMENT, JUDGMENT),
        (ACT, ACT),
        (STRASBOURG, STRASBOURG),
        ({"ecli": "ECLI:BE:GHCC:2020:ARR.1"}, {"ecli": "ecli:be:ghcc:2020:arr.1"}),
        ({"number": "123/2024", "date": "2024-03-22"}, {"number": "123/2024", "date": "2024-03-22"}),
        (
            {"court": "Bundesgericht", "number": "4A_12/2020", "date": "2020-06-02"},
            {"court": "Tribunal fédéral", "number": "4A 12/2020", "date": "2020-06-02"},
        ),
    ],
)
def test_one_number_in_two_languages_is_one_work(one, other):
    assert grouped(entry("a.de", one), entry("b.fr", other), entry("c.it", {})) == [["a.de", "b.fr"]]
    assert grouped(entry("a.de", one), entry("b.de", other)) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (JUDGMENT, CASE | {"celex": "62019CC0901", "type": "opinion", "date": "2020-10-01"}),
        (JUDGMENT, CASE | {"celex": "62019CO0901", "type": "order"}),
        (JUDGMENT, JUDGMENT | {"date": "2020-10-01"}),
        (JUDGMENT, JUDGMENT | {"date": ""}),
        (JUDGMENT | {"ecli": "ECLI:EU:C:2021:1"}, JUDGMENT | {"ecli": "ECLI:EU:C:2021:2"}),
        (STRASBOURG, STRASBOURG | {"date": "2012-05-05"}),
        (ACT, ACT | {"celex": "02019L0901-20220101"}),
        ({"number": "1/2020"}, {"number": "1/2020"}),
    ],
)
def test_documents_that_only_share_a_case_or_an_act_stay_apart(one, other):
    assert grouped(entry("a.en", one), entry("b.fr", other)) == []


def test_a_celex_number_in_both_names_outweighs_a_misread_date():
    misread = JUDGMENT | {"date": "2017-01-01"}
    assert grouped(entry("62019CJ0901.en", JUDGMENT), entry("62019CJ0901.cs", misread))


def test_consolidated_versions_are_paired_by_the_day_in_their_names():
    files = ("act_2020-01-01.en", "act_2022-01-01.en", "act_20220101.fr", "act_2024-01-01.de")
    assert grouped(*(entry(file, ACT) for file in files)) == [["act_2022-01-01.en", "act_20220101.fr"]]


def test_a_translation_that_fits_two_versions_waits_for_their_wording():
    old, new, french = entry("old.en", ACT), entry("new.en", ACT), entry("act.fr", ACT)
    assert grouped(old, new, french) == []
    assert grouped(old, new, french, found=[(new, french), (old, french)]) == [["act.fr", "new.en"]]


def test_an_act_is_not_paired_with_a_version_of_another_size():
    assert grouped(entry("a.en", ACT), entry("b.fr", ACT, length=30_000)) == []


def test_copies_are_no_rivals():
    copies = [entry(file, ACT, fingerprint="same") for file in ("a.en", "b.en")]
    assert grouped(*copies, entry("c.fr", ACT)) == [["a.en", "b.en", "c.fr"]]
