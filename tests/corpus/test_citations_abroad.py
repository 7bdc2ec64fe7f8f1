"""Citations outside the EU's own forms, short forms, pins, and numbers that only look like the EU's.

The texts are model-written. Each expected citation is its target, followed by its pin if it has one.
"""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.corpus.document import PARALLEL
from engine.corpus.jurisdictions.table import JURISDICTIONS, find_citations, identifiers, url


def cited(text, language="", home=""):
    found = find_citations(text, language, home)
    return [f"{each.target} {each.pin}".strip() for each in found if each.kind != PARALLEL]


ALDER = "Alder and Others v. Norway [GC], nos. 99001/19 and 99002/19, §§ 7-9, ECHR 2021"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"(see {ALDER})", ["echr:99001/19/gc § 7-9"]),
        ("Birch v. the Netherlands ((dec.), no. 99003/19, 4 March 2021)", ["echr:99003/19/dec"]),
        ("Birch c. la France, no 99003/19, § 5, 4 mars 2021", ["echr:99003/19 § 5"]),
        ("Elm and Fir v. Malta, 4 March 1991, § 12, Series A no. 901", ["echr:fir/1991-03-04 § 12"]),
        ("Elm v. Malta, judgment of 4 March 1999, Reports 1999-II, p. 83, § 12", ["echr:elm/1999-03-04 § 12"]),
        ("Elm v. Malta, no. 99001/96, Reports of Judgments and Decisions 1999-II, § 12", ["echr:99001/96 § 12"]),
        ("the Elm and Fir judgment of 4 March 1991, Series A no. 901, p. 3, para. 12", ["echr:fir/1991-03-04 § 12"]),
        (f"{ALDER}. So (see Alder, cited above, § 11).", ["echr:99001/19/gc § 7-9", "echr:99001/19/gc § 11"]),
        (f"({ALDER}). It follows (ibid., § 12).", ["echr:99001/19/gc § 7-9", "echr:99001/19/gc § 12"]),
        (f"({ALDER}). See the Report (Cmnd. 901). It follows (ibid., § 12).", ["echr:99001/19/gc § 7-9"]),
        (f"{ALDER}. See the Committee's Guidelines, cited above, § 3.", ["echr:99001/19/gc § 7-9"]),
        (
            "Oak v. Spain, no. 901/01, 4 May 2005; Oak v. Spain (no. 2), no. 902/01, 4 May 2006; Oak, cited above; "
            "Oak (no. 2), cited above",
            ["echr:901/01", "echr:902/01", "echr:902/01"],
        ),
        ("criminal case no. 537/87 and Law no. 5/72, as in Commission v. France, judgment of 4 March 1991", []),
    ],
)
def test_strasbourg(text, expected):
    assert cited(text, home="echr") == expected


def test_a_strasbourg_citation_has_its_name_and_its_date():
    first, second = find_citations("as in the case of Van der Ålder v. Malta, no. 901/01, 4 May 2005, and " + ALDER)
    assert (first.name, first.date) == ("Van der Ålder v. Malta, no. 901/01", "2005-05-04")
    assert (second.name, second.date) == ("Alder and Others v. Norway [GC], no. 99001/19", "2021")


