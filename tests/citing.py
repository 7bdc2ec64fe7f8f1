"""A few model-written decisions that cite each other, for the tests of links and corrections."""

from tests import small


def strasbourg(name, number, date, *paragraphs):
    head = [f"CASE OF {name}", f"(Application no. {number})", "JUDGMENT", "STRASBOURG", date]
    court = "The European Court of Human Rights, sitting as a Chamber composed of seven judges, delivers this judgment."
    numbered = [f"{at}. {paragraph}" for at, paragraph in enumerate(paragraphs, 1)]
    return "\n\n".join([*head, court, "THE LAW", *numbered])


def german(court, number, date, *paragraphs):
    sentence = f"hat die 2. Kammer am {date} beschlossen:"
    return "\n\n".join([number, court, "Beschluss", "In der Verwaltungsstreitsache", sentence, "Gründe", *paragraphs])


FILLER = (
    "The applicant complained that the ferry to the island had been withdrawn without any hearing of the islanders."
)
GRUND = "Die Klage hat keinen Erfolg, weil der Kläger die Akten über die Fähre zu der Insel nicht einsehen darf."
TEXTS = {
    "alder.txt": strasbourg("ALDER v. NORWAY", "99001/19", "4 March 2021", FILLER, "A ferry is a lifeline.", FILLER),
    "birch.txt": strasbourg(
        "BIRCH v. MALTA",
        "99002/20",
        "5 May 2022",
        f"{FILLER} The Court has said so (see Alder v. Norway, no. 99001/19, § 2, 4 March 2021).",
        f"{FILLER} It follows from this (see Alder, cited above, § 3).",
        FILLER,
    ),
    "cedar.txt": strasbourg(
        "CEDAR v. SPAIN", "99003/20", "6 May 2022", f"{FILLER} See Alder v. Norway, no. 99001/19, 9 June 2020.", FILLER
    ),
    "erle.txt": german(
        "Verwaltungsgericht Erlenstadt", "2 K 901/19", "4. März 2021", GRUND, "So will es § 6 S. 2 IFG."
    ),
    "ulme.txt": german(
        "Verwaltungsgericht Ulmenau",
        "2 K 901/19",
        "7. Juni 2021",
        f"{GRUND} Das folgt aus § 6 Satz 2 IFG (VG Erlenstadt, Beschluss vom 4. März 2021 – 2 K 901/19 –).",
    ),
    "tanne.txt": german("Verwaltungsgericht Tannenau", "3 K 902/19", "8. Juni 2021", GRUND, "So § 6 Satz 1 IFG."),
    "memo.txt": f"A note on ferries\n\n{FILLER} The Court and the Commission have not yet ruled on the tax.",
}


def build(folder):
    return small.build(small.write(small.judgments(folder / "docs"), TEXTS), folder / "workspace")


def entry(run, file):
    return next(entry for entry in run.entries if entry.file == file)


def _cites(name, number, pin=""):
    return f"{FILLER} A tide waits for nobody (see {name}, no. {number}{pin and f', {pin}'}). That settles it."


OAK, ASH, YEW = ("Oak v. Norway", "99101/10"), ("Ash v. Malta", "99102/12"), ("Yew v. Spain", "99103/14")
_YEW = strasbourg("YEW v. SPAIN", "99103/14", "6 May 2015", _cites(*ASH, "§ 1"), _cites(*ASH, "§§ 1-2"), "Lighthouse.")
LINE = {
    "oak.txt": strasbourg("OAK v. NORWAY", "99101/10", "4 March 2011", FILLER, "Lighthouse dues are a tax.", FILLER),
    "ash.txt": strasbourg("ASH v. MALTA", "99102/12", "5 May 2013", _cites(*OAK, "§ 2"), "A lighthouse is a home."),
    "yew.txt": _YEW,
    "yew-copy.txt": _YEW,
    "fir.txt": strasbourg(
        "FIR v. ITALY",
        "99104/16",
        "7 June 2017",
        _cites(*ASH, "§ 2"),
        _cites(*YEW),
        _cites("Larch v. Latvia", "99109/05"),
        "The lighthouse was dark.",
    ),
    "elm.txt": strasbourg("ELM v. GREECE", "99105/18", "8 July 2019", _cites(*OAK, "§ 2"), FILLER),
    "box.txt": strasbourg("BOX v. POLAND", "99106/18", "9 July 2019", _cites(*OAK), FILLER),
    "note.txt": f"A note on the lighthouse\n\n{FILLER} The Court and the Commission have not yet ruled on the tax.",
}
"""A line of cases. All but Elm and Box have the word "lighthouse". Ash leads among those, and Oak among all."""


def build_line(folder):
    return small.build(small.write(small.judgments(folder / "docs"), LINE), folder / "workspace")


def position(run, file):
    return run.document_index[entry(run, file).id]
