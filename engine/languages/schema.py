r"""The keys of a language file, `data/xx.toml`, where xx is the language's ISO 639-1 code.

The fields of `Language` are the keys at the top of the file. Each other class is one of its tables, such as `[acts]`.
Only `alphabet` and `stop` are required. Where a key is left out, lexmap recognises less in that language.
There are four kinds of value:

- `Words` is one string with spaces between the words: `links = "of and to"`.
- `Phrases` is a list of plain strings: `foot = ["Top"]`.
- `Patterns` is a list of regular expressions without capturing groups: `recitals = ['Whereas', 'Considering that']`.
  A space matches any one white-space character. Case is ignored unless the key says otherwise.
- A dictionary is a table of such values: `headings.costs = ["decision on costs"]`.

Documents are matched against the phrases of all languages at once, so no phrase may have two meanings.

Three libraries add what they know under the same code. The file works without any of them:

- PyStemmer stems the words. Without it, each inflected form is a term of its own.
- Babel names the months. Without it, only the names in `dates.months` are read.
- py3langid tells the language of a text whose stop words leave it in doubt. Without it, such a text has no language.
"""

from dataclasses import dataclass, field
from typing import NewType

Words = frozenset[str]
Phrases = tuple[str, ...]
Pattern = NewType("Pattern", str)
Patterns = tuple[Pattern, ...]

NO_WORDS: Words = frozenset()


@dataclass(frozen=True)
class Pages:
    """What a publisher prints around a document's text."""

    head: Patterns = ()
    """A whole line above the text on a EUR-Lex page: "Important legal notice"."""
    foot: Phrases = ()
    """The last line of a EUR-Lex page, with its capitals: "Top"."""
    page: Patterns = ()
    """The first word of "Page 3 of 12"."""
    of: Patterns = ()
    """The second word of "Page 3 of 12"."""


@dataclass(frozen=True)
class Judgments:
    """The set phrases by which the parts of a judgment are found. Patterns match at the start of a line."""

    headings: dict[str, Phrases] = field(default_factory=dict)
    """For keywords, summary, parties, issue, grounds, costs and operative: the part's headings, in lower case."""
    signs: Patterns = ()
    """A line that only a court's decision has in its head: "Neutral Citation Number"."""
    adviser: Patterns = ()
    """The title of a text that is laid out like a judgment and is not the court's: "Opinion of Advocate General"."""
    case_opening: Patterns = ()
    """The words before the case number that open the list of parties: "In Joined Cases"."""
    parties_opening: Patterns = ()
    """The words that open it without a number: "In the case of"."""
    between: Patterns = ()
    """A whole line that opens the list of parties without a case number."""
    versus: Patterns = ()
    """A whole line between the two sides."""
    other_party: Patterns = ()
    """A whole line that an appeal has in place of `versus`."""
    front_matter_end: Patterns = ()
    """The whole last line before the grounds: "gives the following"."""
    decision_heading: Patterns = ()
    """A whole line that heads the grounds: "Judgment"."""
    costs_heading: Patterns = ()
    """A whole line that heads the last section of the grounds: "Costs"."""
    ruling_opening: Patterns = ()
    """The first words of the operative part: "On those grounds"."""
    ruling_court: Patterns = ()
    """What must follow `ruling_opening`, unless the line ends there: "the Court"."""
    ruling_first: Patterns = ()
    """The last words before an operative part that stands above the grounds: "für Recht erkannt:"."""
    signed: Patterns = ()
    """The first words after the last ruling of the operative part: "Done in English"."""
    closing: Patterns = ()
    """The first line of what follows the decision itself, such as a notice of the remedies against it."""
    annexed_pleas: Patterns = ()
    """A whole line that heads the parties' pleas, where they are annexed to the decision."""
    outline_numbers: bool = False
    """Whether "1." numbers a section of the grounds, so that only a number without a stop is a paragraph's."""