@pytest.mark.parametrize(
    "spelling",
    [
        "§ 6 Satz 2 IFG",
        "§ 6 S. 2 IFG",
        "§6 S.2 IFG",
        "§ 6 S 2 IFG Bund",
        "§ 6 Satz 2 des Informationsfreiheitsgesetzes",
    ],
)
def test_all_spellings_of_a_german_provision_are_one(spelling):
    assert cited(f"Nach {spelling} gilt das.", "de") == ["de-law:IFG#6 Satz 2"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("§§ 167 VwGO, 708 Nr. 11, 711 ZPO", ["de-law:VwGO#167", "de-law:ZPO#708 Nr. 11", "de-law:ZPO#711"]),
        ("§ 68 Abs. 1 i.V.m. § 66 Abs. 3 und 4 GKG", ["de-law:GKG#68 Abs. 1", "de-law:GKG#66 Abs. 3; Abs. 4"]),
        ("§ 44 b SGB II und § 4 IFG NW", ["de-law:SGB II#44b", "de-law:IFG NRW#4"]),
        ("§ 99 I 2 VwGO", ["de-law:VwGO#99 Abs. 1 Satz 2"]),
        ("Art. 12 und 14 GG", ["de-law:GG#12", "de-law:GG#14"]),
        ("§ 2 des Gesetzes über Fähren (Fährgesetz - FährG)", ["de-law:FährG#2"]),
        ("§ 149 Abs. 1 Satz 1, 1. Hs. VwGO", ["de-law:VwGO#149 Abs. 1 Satz 1"]),
        (
            "Normen:\nIFG § 1 InsO §§ 97, 101\nBGB § 242",
            ["de-law:IFG#1", "de-law:InsO#97", "de-law:InsO#101", "de-law:BGB#242"],
        ),
        ("Normen: IFG § 1; InsO § 97", ["de-law:IFG#1", "de-law:InsO#97"]),
        ("Urteil vom 4. März 2021 - 7 C 901.19 - Buchholz 310 § 121 VwGO Nr. 901", ["de:7 C 901/19"]),
        ("BVerfG, Urteil vom 4. März 2021 - 1 BvR 901, 902/19 - BVerfGE 901, 205", ["de:1 BvR 901/19"]),
        ("Erle, IFG, 2. Aufl. 2016, § 3 Rn. 80; Art. 12 StGB; § 3 der Satzung", []),
        ("BVerwG, Urteil vom 4. März 2021 – 7 C 901.19 –, BVerwGE 901, 34 = juris Rn. 12", ["de:7 C 901/19 Rn. 12"]),
        ("VG Erlenstadt, Urt. v. 04.03.2021, Az. 2 K 901/19, juris Rn. 12", ["de:2 K 901/19 juris Rn. 12"]),
        ("im Verfahren 2 K 901/19, anders 1 BvR 901/19", ["de:1 BvR 901/19"]),
        (
            "BGH, Urteil vom 4. März 2021 - I ZR 901/19 -. So BGH, a.a.O., Rn. 4; Erle, a.a.O., Rn. 5",
            ["de:I ZR 901/19", "de:I ZR 901/19 Rn. 4"],
        ),
    ],
)
def test_germany(text, expected):
    assert cited(text, "de") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(2e Civ., 4 mars 2021, pourvois n° 19-90.001, n° 19-90002)", ["fr:19-90.001", "fr:19-90.002"]),
        ("l'article 1014, alinéa 2, du code de procédure civile", ["fr-law:code de procédure civile#1014 al. 2"]),
        (
            "les articles L. 411-3 et R411-4 du Code du travail, et l’article 5 du même code",
            ["fr-law:code du travail#L. 411-3", "fr-law:code du travail#R. 411-4", "fr-law:code du travail#5"],
        ),
        ("l'article 5 des statuts, la facture 19-90.001", []),
    ],
)
def test_france(text, expected):
    assert cited(text, "fr") == expected


BIRCH = "Alder v. Birch Co., 901 U. S. 110, 128 (1983)"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"See {BIRCH}. Alder, 901 U.S., at 129.", ["us:901 U.S. 110 p. 128", "us:901 U.S. 110 p. 129"]),
        (f"See {BIRCH}. It held so. Id., at 130.", ["us:901 U.S. 110 p. 128", "us:901 U.S. 110 p. 130"]),
        (f"See {BIRCH}. See Alder, supra, at 111.", ["us:901 U.S. 110 p. 128", "us:901 U.S. 110 p. 111"]),
        (f"See {BIRCH}. See App. 123 (testimony); id., at 124.", ["us:901 U.S. 110 p. 128"]),
        (f"See {BIRCH}. See Birch, supra, at 900.", ["us:901 U.S. 110 p. 128"]),
        ("Elm v. Fir, 901 N. J. 48, 902 A. 2d 575 (2010)", ["us:901 N.J. 48"]),
        (
            "Elm v. Fir, 901 N. J. 48, 902 A. 2d 575 (2010). 901 N. J., at 50, 902 A. 2d, at 577",
            ["us:901 N.J. 48", "us:901 N.J. 48 p. 50"],
        ),
        (
            f"42 U. S. C. §1983. {BIRCH}. Towns are liable under §1983. Id., at 130.",
            ["us-law:42 U.S.C.#1983", "us:901 U.S. 110 p. 128", "us-law:42 U.S.C.#1983", "us:901 U.S. 110 p. 130"],
        ),
        ("Elm v. United States, 901 U. S. ___ (2021)", ["us-name:elm v united"]),
        (
            "42 U. S. C. §§300aa–22(b)(1), 1983. Under §1983, but not §1985",
            ["us-law:42 U.S.C.#300aa-22 (b)(1)", "us-law:42 U.S.C.#1983", "us-law:42 U.S.C.#1983"],
        ),
        ("21 CFR §314.70(c) and 21 U.S.C. Section 335a", ["us-law:21 C.F.R.#314.70 (c)", "us-law:21 U.S.C.#335a"]),
        ("901 Harv. L. Rev. 12 (1977), on 12 May 1977", []),
    ],
)
def test_united_states(text, expected):
    assert cited(text, "en", "us") == expected


def test_united_kingdom():
    text = "In R (Alder) v Birch Ltd [2021] UKSC 901, [2021] 1 WLR 9001 at [12]; see Elm v Fir [1991] 2 AC 901."
    assert cited(text, "en") == ["uk:[2021] UKSC 901 para 12", "uk-AC:1991/2/901"]
    assert find_citations(text)[0].name == "R (Alder) v Birch Ltd [2021] UKSC 901"


