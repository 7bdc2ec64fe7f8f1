"""The set phrases by which judgments and acts are laid out, in English, German and French."""

import re


def _by_phrase(table: dict[str, str]) -> dict[str, str]:
    return {phrase: meaning for meaning, phrases in table.items() for phrase in phrases.split("|")}


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


# Page furniture of EUR-Lex, as whole lines.
PAGE_HEAD = _pattern(
    r"Avis juridique important\W*|Important legal notice\W*|Wichtiger rechtlicher Hinweis\W*|\|"
    r"|EUR-Lex - \S+ - [A-Z]{2}(?: - EUR-Lex)?|\S+\.xml|\d{5}[A-Z]{1,2}\d{4}_[A-Z]{2}"
)
PAGE_FOOT = frozenset({"Top", "Haut", "nach oben", "Nach oben", "In alto"})

# Judgments.
PART_HEADINGS = _by_phrase({
    "keywords": "keywords|schlüsselwörter|stichworte|mots clés|mots-clés",
    "summary": "summary|summary of the judgment|summary of the order|leitsätze|leitsatz|leitsätze des urteils"
    "|orientierungssatz|sommaire|sommaire de l'arrêt|sommaire de l’arrêt",
    "parties": "parties|parteien",
    "issue": "subject of the case|subject-matter|re|gegenstand|objet|gegenstand der klage|objet du litige",
    "grounds": "grounds|grounds of the judgment|entscheidungsgründe|gründe|tatbestand"
    "|motifs de l'arrêt|motifs de l’arrêt|motifs",
    "costs": "decision on costs|kostenentscheidung|décisions sur les dépenses|décision sur les dépens",
    "operative": "operative part|operative part of the judgment|operative part of the order|tenor|dispositif",
})  # fmt: skip
CASE_OPENING = _pattern(
    r"(?:In\s(?:the\s)?(?:Joined\s)?Cases?|In\sde[rn]\s(?:verbundenen\s)?Rechtssachen?"
    r"|Dans\s(?:l\s?['’]\s?affaire|les\saffaires(?:\sjointes)?))\s+(?:[CTF]\s?\W|(?:Nos?\s)?\d)"
)
BETWEEN = _pattern(r"(?:In\sthe\smatter\s(?:of\s)?)?between\W*")
FRONT_MATTER_END = _pattern(
    r"(?:gives|makes|delivers)\sthe\s(?:following|present)(?:\s+(?:judgment|order))?\W*"
    r"|(?:erlässt\s)?folgende[sn](?:\s+(?:Urteil|Beschluss))?\W*|rend\sl[ea]\sprésente?(?:\s+(?:arrêt|ordonnance))?\W*"
)
DECISION_HEADING = _pattern(r"(?:Judgment|Order|Urteil|Beschluss|Arrêt|Ordonnance)(?:\s?\(.{1,4}\))?")
KEYWORDS_LINE = re.compile(r"[(‘‛'\"„“«].{5,}\s[-–—]\s")
COSTS_HEADING = _pattern(
    r"(?:\w{1,4}\s?[.–—-]\s+)?(?:(?:The\s)?Costs|(?:Zu\sden\s)?Kosten|(?:Sur\sles\s)?dépens|Sulle\sspese|Costas"
    r"|Quanto\sàs\sdespesas|W\sprzedmiocie\skosztów|Επί\sτων\sδικαστικών\sεξόδων|Par\stiesāšanās\sizdevumiem)"
)
RULING = _pattern(
    r"(?:On\s(?:those|these)\sgrounds|For\s(?:those|these)\sreasons|Aus\sdiesen\sGründen|Par\sces\smotifs)"
    r"\W*(?:$|(?:the|hat\s+d(?:er|as)|l[ae])\s+(?:General\s|Civil\sService\s)?"
    r"(?:Court|Tribunal|President|Gericht|Präsident|Cour|Président|Vice))"
)
PARAGRAPH_NUMBER = re.compile(r"\[?(\d{1,4})(\s?\.|\])?(?:\s+\S|[A-Z]{2})")
FIRST_PARAGRAPH = re.compile(r"\[?1[.\]]?\s(?!\w+\s\d{4}\b)")
VERSUS = _pattern(r"(?:v|vs|versus|against|gegen|contre|contro|contra|tegen|przeciwko|κατά|pret)\.?")
OTHER_PARTY = _pattern(
    r"(?:the\s)?other\spart(?:y|ies)\sto\sthe\s(?:proceedings|appeal).{0,20}|andere\s(?:Partei|Verfahrensbeteiligte).{0,30}"
    r"|l(?:['’]|es\s)autres?\sparties?\sà\sla\sprocédure.{0,20}"
)
"""What an appeal has in place of "v"."""