@dataclass(frozen=True)
class Opinions:
    """How the opinions of single judges begin: with a heading, or with a byline such as "Alder, J., dissenting."."""

    heading: Patterns = ()
    """The start of a separate opinion's heading, up to the judges' names: "Dissenting opinion of"."""
    about: Patterns = ()
    """The words with which such a heading goes on to name the decision, which a citation leaves out."""
    lower_case: Words = NO_WORDS
    """The words that stay in lower case when such a heading is respelt for a citation."""
    before_author: Patterns = ()
    """Words with which a byline may begin: "Statement of"."""
    not_a_name: Patterns = ()
    """A word that shows a line to be about judges, and not their byline: the "Per" of a headnote."""
    honours: Patterns = ()
    """Letters after a judge's name, which a citation leaves out: "DBE". Case counts."""
    dissent: Patterns = ()
    """The start of a word that any byline of a dissent has."""
    own_dissent: Patterns = ()
    """Words that only the author of a dissent writes: "I respectfully dissent". Case counts."""
    title_before: Patterns = ()
    """A judge's title before the name: "Lord Justice"."""
    title_after: Patterns = ()
    """A judge's title after the name: "Circuit Judge"."""
    cited_titles: dict[str, Phrases] = field(default_factory=dict)
    """For each abbreviation that a citation puts after the name, such as "J.": the titles, in lower case."""
    joined: Patterns = ()
    """The words that lead into the names of the judges who join: "with whom"."""
    kind: Patterns = ()
    """The words of a byline that make an opinion a separate one: "concurring in the judgment"."""
    for_court: Patterns = ()
    """The words after a judge's name that open the court's own opinion: "delivered the opinion of the Court"."""
    in_part: Patterns = ()
    """What follows those words if a majority joins only some of the opinion: "except as to"."""
    plurality: Patterns = ()
    """The words that open an opinion which decides the case, but which no majority joins."""
    unsigned: Patterns = ()
    """The first words of the court's opinion if it names no author: "Per curiam"."""


@dataclass(frozen=True)
class Voices:
    """The words that show who speaks in the grounds of a judgment."""

    headings: dict[str, Patterns] = field(default_factory=dict)
    """Whole headings, without their numbers. `corpus/structure/subheadings.py` explains the keys."""
    party: Patterns = ()
    """A party's role, without an article: "applicants", "Government"."""
    articles: Words = NO_WORDS
    """The articles that stand before it."""
    pronouns: Words = NO_WORDS
    """The words with which a later paragraph goes on about the same party."""
    argues: Patterns = ()
    """Verbs that report a submission, whoever their subject is: "contends"."""
    says: Patterns = ()
    """Verbs that do so only after a party: "points out"."""
    according_to: Patterns = ()
    """Words before a party that do the same: "According to"."""
    court_below: Patterns = ()
    """The start of a first section of the reasoning that only reports the decision under appeal."""
    pleading: Patterns = ()
    """The start of a paragraph that turns from the facts to a party's case, where no heading parts the two."""
    narration: Patterns = ()
    """The start of a paragraph that turns back to the course of the case: "Das Gericht hat"."""
    court: Patterns = ()
    """Words in which the court itself speaks: "The Court considers"."""
    assessment: Patterns = ()
    """Words that suggest reasoning, though a party may use them too: "it must be noted"."""
    verdict: Patterns = ()
    """The start of the first paragraph after the facts, where no heading parts the two: "The appeal is unfounded"."""
    facts_opening: Patterns = ()
    """The start of grounds that begin with the facts and have no heading for them: "Der Kläger begehrt"."""
    facts_end: Patterns = ()
    """Words with which the first section ends if it holds the facts: "We granted certiorari"."""
    quotes_law: Patterns = ()
    """The end of a line that leads into the wording of a provision: "Article 8 provides:"."""


