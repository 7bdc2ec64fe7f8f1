"""Model-written decisions and contracts in the layouts of real ones. Each line begins with what it should be read as.

That is the voice, or else the part; then any number; then "#" for a heading. "…" stands for a few sentences.
"""

import re

from engine.corpus.reading import read

FILLERS = {
    "en": "The crossing from the island to the mainland takes two hours, and there is no other way to reach the "
    "market town in winter. The timetable was printed in the spring and has not been changed since then. The fares "
    "are paid on board, and the tickets are kept by the passengers until they have left the harbour on the other side "
    "of the water. A notice to that effect hangs in the waiting room and on the car deck of each of the vessels, "
    "where all those who travel with the company are able to read it before they leave.",
    "de": "Die Überfahrt von der Insel zum Festland dauert zwei Stunden, und im Winter gibt es keinen anderen Weg in "
    "die Stadt. Der Fahrplan wurde im Frühjahr gedruckt und ist seitdem nicht mehr geändert worden. Das Fahrgeld wird "
    "an Bord bezahlt, und die Fahrgäste behalten ihre Karten, bis sie den Hafen auf der anderen Seite verlassen haben. "
    "Ein Hinweis darauf hängt im Warteraum und auf dem Deck eines jeden Schiffes, wo ihn alle Reisenden vor der "
    "Abfahrt lesen können, wenn sie sich dafür die Zeit nehmen.",
}


def read_layout(layout, language="en"):
    """The document, what each line should be read as, and what it was read as."""
    rows = [re.split(r"\s*\|\s", row.strip(), maxsplit=1) for row in layout.strip().splitlines()]
    text = "\n".join(words.replace("…", FILLERS[language]) for _, words in rows)
    (document,), _ = read("a.txt", (text.encode(),))
    found = [
        " ".join(filter(None, (block.voice or block.part.upper(), "#" if block.level else block.number)))
        for block in document.blocks
    ]
    starts = [document.text[block.start : block.end][:30] for block in document.blocks]
    return document, list(zip([label for label, _ in rows], starts, strict=True)), list(zip(found, starts, strict=True))


STRASBOURG = """
TITLE | FOURTH SECTION
TITLE | CASE OF ALDER v. NORWAY
TITLE | JUDGMENT
PARTIES | In the case of Alder v. Norway,
PARTIES | The European Court of Human Rights (Fourth Section), sitting as a Chamber composed of:
PARTIES | Anna Birch, President,
PARTIES | Delivers the following judgment, which was adopted on that date:
facts # | PROCEDURE
facts 1 | 1. The case originated in an application against Norway. …
facts # | THE FACTS
facts # | I. THE CIRCUMSTANCES OF THE CASE
facts # | A. The applicant’s arguments before the High Court
facts 2 | 2. The applicant submitted that the ferry was his home. …
law # | II. RELEVANT DOMESTIC LAW
law 3 | 3. The Ferry Act lists these duties:
law 3 | 4. It must be noted in the log who is on board. …
law 3 | 5. The log is kept for a year. …
law # | THE LAW
law # | I. ALLEGED VIOLATION OF ARTICLE 8 OF THE CONVENTION
law 4 | 4. The applicant complained under Article 8 of the Convention, which reads as follows:
law 4 | “Everyone has the right to a quiet cabin. …”
parties # | A. The parties’ submissions
parties # | 1. The Government
parties 5 | 5. A cabin was no home. …
parties # | 2. The applicant
parties 6 | 6. He had slept nowhere else for a year. …
court # | B. The Court’s assessment
court 7 | 7. The Government argued that a cabin was no home. …
court # | II. APPLICATION OF ARTICLE 41 OF THE CONVENTION
court 8 | 8. The applicant claimed that he had lost a berth.
court 9 | 9. The Court considers that the finding is satisfaction enough. …
court | FOR THESE REASONS, THE COURT
court | 1. Holds, by six votes to one, that there has been a violation of Article 8.
court | Done in English, and notified in writing on 4 March 2021.
court | Anna Birch
court | (a) dissenting opinion of Judges Elm and O’Hara.
separate # | JOINT PARTLY DISSENTING OPINION
separate # | OF JUDGES ELM AND O’HARA
separate 1 | 1. We regret that we cannot agree[1]. …
separate 2 | 2. For these reasons, the Court should have dismissed the application.
separate # | CONCURRING OPINION OF JUDGE LINDÉN
separate | I agree, for a reason of my own. …
NOTES 1 | [1] See the timetable.
"""

