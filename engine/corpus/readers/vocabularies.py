"""What the elements of each legal XML vocabulary mean. Names are local, since namespaces vary."""

from typing import NamedTuple


class Vocabulary(NamedTuple):
    """Each string is a list of element names with spaces between."""

    roots: str
    parts: dict[str, str]
    """The elements that hold each part."""
    numbered: str
    """Elements that are cited by number: articles, sections, recitals, paragraphs of a judgment, annexes."""
    divisions: str
    """Further elements whose heading is one level deeper than that of the division around them."""
    labels: str
    """Elements that hold a number, to be set before the text that follows."""
    headings: str
    inline: str
    skip: str
    notes: str = ""
    quotations: str = ""
    """Provisions of another act, whose structure is not this one's."""
    classed: str = ""
    """Containers whose `class` attribute may name a part of a judgment."""
    fields: dict[str, str] = {}  # noqa: RUF012
    """For the title and each item of metadata, paths to try in turn. "@name" at the end reads an attribute."""
    sign: str = ""
    """Set before the number of a provision that is not called an article."""


VOCABULARIES = {
    "Formex": Vocabulary(
        roots="ACT CONS.ACT CONS.DOC ANNEX GENERAL AGR CORR COMBINED.FMX CONS.OTH COMPETITION LSEU "
        "CASE REPORT.HEARING CORRIGENDUM.ECR ECR ECR.GENERAL APPEAL.TABLE CHRON.TABLE CHRON.TABLE.NP",
        parts={
            "preamble": "PREAMBLE",
            "recitals": "GR.CONSID",
            "article": "ENACTING.TERMS",
            "annex": "ANNEX CONS.ANNEX",
            "body": "FINAL CONTENTS CONTENTS.LSEU",
        },
        numbered="ARTICLE CONSID ANNEX CONS.ANNEX",
        divisions="DIVISION GR.SEQ",
        labels="NO.P NO.PARAG TI.ART",
        headings="TITLE STI.ART",
        inline="HT DATE FT REF.DOC.OJ REF.DOC REF.DOC.ECR LINK IND EXPONENT NO.CASE NO.ECLI QUOT.START QUOT.END",
        skip="BIB.INSTANCE BIB.INSTANCE.CONS BIB.JUDGMENT BIB.ORDER BIB.CONCLUSION BIB.OPINION BIB.RULING BIB.CASE "
        "BIB.DECISION.ECR BIB.REPORT.HEARING BIB.SUMMARY BIB.CORRIG.ECR BIB.ECR BIB.ECR.GENERAL BIB.APPEAL.TABLE "
        "BIB.CHRON.TABLE BIB.CHRON.TABLE.NP BIB.LSEU BIB.DATA BIB.DOC INFO.CONSLEG INFO.PROD FAM.COMP GR.MOD.ACT "
        "GR.CORRIG CURR.TITLE PUBLICATION REF.ECR.DOC PDF.ECR",
        notes="NOTE",
        quotations="QUOT.S",
        fields={
            "title": "TITLE CONS.DOC/TITLE ACT/TITLE",
            "date": "TITLE//DATE@ISO */TITLE//DATE@ISO BIB.INSTANCE/DATE@ISO",
            "celex": "*/NO.CELEX",
            "ecli": "*/NO.ECLI@ECLI",
        },
    ),
    "Akoma Ntoso": Vocabulary(
        roots="akomaNtoso",
        parts={
            "preamble": "preamble",
            "recitals": "recitals",
            "article": "body",
            "annex": "attachment attachments",
            "body": "mainBody conclusions debateBody amendmentBody portionBody",
            "notes": "notes",
        },
        numbered="article section rule recital attachment",
        divisions="book part title chapter subchapter division hcontainer",
        labels="num",
        headings="heading",
        inline="b i u sub sup span a ref rref mref term def date abbr ins del inline docNumber docDate docType "
        "shortTitle quotedText",
        skip="meta",
        notes="authorialNote",
        quotations="quotedStructure embeddedStructure",
        classed="blockContainer tblock",
        fields={
            "title": "*/meta/proprietary/title */preface//shortTitle */preface//docTitle */coverPage//docTitle "
            "*/preface/longTitle */header//docTitle",
            "date": "*/header//docDate@date */meta/identification/FRBRWork/FRBRdate@date",
        },
    ),
    "CLML": Vocabulary(
        roots="Legislation",
        parts={
            "preamble": "PrimaryPreamble SecondaryPreamble EUPreamble",
            "article": "Body EUBody",
            "annex": "Schedules Schedule",
            "body": "SignedSection ExplanatoryNotes EarlierOrders",
            "notes": "Footnotes Commentaries",
        },
        numbered="P1 Schedule",
        divisions="Group Part Chapter Pblock PsubBlock P1group EUPart EUTitle EUChapter EUSection",
        labels="Pnumber Number",
        headings="Title TitleBlock",
        inline="Emphasis Strong SmallCaps Superior Inferior Underline Addition Substitution Repeal Citation "
        "CitationSubRef Term Abbreviation Acronym InternalLink ExternalLink Span InlineAmendment CommentaryRef "
        "FootnoteRef Character",
        skip="Metadata Resources",
        quotations="BlockAmendment",
        fields={"title": "Metadata/title", "date": "Metadata/*/EnactmentDate@Date Metadata/*/Made@Date"},
    ),
    "USLM and US bills": Vocabulary(
        roots="bill resolution lawDoc uscDoc pLaw statutesAtLarge cfrDoc frDoc statuteCompilation amendment-doc",
        parts={
            "title": "longTitle",
            "preamble": "preamble enactingFormula",
            "article": "main amendMain legis-body resolution-body section",
            "annex": "appendix schedule",
            "body": "attestation endorsement signatures",
        },
        numbered="section",
        divisions="division title subtitle part subpart chapter subchapter",
        labels="num enum",
        headings="heading header",
        inline="b i sub sup span inline ref term date quotedText shortTitle amendingAction quote external-xref "
        "internal-xref italic bold short-title",
        skip="meta amendMeta metadata page centerRunningHead leftRunningHead rightRunningHead ear",
        notes="footnote sidenote",
        quotations="quotedContent quoted-block",
        fields={
            "title": "meta/title metadata/dublinCore/title .//officialTitle form/official-title",
            "date": "metadata/dublinCore/date .//action/date@date form/action/action-date@date",
        },
        sign="§",
    ),
    "German statutes": Vocabulary(
        roots="dokumente",
        parts={"article": "norm"},
        numbered="norm",
        divisions="gliederungseinheit",
        labels="enbez gliederungsbez DT",
        headings="titel gliederungstitel",
        inline="B I U SP SUB SUP small NB FnR",
        skip="jurabk amtabk ausfertigung-datum fundstelle standangabe gliederungskennzahl",
        fields={"title": "norm/metadaten/langue norm/metadaten/jurabk", "date": "norm/metadaten/ausfertigung-datum"},
    ),
    "German judgments": Vocabulary(
        roots="dokument byrecht-rspr",
        parts={
            "title": "titelzeile",
            "summary": "leitsatz sonstosatz",
            "operative": "tenor",
            "grounds": "tatbestand entscheidungsgruende gruende",
            "opinion": "abwmeinung",
            "body": "sonstlt",
        },
        numbered="dl",
        divisions="",
        labels="dt",
        headings="",
        inline="a b i em strong span sub sup rd",
        skip="doknr ecli gertyp gerort spruchkoerper entsch-datum doktyp region identifier coverage language publisher "
        "accessRights",
        fields={"title": ".//titelzeile", "date": ".//entsch-datum", "court": ".//gertyp", "ecli": "ecli"},
    ),
}
VOCABULARIES["Formex judgments"] = VOCABULARIES["Formex"]._replace(
    roots="JUDGMENT JUDGMENT.NP ORDER ORDER.NP CONCLUSION OPINION RULING DECISION.ECR SUMMARY.JUDGMENT CJT",
    parts={
        "keywords": "INDEX",
        "summary": "CONTENTS.SUMMARY.JUDGMENT SUMMARY.NP SUMMARY",
        "parties": "JUDGMENT.INIT ORDER.INIT OPINION.INIT DECISION.ECR.INIT PARTIES PREAMBLE",
        "issue": "SUBJECT",
        "grounds": "CONTENTS.JUDGMENT CONTENTS.ORDER CONTENTS.CONCLUSION CONTENTS.OPINION CONTENTS.RULING "
        "CONTENTS.DECISION.ECR",
        "operative": "JURISDICTION ENACTING.TERMS.CJT SIGNATURE.CASE",
        "annex": "INTERNAL.ANNEX",
        "body": "CONTENTS",
    },
    numbered="NP.ECR",
)
_AKOMA_NTOSO = VOCABULARIES["Akoma Ntoso"]
VOCABULARIES["Akoma Ntoso judgments"] = _AKOMA_NTOSO._replace(
    roots="",
    parts=_AKOMA_NTOSO.parts | {"parties": "header", "grounds": "judgmentBody judgementBody", "operative": "decision"},
    numbered="paragraph attachment",
    divisions="level hcontainer part chapter section",
    fields=_AKOMA_NTOSO.fields
    | {"title": f"*/meta/identification/FRBRWork/FRBRname@value {_AKOMA_NTOSO.fields['title']}"},
)
OTHER_XML = Vocabulary("", {}, "", "", "", "", inline="b i u em strong span sub sup", skip="")

BLOCKS = "p P br BR eol li td entry CELL TXT ALINEA Text"
"""In any vocabulary, these end a word even where text touches them."""
SIGNS = {"Character": " "}
"""Elements that stand for a character."""
NAMED_PROVISIONS = {"regulation": "reg.", "article": "", "rule": "r.", "section": "s."}
"""The sign of a provision, by the name of its element or the `name` attribute of a general container."""
NAMED_PARTS = {
    "anlage": "annex", "anhang": "annex", "schedule": "annex", "schedules": "annex", "annex": "annex",
    "eingangsformel": "preamble", "präambel": "preamble", "schlussformel": "body", "schlußformel": "body",
    "inhaltsübersicht": "body", "signatures": "body",
    "attachments": "annex", "attachment": "annex", "conclusions": "body",
    "keywords": "keywords", "catchwords": "keywords", "headnote": "summary",
}  # fmt: skip
"""The part that a general container holds, by its `name` or `class` attribute or by the first word of its label."""