@dataclass(frozen=True)
class Statements:
    """The words that show whether a sentence can be quoted by itself as what its document holds.

    They are looked for in the sentence in lower case, from the start of any word.
    """

    reported: Patterns = ()
    """Anywhere in a judgment's sentence, they show that it reports somebody else: "the referring court asks"."""
    recited: Patterns = ()
    """They show that it only gives the wording of a provision: "provides that"."""
    dependent: Patterns = ()
    """They make it unclear without the sentence before: "^he", "the latter"."""
    particular: Patterns = ()
    """They tie it to the facts of one case, or to other paragraphs: "in the present case"."""
    general: Patterns = ()
    """They mark a rule or a holding: "settled case-law"."""
    supported: Patterns = ()
    """They show that it rests on an earlier decision: "cited above"."""


@dataclass(frozen=True)
class Acts:
    """The set phrases by which the parts of an act are found. They match at the start of a line, and case counts."""

    preamble: Patterns = ()
    """The first line of the preamble. Write `(?i:…)` around a phrase whose case may vary."""
    recitals: Patterns = ()
    """The first words of the recitals, in any case: "Whereas"."""
    enacting_formula: Patterns = ()
    """The line before the first article: "HAS ADOPTED"."""
    article: Words = NO_WORDS
    """Each spelling of the word before an article's number: "Article ARTICLE Art."."""
    first_article: Words = NO_WORDS
    """Each spelling of a word that stands for the number 1, as in "Article premier"."""
    divisions: dict[str, Words] = field(default_factory=dict)
    """For part, title, chapter and section: the words that head such a division, in lower case."""
    division_numbers: Words = NO_WORDS
    """Numbers that are spelt out in such headings, in lower case, as in "Part One"."""
    closing: Patterns = ()
    """The first line after the last article: "Done at"."""
    annex: Words = NO_WORDS
    """Each spelling of the word that heads an annex."""
    attached: Patterns = ()
    r"""The word that heads an instrument which is attached to a treaty and is no annex: "PROTOCOL".

    It may look ahead into the next line, after a `\n` that an act without line breaks lacks.
    """
    annex_of: Patterns = ()
    """The words between an annex and the instrument that it belongs to, in any case: "to the"."""
    after_number: Words = NO_WORDS
    """Those of the words for an article, a division or an annex that follow their number, in lower case: "cikk"."""
    annex_reference: Patterns = ()
    """How a bracket after that heading begins, as in "Anlage 1 (zu § 3)"."""
    repealed: Patterns = ()
    """What stands in the place of a repealed provision or a deleted clause, in any case: "repealed", "not used"."""
    run_in_preamble: Patterns = ()
    """Where a paragraph of the preamble begins, in an act that was saved without its line breaks."""
    run_in_annex: Patterns = ()
    """Where an annex begins in such an act."""
    before_reference: Words = NO_WORDS
    """Words in capitals after which an annex is only referred to: "IN", as in "THE LIST IN ANNEX II"."""
    numbers: dict[str, Words] = field(default_factory=dict)
    """For each number, its words in a date that is spelt out, in lower case, as in `numbers.3 = "three third"`."""
    number_links: Patterns = ()
    """What joins two such words, besides a space or a hyphen: "and"."""
    before_year: Patterns = ()
    """The words between the month and the year of such a date: "in the year"."""


