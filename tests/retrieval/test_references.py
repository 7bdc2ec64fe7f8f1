"""A reference is found however it is spelt, and a case comes first for its own name or number."""

import pytest

import engine
from tests import citing, small

TEXTS = {
    "a": "Jurisdiction in tort is governed by Article 5(3) of Council Regulation (EC) No 44/2001, as the court said.",
    "b": "The consumer relied on Articles 5(3) and 16 of Regulation No 44/2001 and on Regulation (EU) 2016/679.",
    "c": "Article 5(3) of the Convention is older than Regulation (EC) No 44/2001 and Regulation (EU) No 1215/2012.",
    "d": "The applicant complained under Article 8 § 1 and under Article 6 §§ 1 and 3 and Protocol No. 4.",
    "e": "Nach Art. 8 Abs. 1 der Charta und nach Art. 5 Abs. 3 der Verordnung (EG) Nr. 44/2001 ist das nicht der Fall.",
    "f": "Selon l’article 8, paragraphe 1, de la Charte, toute personne a droit à la protection de ses données.",
    "g": "So much for that article.\n\n47 In the light of this, Article 8(2) and (3) and Article 18(1) apply.",
    "h": "The rights in Articles 7, 8 and 47 of the Charter were infringed, as in Case C‑274/96 on the tax.",
    "i": "Article 47 of the Charter and Article 8(1)(a) apply. See s. 3 of the Act, and Case C-274/96 on language.",
    "j": "This follows from that article. 47 ships are named in section 3(2), and Article 8a has 1 more.",
    "k": "THE AGREEMENT FALLS UNDER ART . 85 ( 1 ) OF THE TREATY .",
    "l": "Vu l'article 1009-1 du code et les articles L. 622-6 et R. 624-5, la demande est rejetée.",
    "m": "Vu l'article 1009-2 et l'article L622-6-1, la demande est accueillie, malgré la Rule 10b‑5 et le §2000e–2.",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home = tmp_path_factory.mktemp("references")
    return small.build(small.write(home / "d", {f"{name}.txt": text for name, text in TEXTS.items()}), home / "w")


def files(run, query):
    return [passage.document.file for passage in engine.search(run, query).passages(1000)]


@pytest.mark.parametrize(
    ("spellings", "documents"),
    [
        (["Regulation 44/2001", "regulation (EC) no 44/2001", "Reg 44/2001", "VO 44/2001", "32001R0044"], "abce"),
        (["Regulation 2016/679", "Regulation (EU) 2016/679", '"Regulation 2016/679"', "celex:32016r0679"], "b"),
        (["Regulation 1215/2012", "Regulation 1215 / 2012"], "c"),
        (["Art. 8(1)", "Article 8 (1)", "art 8(1)", "Article 8 § 1", "Artikel 8 Abs. 1", "Article 8, para. 1"], "defi"),
        (["Article 47", '"Article 47"', "art. 47", "Art.47", "artículo 47"], "hi"),
        (["Article 8"], "defghi"), (["Article 8(3)"], "g"), (["Article 6(3)"], "d"), (["Art. 8(1)(a)"], "i"),
        (["Protocol 4", "Protocol No. 4"], "d"), (["Articles 8 and 47", "arts 47, 8"], "hi"),
        (["C-274/96 Article 8(1)", "Art. 8(1) C-274/96"], "i"), (["Article 85(1)"], "k"),
        (["Article 8a"], "j"), (["section 3", "s 3", "s.3"], "ij"), (["§ 1"], "d"),
        (["Article 5(3) of Regulation 44/2001", "Art. 5(3) Reg 44/2001", "Art. 5 Abs. 3 der VO 44/2001"], "abe"),
        (["art. 1009-1", "Article 1009‑1", "art. L. 622-6", "article L622-6", "art. R 624-5"], "l"),
        (["art. L. 622-6-1", "Rule 10b-5", "§ 2000e-2"], "m"), (["art. R. 622-6"], ""),
        (["Article 16 of Regulation 44/2001"], "b"),
        (["C-274/96", "c-274/96", "C 274/96", "Case C274/96", "61996CJ0274"], "hi"),
        (["C-274/96 tax", "tax c-274/96", "cites:C-274/96 tax", "C-274/96 /3 tax"], "h"),
        (["consumer Regulation 44/2001", "Regulation 44/2001 /s consumer", "cites:Regulation 44/2001 consumer"], "b"),
        (["(Regulation (EU) 2016/679 OR Regulation 1215/2012)", "Regulation 44/2001 -tort -Charta"], "bc"),
        (["Art. 47 /3 Charter"], "hi"), (["Art. 47 /s language"], ""), (["Art. 47 /p language"], "i"),
    ],
)  # fmt: skip
def test_all_spellings_of_a_reference_find_the_same(run, spellings, documents):
    for query in spellings:
        assert "".join(sorted({file[0] for file in files(run, query)})) == documents, query


@pytest.mark.parametrize(
    ("query", "name", "marks"),
    [
        ("Art. 8(1)", "f", ["article 8, paragraphe 1"]),
        ("Article 47", "g", []),
        ("Article 47 charter", "h", ["Articles 7, 8 and 47", "Charter"]),
        ("Regulation 1215/2012", "c", ["Regulation (EU) No 1215/2012"]),
    ],
)
def test_a_reference_is_marked_as_the_text_spells_it(run, query, name, marks):
    assert [TEXTS[name][start:end] for start, end in engine.search(run, query).mark(TEXTS[name])] == marks


def test_every_case_of_the_sample_comes_first_for_its_own_name_and_numbers(sample_run):
    cases = [entry for entry in sample_run.entries if "court" in entry.metadata]
    assert len(cases) > 50
    for entry in cases:
        numbers = [entry.metadata[name] for name in ("number", "celex", "ecli") if name in entry.metadata]
        for query in [entry.title, entry.title.rpartition(" (")[0], *numbers, *map(str.lower, numbers)]:
            assert engine.search(sample_run, query).passages(1)[0].document.title == entry.title, query


@pytest.fixture(scope="module")
def courts(tmp_path_factory):
    return citing.build(tmp_path_factory.mktemp("courts"))


@pytest.mark.parametrize("query", ["Alder v Norway", "alder v. norway", "99001/19", "application no. 99001/19"])
def test_a_strasbourg_case_comes_before_those_that_cite_it(courts, query):
    found = files(courts, query)
    assert found[0] == "alder.txt" and "birch.txt" in found


@pytest.mark.parametrize("query", ["cites:99001/19", 'cites:"Alder v Norway"'])
def test_cites_finds_the_citing_documents_and_not_the_cited(courts, query):
    assert set(files(courts, query)) == {"birch.txt"}


def test_cites_takes_the_name_or_number_of_a_case_that_the_collection_lacks(tmp_path):
    texts = {"a.txt": "See Öster and Elm v. Sweden [GC], no. 99007/19, § 7.", "b.txt": "Mr Öster was not heard."}
    run = small.build(small.write(tmp_path / "d", {**texts, "c.txt": "Mr Elm was heard."}), tmp_path / "w")
    for query in ("cites:oster", 'cites:"Öster v Sweden"', "cites:99007/19"):
        assert files(run, query) == ["a.txt"]


@pytest.mark.parametrize(("short", "long"), [("VG", "Verwaltungsgericht"), ("ecthr", '"human rights"')])
def test_a_court_is_known_by_its_abbreviation(courts, short, long):
    assert files(courts, f"court:{short}") == files(courts, f"court:{long}") != []


def test_a_common_word_in_the_name_of_a_party_does_not_put_that_case_first(tmp_path):
    texts = {
        "party.txt": "Alder Insurance v Birch\n\nThe ship was lost in a storm, and the owner had no insurance at all.",
        "topic.txt": "On cover\n\nAn insurance is void for insurance fraud. Alder says so of insurance. Alder!",
    }
    run = small.build(small.write(tmp_path / "d", texts), tmp_path / "w")
    assert (files(run, "insurance")[0], files(run, "alder")[0]) == ("topic.txt", "party.txt")