@pytest.mark.parametrize(
    ("text", "home", "expected"),
    [
        ("Alder, C‑901/19, EU:C:2021:7, paragraph 80", "eu", ["celex:62019CJ0901 para 80"]),
        ("Case C-901/19, cited in paragraph 12 above", "eu", ["celex:62019CJ0901"]),
        (
            "Case C-901/99 Alder [2001] ECR I-9001. See Alder, cited above, paragraph 9",
            "eu",
            ["celex:61999CJ0901", "celex:61999CJ0901 para 9"],
        ),
        ("Article 6(1)(f) of Directive 95/46", "", ["celex:31995L0046 Art. 6(1)(f)"]),
        ("Article 3 of Regulation No 17", "", ["celex:31962R0017"]),
        ("seats under UN Regulation No 17", "eu", []),
        ("Regulation (EU) 2019/97, in short Regulation 2019/97", "", ["celex:32019R0097"] * 2),
        ("Case 26/62 van Gend [1963] ECR 1", "echr", ["celex:61962CJ0026"]),
        ("criminal case no. 537/87", "", []),
        ("Case 537/87 in Nicosia", "echr", []),
        ("la Sentencia T-760/08 de la Corte Constitucional", "", []),
        ("Case T 641/00 of the Board of Appeal", "", []),
        ("Government Regulation No. 24/2009", "", []),
        ("Regulation No 5/2010 of the Central Bank", "", []),
        ("as amended by Regulation 8/2009", "eu", []),
    ],
)
def test_the_eus_pins_and_lookalikes(text, home, expected):
    assert cited(text, "en", home) == expected


@pytest.mark.parametrize(
    ("title", "metadata", "typed"),
    [
        ("Alder v. Norway [GC]", {"court": "European Court of Human Rights", "number": "99001/19"}, ALDER),
        (
            "Elm and Fir v. Malta",
            {"court": "European Court of Human Rights", "number": "901/89", "date": "1991-03-04"},
            "Elm and Fir v. Malta, 4 March 1991",
        ),
        ("", {"court": "Bundesgerichtshof", "number": "I ZR 901/19"}, "BGH I ZR 901/19"),
        ("", {"court": "Cour de cassation", "number": "19-90.001"}, "pourvoi n° 19-90001"),
        ("", {"court": "High Court of England and Wales", "number": "[2021] EWHC 901 (Ch)"}, "[2021] EWHC 901"),
        ("Alder v. Birch", {"court": "Supreme Court of the United States", "number": "81-901", "year": "1983"}, BIRCH),
        ("Informationsfreiheitsgesetz", {"type": "statute"}, "§ 6 IFG"),
    ],
)
def test_a_document_answers_to_its_citation(title, metadata, typed):
    assert {citation.work for citation in find_citations(typed)} & set(identifiers(metadata, title))


def test_only_documented_addresses_are_given():
    assert url("us:901 U.S. 110") == "https://www.courtlistener.com/c/U.S./901/110/"
    assert url("us-law:42 U.S.C.#1983").startswith("https://www.govinfo.gov/link/uscode/42/1983")
    assert url("uk:[2021] EWCA Civ 9001") == "https://caselaw.nationalarchives.gov.uk/ewca/civ/2021/9001"
    assert not any(map(url, ["uk:[2001] UKHL 9", "echr:99001/19", "de-law:IFG#6", "fr:19-90.001"]))


PIECES = ["Alder", " v. ", "Norway", ", ", "no. ", "901/01", "§", "§§ ", "6", " Abs. ", " IFG", " und ", "(", ")", "\n"]
PIECES += [" cited above", "ibid.", "Id., at ", " U. S. ", " U.S.C. ", "article ", " du code civil", "a.a.O.", " ", "İ"]
PIECES += ["4 March 2021", "vom 4.3.2021 ", "1 BvR 9/19", "[2021] UKSC ", "901", "___", "٣", "²"]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join), st.sampled_from(["", *JURISDICTIONS]))
def test_any_text_gives_ordered_citations_within_it(text, home):
    found = find_citations(text, home=home)
    assert all(0 <= each.start <= each.end <= len(text) and ":" in each.target for each in found)
    assert all(one.end <= other.start for one, other in pairwise(found))


def test_an_id_before_a_second_report_does_not_give_that_report_its_page():
    text = "Alder v. Birch, 901 Mich. 132, 968 N. W. 2d 65 (2009). "
    text += "See 968 N. W. 2d, at 79; id., at 157, 968 N. W. 2d, at 80."
    assert "us:968 N.W.2d 65 p. 157" not in cited(text, "en", "us")
    assert cited(text, "en", "us")[-1] == "us:968 N.W.2d 65 p. 80"


def test_a_judgment_answers_to_its_neutral_citation_in_any_country():
    assert cited("Alder v Birch [2021] HCA 901 at [12]", "en") == ["neutral:[2021] HCA 901 para 12"]
    assert identifiers({"court": "High Court of Australia", "number": "[2021] HCA 901"}) == ["neutral:[2021] HCA 901"]