@dataclass(frozen=True)
class Titles:
    """How a document names itself in its first lines."""

    types: dict[str, Phrases] = field(default_factory=dict)
    """For each `type` of act, such as directive or statute: the words that show it, in lower case."""
    decisions: dict[str, Phrases] = field(default_factory=dict)
    """For judgment, order, decision and opinion: the word that heads such a decision of a court, in lower case."""
    formulas: dict[str, Phrases] = field(default_factory=dict)
    """For the same types: words before the ruling that show the type where no heading does, in lower case."""
    court: Patterns = ()
    """A word that makes a line the name of a court: "Tribunal"."""
    before_court: Patterns = ()
    """Words before that name which are no part of it: "In the"."""
    court_labels: Patterns = ()
    """A label before the court's name, in its line or in the line above: "Gericht"."""
    number_labels: Patterns = ()
    """The words before a decision's own number: "Case No"."""
    body_start: Patterns = ()
    """The start of the first line after a decision's head. Case counts."""
    not_title: Patterns = ()
    """The start of a line of a masthead: "Official Journal"."""
    not_a_party: Patterns = ()
    """The start of a line among the parties that names none: "REQUEST for"."""
    act: Patterns = ()
    """The word with which an act's name begins: "Regulation"."""
    before_act: Patterns = ()
    """Words that may come before that one: "Council", "Implementing"."""
    corrigendum: Patterns = ()
    """The first word of a correction, whose name holds the number of another act."""
    act_authors: Patterns = ()
    """Words that are left out of an act's title: "of the European Parliament and of the Council"."""
    after_act: Patterns = ()
    """The start of a note in brackets that ends an act's title: "Text with EEA"."""
    act_subject: Patterns = ()
    """What leads from the date of a cited act to its subject: "on ", as in "of 21 May 1992 on natural habitats"."""
    act_lower_case: Words = NO_WORDS
    """Words that stay in lower case when an act's name in capitals is respelt."""
    lower_case: Words = NO_WORDS
    """Words that stay in lower case when a name such as "ALDER v. CITY OF BIRCH" is respelt."""
    upper_case: Words = NO_WORDS
    """Initials that stay in capitals there."""
    outside_caption: Patterns = ()
    """The start of a line in capitals above or below a caption that is no part of it. Case counts."""
    before_caption: Patterns = ()
    """Words before the first party's name: "Case of"."""
    after_party: Patterns = ()
    """Words after a party's name that are left out with all that follows: "et al"."""
    roles: Patterns = ()
    """What a party is in the case: "Appellant"."""
    legal_forms: Patterns = ()
    """The last word of a company's name: "Ltd"."""


@dataclass(frozen=True)
class Contracts:
    """How contracts and terms of service name themselves, and the set phrases by which their parts are found."""

    kinds: Patterns = ()
    """The word that ends a contract's name, or in some languages begins it: "Agreement"."""
    kind_continued: Patterns = ()
    """Words with which the name goes on after that word: "for", "and Plan of"."""
    bare: Patterns = ()
    """A name, in lower case, that says no more than that it is a contract."""
    this: Patterns = ()
    """The word with which a text points to itself: "this", "these"."""
    agree: Patterns = ()
    """Words by which the parties bind themselves: "hereby agree"."""
    between: Patterns = ()
    """The word before the parties."""
    after_opening: Patterns = ()
    """The start of the first line after the opening sentence: "Whereas"."""
    exhibit: Patterns = ()
    """The word before the number that a filing gave the contract: "Exhibit"."""
    treaty: Patterns = ()
    """Words that show an agreement to be between states. Case counts."""
    terms: Patterns = ()
    """The names of terms of service."""
    itself: Patterns = ()
    """How it refers to itself: "this Agreement"."""
    parties: Patterns = ()
    """Words of the sentence that names the parties: "by and between"."""
    recitals: Patterns = ()
    """The start of the first line of the recitals."""
    agreed: Patterns = ()
    """Words of the last line before the clauses: "agree as follows"."""
    contents: Patterns = ()
    """A whole line that heads the table of contents."""
    clause: Patterns = ()
    """The word before a clause's number: "Section"."""
    signatures: Patterns = ()
    """The start of the first line of a signature block: "In witness whereof"."""
    annex: Patterns = ()
    """The word that heads an attachment: "Exhibit"."""