SLIP_OPINION = """
TITLE | OCTOBER TERM, 2020
TITLE | SUPREME COURT OF THE UNITED STATES
SUMMARY # | Syllabus
SUMMARY | ALDER v. BIRCH
SUMMARY | Held: A ferry is a common carrier. …
SUMMARY | ELM, J., delivered the opinion of the Court, in which OAK, C. J., joined. ASH, J., dissented. …
PARTIES | SUPREME COURT OF THE UNITED STATES
PARTIES | ANNA ALDER, PETITIONER v. BEN BIRCH
court | JUSTICE ELM delivered the opinion of the Court.
court | This case asks whether a ferry is a common carrier. …
facts # | I
facts | Petitioner bought a ticket.1 … We granted certiorari.
facts | 1 The ticket was blue. …
court # | II
court | Respondent argues that a ferry is a bridge. …
court | JUSTICE ASH, dissenting, overlooks the timetable. …
court | For these reasons, the Court reverses.
separate | SUPREME COURT OF THE UNITED STATES
separate | ANNA ALDER, PETITIONER v. BEN BIRCH
separate | JUSTICE ASH, with whom THE CHIEF JUSTICE and
separate | JUSTICE YEW join as to Part II–A, concurring in part and dissenting in part.
separate | A ferry is a bridge that moves. …
"""

US_APPEAL = """
TITLE | UNITED STATES COURT OF APPEALS FOR THE NINTH CIRCUIT
TITLE | ANNA ALDER v. BEN BIRCH
TITLE | Before: ELM, OAK, and ASH, Circuit Judges.
court | ELM, Circuit Judge:
court | We must decide whether a ferry is a common carrier. …
facts # | I. BACKGROUND
facts | Alder bought a ticket. …
court # | II. DISCUSSION
court | A ferry carries all comers. …
separate | ASH, Circuit Judge, dissenting:
separate | A ferry is a bridge that moves. …
"""

ENGLISH_APPEAL = """
TITLE | Neutral Citation Number: [2021] EWCA Civ 9001
TITLE | IN THE COURT OF APPEAL (CIVIL DIVISION)
PARTIES | Before :
PARTIES | LADY JUSTICE ELM
PARTIES | LORD JUSTICE ASH
PARTIES | Between :
PARTIES | ALDER FERRIES LIMITED
PARTIES | Approved Judgment
court | Lady Justice Elm :
court # | Introduction
court 1 | 1. This appeal is about a ferry licence. …
facts # | The facts
facts 2 | 2. The council withdrew the licence. …
law # | The statutory framework
law 3 | 3. Section 4 of the Ferries Act 1990 lets it do so. …
parties # | The appellant’s submissions
parties 4 | 4. Ms Yew submitted that notice was owed. …
court # | Was notice owed?
court 5 | 5. In my judgment it was. …
separate | Lord Justice Ash :
separate 6 | 6. I agree.
"""

DISSENT_FIRST = """
TITLE | [2021] UKSC 9001
TITLE | JUDGMENT
separate | LORD ASH: (dissenting)
separate 1 | 1. I would dismiss the appeal. …
separate 2 | 2. The licence was revocable at will. …
court | LADY ELM: (with whom Lord Oak and Lord Yew agree)
court 3 | 3. Fairness required notice. …
court 4 | 4. I would allow the appeal. …
"""

GERMAN_JUDGMENT = """
TITLE | VERWALTUNGSGERICHT ERLENSTADT
TITLE | Im Namen des Volkes
PARTIES | In der Verwaltungsstreitsache
PARTIES | hat die 2. Kammer durch den Richter Birke für Recht erkannt:
court | Die Klage wird abgewiesen.
facts # | T a t b e s t a n d :
facts | Der Kläger begehrt Einsicht in den Fahrplan. …
parties | Der Kläger trägt vor, der Fahrplan sei eine amtliche Information. …
parties | Die Fähre habe auch keine Geheimnisse. …
parties | Die Beklagte beantragt,
parties | die Klage abzuweisen.
facts | Das Gericht hat den Kapitän als Zeugen gehört. …
court # | Entscheidungsgründe
court | 1. Die Klage ist unbegründet. …
court | 2. Der Kläger trägt die Kosten. …
CLOSING | Rechtsmittelbelehrung
CLOSING | Gegen dieses Urteil ist die Berufung gegeben. …
CLOSING | Birke
"""

GERMAN_ORDER = """
TITLE | BUNDESVERFASSUNGSGERICHT
TITLE | BESCHLUSS
PARTIES | In dem Verfahren
PARTIES | hat der Senat am 4. März 2021 beschlossen:
court | Die Beschwerde wird zurückgewiesen.
facts # | Gründe:
facts # | I.
facts 1 | 1 Der Kläger begehrt Einsicht in den Fahrplan. …
court # | II.
court 2 | 2 Die Beschwerde hat keinen Erfolg. …
court 3 | 3 1. Der Fahrplan ist geheim. …
separate # | Abweichende Meinung der Richterin Ulme zum Beschluss vom 4. März 2021
separate 4 | 4 Ich kann dem nicht folgen. …
separate 5 | 5 Ein Fahrplan hängt aus. …
"""