# Acts.
PREAMBLE = re.compile(
    r"(?:THE|D(?:ER|IE|AS)|L[EA]S?)\s+(?:EUROP|COUNCIL|COMMISSION|MEMBER|HIGH|GOVERN|REPRES|RAT|KOMMISSION|PARLEMENT"
    r"|CONSEIL).*(?:[,—–-]|UNION|COMMUNITIES)$|(?i:Having\sregard\sto|gestützt\sauf|vu\sl[ea'’])"
    r"|Der\sSchweizerische\sBundesrat|Die\sBundesversammlung|Be\sit\senacted"
)
RECITALS = _pattern(r"(?:\(1\)\s+)?(?:Whereas|in\s(?:der\s)?Erwägung|considérant|Considering\sthat)")
FIRST_RECITAL = re.compile(r"\(1\)\s.{40}")
RECITAL_NUMBER = re.compile(r"\(?(\d{1,3})([.)])\s+\S")
ENACTING_FORMULA = re.compile(
    r"(?:HA(?:S|VE)|HEREBY)\s+(?:ADOPTED|DECIDED|AGREED|RECOMMENDS)|HA(?:T|BEN)\s+(?:FOLGENDE|BESCHLOSSEN)"
    r"|(?:A|ONT)\s+(?:ADOPTÉ|ARRÊTÉ|ARRETE)|(?:verordne[nt]|beschlie(?:ss|ß)t):$"
)
_ORDINAL = r"\d{1,4}(?:[a-z]{1,2}\b|\s[a-z](?=$|\s[A-ZÄÖÜ(…])|\s?(?:bis|ter|quater|quinquies|sexies)\b)?"
ARTICLE = re.compile(
    rf"(?P<word>Article|ARTICLE|Artikel|ARTIKEL|Art\.|§)\s*(?P<number>{_ORDINAL}|premier|PREMIER)"
    r"(?:\.?$|\s*[.:–—-]\s+\S|–\d+\b(?!\s[a-z])|\s+\[\d|\s[a-z]\.\s[A-ZÄÖÜ]|\s+(?:[A-ZÄÖÜÉ][^\W\d]|\([^\W\d]{3}))"
)
ARTICLE_NUMBER = re.compile(_ORDINAL)
DIVISION_LEVELS = {
    word: level
    for level, words in enumerate(
        ["part teil partie buch", "title titel titre", "chapter kapitel chapitre", "section abschnitt"], start=1
    )
    for word in words.split()
}
_DIVISION = "|".join(DIVISION_LEVELS)
DIVISION = _pattern(
    rf"(?:({_DIVISION})\s+(?:\d{{1,2}}|[IVXL]{{1,6}}|one|two|three|premier)[a-z]?|\d{{1,2}}[a-z]?\.\s({_DIVISION}))"
    r"(?:\.?$|\s*[:–—-]\s|\s+(?-i:[A-ZÄÖÜÉ]))"
)
CLOSING = re.compile(r"Done\sat\s|Geschehen\szu\s|Fait\sà\s|Fussnoten$|Fußnoten$")
ANNEX = re.compile(
    r"(?:ANNEXE?|Annexe?|ANHANG|Anhang|ANLAGE|Anlage|SCHEDULE)(?:\s+(?P<number>(?:[IVXL]{1,6}|\d{1,2}|[A-Z])[a-z]?))?"
    r"(?:$|\s*[:–—-]\s|\s+[A-ZÄÖÜÉ]{3}|\s+\((?:zu|Art))"
)

# The same phrases in the middle of a line, where a page was saved as text without its line breaks.
RUN_IN_FORMULA = re.compile(rf"(?:{ENACTING_FORMULA.pattern})[\w ]{{0,40}}:")
RUN_IN_ARTICLE = (
    r"Arti(?:cle|kel)(?<![a-z,]\s.{{7}})\s{number}(?=\s\s|\s*(?:[A-ZÄÖÜÉ][a-zäöüé’' ]|1\s?\.\s|\(1\)\s[A-ZÄÖÜ]))"
)
RUN_IN_PREAMBLE = re.compile(
    r"Having\sregard\sto|(?<!\d\)\s)(?:Whereas|Considérant)|(?:(?<=[.;:,])|(?<=[.;:,]\s)|(?<=\s\s))\(\d{1,3}\)\s+(?=[A-ZÄÖÜÉ])"
)
RUN_IN_ENDING = re.compile(
    r"(?=Done\sat\s|Geschehen\szu\s|Fait\sà\s)|AN(?:NEXE?|HANG)(?:\s[IVX]{1,4}?(?=\s|[A-Z][a-z]|[A-HJ-UW]))?"
)