@dataclass(frozen=True)
class Dates:
    months: dict[str, Words] = field(default_factory=dict)
    """For the months 1 to 12: names that Babel lacks, in lower case, as in `months.3 = "mrz"`."""
    day_endings: Patterns = ()
    """What may follow the digits of a day, as in "1st". Case counts."""
    dated: Patterns = ()
    """The word between an act's number and its date: "of"."""
    links: Patterns = ()
    """Words within a date, as in "4th day of March". Case counts."""
    after_year: Patterns = ()
    """The word after a year that stands first, as in "2020. gada 16. jūlijā". Case counts."""
    after_day: Patterns = ()
    """The word after a day that stands last, as in "2014 m. birželio 19 d.". Case counts."""
    decided: Patterns = ()
    """The words before the date of a decision, the surest first. `^` is the start of a line."""
    probably_decided: Patterns = ()
    """The same for a date that is taken only if none has those words or a line to itself."""
    decided_at_end: Patterns = ()
    """The words before that date at the end of a decision, which count only if its head has no date."""
    other_event: Patterns = ()
    """The end of a line above a date that is not the decision's: "Heard on"."""
    made: Patterns = ()
    """The words before the date of a contract, the surest first."""
    signed: Patterns = ()
    """The words before its date at the end of a contract. Case counts."""
    revised: Patterns = ()
    """The words before the date of terms of service: "Last updated"."""


@dataclass(frozen=True)
class Citations:
    """The words around the number of a cited case or act."""

    acts: dict[str, Patterns] = field(default_factory=dict)
    """For each kind of EU act in `jurisdictions/eu/act_numbers.py`, such as Directive: its name in every inflection."""
    treaties: dict[str, Words] = field(default_factory=dict)
    """For EC, EEC, EU, Euratom, ECSC, JHA and CFSP: the initials in an act's number, in capitals."""
    case: Patterns = ()
    """The word before a case number: "Cases"."""
    joined: Patterns = ()
    """The word that marks cases as joined."""
    opinion: Patterns = ()
    """The word before the number of an opinion of the Court of Justice, as in "Opinion 2/13"."""
    qualifiers: Patterns = ()
    """Words that may stand between any of these and the number: "of the Council"."""
    number_signs: Patterns = ()
    """The sign before a number: "No"."""
    connectors: Patterns = ()
    """Words between two numbers of a list or range: "and", "to"."""
    order: Patterns = ()
    """Words, in lower case, which show that the case numbers after them mean orders and not judgments."""
    advocate_general: Patterns = ()
    """Words, in lower case, which show that they mean opinions of an Advocate General."""
    judgment: Patterns = ()
    """The word after which they mean judgments again. Case counts."""
    reports: Patterns = ()
    """The short name of the European Court Reports. Case counts."""
    unpublished: Patterns = ()
    """What may stand between a case's number and its ECLI: "not published"."""
    eu: Patterns = ()
    """Words near a number which show that it is the EU's: "Court of Justice". Case counts."""
    subdivisions: Patterns = ()
    """The words for a part of an article, where it is not given in brackets: "Abs."."""
    of: Patterns = ()
    """The word between an article and its act. Case counts."""
    paragraph: Patterns = ()
    """The word before the number of a cited paragraph. Case counts."""
    own_paragraph: Patterns = ()
    """Words after that number which show that the paragraph is in the citing text: "above"."""
    cited_above: Patterns = ()
    """The words after the short name of a case that was cited before. Begin with plain letters. Case counts."""
    supra: Patterns = ()
    """The same in Latin."""
    ibid: Patterns = ()
    """The word that repeats the last citation. Case counts."""
    form_words: Words = NO_WORDS
    """Other words of five letters or more that a typed citation may have around its number: "joined"."""
    signals: Words = NO_WORDS
    """Words, in lower case, that may stand before a case's name with a capital and are no part of it: "see"."""
    in_names: Words = NO_WORDS
    """Words in lower case that may stand within a party's name: "of"."""
    after_names: Words = NO_WORDS
    """Words, in lower case, that do not tell one party from another: "others", "ltd"."""


@dataclass(frozen=True)
class Pinpoints:
    """The words by which a place within a document is cited. Those that lexmap writes are in `jurisdictions/`."""

    provisions: dict[str, Words] = field(default_factory=dict)
    """For each kind of provision, the words before its number that a search takes for one another: "article art"."""
    series: dict[str, Words] = field(default_factory=dict)
    """The same for the words before several numbers: "articles arts"."""
    whole_words: Words = NO_WORDS
    """Those of both that have under five letters and yet are no abbreviation, so that a full stop ends a sentence."""
    parts: Patterns = ()
    """The words before a part of a provision, beside those in `citations.subdivisions`: "paragraph"."""
    around_citations: Words = NO_WORDS
    """Words that people type beside a citation and do not mean to search for, beside `citations.form_words`."""