CASSATION = """
TITLE | COUR DE CASSATION
TITLE | AU NOM DU PEUPLE FRANÇAIS
PARTIES | La société des Bacs a formé le pourvoi n° A 19-90.001 contre l'arrêt rendu par la cour d'appel.
PARTIES | la deuxième chambre civile, après en avoir délibéré conformément à la loi, a rendu le présent arrêt.
facts # | Faits et procédure
facts 1 | 1. Selon l'arrêt attaqué, le bac n'est pas parti. …
parties # | Examen du moyen
parties # | Enoncé du moyen
parties 2 | 2. La société fait grief à l'arrêt de la condamner. …
court # | Réponse de la Cour
court | Vu l'article 1218 du code civil :
court 3 | 3. La tempête était prévisible. …
court | PAR CES MOTIFS, la Cour :
court | REJETTE le pourvoi ;
parties # | MOYEN ANNEXE au présent arrêt
parties | Il est fait grief à l'arrêt d'avoir condamné la société. …
"""

EU_APPEAL = """
TITLE | JUDGMENT OF THE COURT (First Chamber)
PARTIES | In Case C-901/19 P,
PARTIES | gives the following
facts # | Judgment
facts 1 | 1 By its appeal, Alder asks the Court to set aside a judgment. …
law # | Legal context
law # | The Ferry Regulation
law 2 | 2 Article 1 provides for refunds. …
facts # | Background to the dispute
facts 3 | 3 The decision at issue reads:
facts 3 | ‘21 The fare was too high. …
facts 3 | 22 It must be repaid.’
court # | The request for a second hearing
court 4 | 4 It must be recalled that the Court may hear the parties again. …
parties # | The appeal
parties # | Arguments of the parties
parties 5 | 5 The Commission contends that the fare was aid. …
parties # | – The second limb
parties 6 | 6 It adds that the ferry was new. …
court # | Findings of the Court
court 7 | 7 The fare was no aid. …
court # | The action before the General Court
court 8 | 8 The action is upheld. …
court # | Costs
court 9 | 9 The Commission bears the costs.
court | On those grounds, the Court (First Chamber) hereby:
"""

ADVOCATE_GENERAL = """
TITLE | OPINION OF ADVOCATE GENERAL ELM
TITLE | Case C-901/19
GROUNDS 1 | 1. This case is about a ferry. …
GROUNDS # | Analysis
GROUNDS 2 | 2. In my view the fare is owed. …
"""

CONTRACT = """
TITLE | Exhibit 10.1
TITLE | BERTH AGREEMENT
TITLE | TABLE OF CONTENTS
TITLE | 1. Definitions 1
TITLE | 2. The Berth 2
TITLE | 3. Applicable Rules 3
PARTIES | This Agreement is made on March 4, 2021 by and between Alder Ferries Ltd and Birch Harbours Inc.
RECITALS | RECITALS
RECITALS | 1. Birch owns a harbour. …
RECITALS | NOW, THEREFORE, the parties agree as follows:
CLAUSE # | ARTICLE I
CLAUSE # | DEFINITIONS
CLAUSE 1.1 | 1.1 “Berth” has the meaning given in this Agreement. …
CLAUSE # | ARTICLE II – THE BERTH
CLAUSE 2.1 | 2.1 Use. Alder may use the Berth for these purposes: …
CLAUSE 2.1 | 1. Loading. …
CLAUSE 2.1 | 2. Unloading. …
CLAUSE 2.1 | 3. Repairs. …
CLAUSE # | 2.2 Fees
CLAUSE 2.2 | Alder pays the fees in Exhibit A. …
CLAUSE III | ARTICLE III. Applicable Rules. The law of Alderland governs this Agreement. …
PARTIES | IN WITNESS WHEREOF, the parties have signed below.
PARTIES | By: /s/ Anna Alder
PARTIES | Chief Executive Officer
ANNEX # | EXHIBIT A
ANNEX Exhibit A | 1. The fee is ten pounds a night. …
"""

TERMS = """
TITLE | Alder Ferries Terms of Service
TITLE | Last updated: March 4, 2021
CLAUSE | By boarding you accept these Terms. …
CLAUSE # | Your Ticket
CLAUSE | Keep it with you. …
CLAUSE | 1. Show it when asked. …
CLAUSE | 2. Do not sell it.
CLAUSE # | Can I Bring a Dog?
CLAUSE | Yes, on a lead. …
CLAUSE # | Changes
CLAUSE | We may change these Terms. …
"""