# Metadata.
TYPES = _by_phrase({
    "judgment": "judgment|judgement|urteil|arrêt|sentenza|sentencia",
    "order": "order|ordonnance de la cour|ordonnance du tribunal|beschluss des gerichts|ordinanza",
    "opinion": "opinion of|schlussanträge|conclusions de l|conclusioni",
    "regulation": "regulation|verordnung|règlement|regolamento",
    "directive": "directive|richtlinie|direttiva",
    "decision": "decision|beschluss|entscheidung|décision",
    "recommendation": "recommendation|empfehlung|recommandation",
    "agreement": "agreement|convention|treaty|abkommen|übereinkommen|accord",
    "statute": "gesetz|loi |act ",
})  # fmt: skip
CELEX_TYPES = {
    "6J": "judgment", "6O": "order", "6C": "opinion", "3R": "regulation", "3L": "directive", "3D": "decision",
    "3H": "recommendation", "2A": "agreement",
}  # fmt: skip
CELEX_COURTS = {"C": "Court of Justice", "T": "General Court", "F": "Civil Service Tribunal"}
COURTS = _by_phrase({
    "General Court": "of the general court|of the court of first instance|des gerichts |du tribunal|del tribunale",
    "Court of Justice": "judgment of the court (|order of the court (|des gerichtshof|de la cour (|della corte (",
    "Supreme Court of the United States": "supreme court of the united states",
    "Bundesgerichtshof": "bundesgerichtshof",
    "Bundesverfassungsgericht": "bundesverfassungsgericht",
})  # fmt: skip
MONTHS = {
    name: month
    for names in (
        "january february march april may june july august september october november december",
        "januar februar märz april mai juni juli august september oktober november dezember",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    )
    for month, name in enumerate(names.split(), start=1)
}
ACT_NAME = _pattern(
    r"(?:(?:Council|Commission|European\sParliament\sand\sCouncil|Implementing|Delegated|Framework|First|Second|Sixth)"
    r"\s+)*(?:Regulation|Directive|Decision|Recommendation|\w*(?:verordnung|richtlinie|beschluss)|Entscheidung"
    r"|Empfehlung|Règlement|Décision|Recommandation|Corrigendum|Rectificatif|Berichtigung)\b|\d+/\d+/\w+:\s"
)
ACT_AUTHORS = _pattern(
    r"\s(?:of\sthe\sEuropean\sParliament\sand\s(?:of\s)?the\sCouncil|des\sEuropäischen\sParlaments\sund\sdes\sRates"
    r"|du\sParlement\seuropéen\set\sdu\sConseil)"
)
NOT_TITLE = _pattern(
    r"\(?(?:Text\swith\sEEA|Text\svon\sBedeutung|Texte\sprésentant)|Official\sJournal|Amtsblatt|Journal\sofficiel"
    r"|(?:of\sthe\sEuropean|der\sEuropäischen|de\sl['’]Union)\s\w+$|\(?(?:OJ|ABl\.|JO)\s[LC]|Amended\sby|Modifié\spar"
    r"|Geändert\sdurch|Cite\sas|Syllabus$|This\stext\sis\smeant|\(Slip\sOpinion|(?:[LC]\sseries|Série\s[LC]|Reihe\s[LC])$"
)
AFTER_CAPTION = re.compile(r"(?:CERTIORARI|ON|APPEALS?|ERROR|PER\sCURIAM|JUDGMENT|OPINION|ORDER|BEFORE)\b")
CAPTION_WORDS = frozenset({"v", "of", "the", "and", "for", "et", "al", "ux", "vir", "ex", "rel"})
"""Those that stay in lower case when a caption in capitals is spelt naturally."""
CAPTION_INITIALS = frozenset({"LLC", "LLP", "PLC", "USA", "AG", "SA", "BV", "NV", "NHS", "EPA", "FCC", "FTC", "SEC"})
NOT_A_PARTY = re.compile(
    r"(?i:(?:In\s)?(?:Joined\s)?Cases?\s|In\sde[rn]\s|Dans\sl|Nel(?:la)?\s|Nei\s|Nelle\s"
    r"|(?:two\s|three\s)?(?:REQUESTS?|REFERENCES?"
    r"|APPEALS?|ACTIONS?|APPLICATIONS?)\s(?:for|under|to|pursuant|brought|by)|Parties$|Parteien$|THE\sCOURT\s?[(,])"
    r"|[a-zà-ÿα-ω][a-zà-žα-ω]*[\s,:]|[^(]*\)|.*\sthe\sproceedings"
)