@dataclass(frozen=True)
class Tables:
    """Words in users' spreadsheets."""

    columns: dict[str, Phrases] = field(default_factory=dict)
    """For text, title, date, year, type and court: the column's headers, in lower case and with _ for a space."""
    totals: Words = NO_WORDS
    """The label of a row of sums, in lower case and without spaces."""


@dataclass(frozen=True)
class Language:
    """All that lexmap knows of one language. The words at this level are in lower case."""

    alphabet: Patterns = ()
    """Its letters, as in `['[a-zäöüß]']`. They tell in which code page a file was saved, if not in UTF-8."""
    tesseract: Phrases = ()
    """Tesseract's name for it, as in `["deu"]`, by which its scans are read."""
    stop: Words = NO_WORDS
    """Words that are never a term: function words, months, numerals, and the "para" and "ibid" of citations.
    They also tell the language of a text, so list at least its thirty commonest words."""
    snowball: Words = NO_WORDS
    """The stop words of the Snowball project, kept apart because NOTICE.md credits them. They are added to `stop`."""
    links: Words = NO_WORDS
    """Stop words that may stand inside a phrase, as in "freedom of establishment". They are added to `stop`."""
    conjunctions: Words = NO_WORDS
    """Links that may join any two words. The other links must follow a noun."""
    determiners: Words = NO_WORDS
    """Stop words that open a noun phrase."""
    particles: Words = NO_WORDS
    """Foreign function words that come with names, such as "van". They are no terms, and tell no language."""
    acronyms: Words = NO_WORDS
    """Words that are shown in capitals even if the collection has them only in texts that are all capitals."""
    endings: Words = NO_WORDS
    """Endings of words that seldom end the name of a subject, such as participles and adverbs."""
    ordinals: Words = NO_WORDS
    """Words that may begin the name of a subject, as in "third country", but not end it."""
    generic: Words = NO_WORDS
    """Words that name no subject by themselves: roles, institutions, steps of a procedure. List each inflected form.
    A term that has no other words, such as "national court", is never a title."""
    generic_endings: Phrases = ()
    """The ends of compounds that are generic too, such as "gericht"."""
    doctrines: Words = NO_WORDS
    """Nouns that open the name of a doctrine, as "principle" does in "principle of legal certainty"."""
    named_laws: Words = NO_WORDS
    """Nouns that end the capitalised name of a law, as in "Confrontation Clause" and "Fourth Amendment"."""
    bodies: Words = NO_WORDS
    """Nouns that end the capitalised name of a public body, as in "European Central Bank"."""
    oblique_endings: Phrases = ()
    """The endings of adjectives that no phrase in its dictionary form begins with."""
    nominative: Words = NO_WORDS
    """In a language with cases: the determiners after which a noun phrase has its dictionary form."""
    capital_nouns: bool = False
    """Whether every noun begins with a capital."""
    nouns_last: bool = False
    """Whether a noun phrase ends in its noun, and not in an adjective."""
    abbreviations: Words = NO_WORDS
    """Words after which a full stop ends no sentence. Write them without the stop. Single letters need no entry."""
    coordinators: Words = NO_WORDS
    """The words for "and" and "or". They may end an item of a list, or follow half a word: "pre- and post-war"."""

    pages: Pages = Pages()
    judgments: Judgments = Judgments()
    opinions: Opinions = Opinions()
    voices: Voices = Voices()
    statements: Statements = Statements()
    acts: Acts = Acts()
    titles: Titles = Titles()
    contracts: Contracts = Contracts()
    dates: Dates = Dates()
    citations: Citations = Citations()
    pinpoints: Pinpoints = Pinpoints()
    tables: Tables = Tables()
