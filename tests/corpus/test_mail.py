"""Emails and web archives. All texts are model-written."""

from email.message import EmailMessage

import pytest

from engine.corpus.reading import read
from tests.corpus.printing import column, pdf_of


def letter(subject="Kündigung der Fähre", text="Die Fähre fällt aus.", **options):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "Märta Alder <alder@x.test>", "birch@x.test", subject
    message["Date"] = "Thu, 04 Mar 2021 23:30:00 -0500"
    message.set_content(text, **options)
    return message


def texts_of(name, message):
    documents, skipped = read(name, (bytes(message),))
    return {document.file: document.text for document in documents}, dict(skipped)


@pytest.mark.parametrize("end", [b"\r\n", b"\r"])
def test_its_lines_may_end_as_on_any_system(end):
    (document,), _ = read("a.eml", (bytes(letter()).replace(b"\n", end),))
    assert document.text == "Kündigung der Fähre\nDie Fähre fällt aus."


@pytest.mark.parametrize("name", ["a.eml", "a.txt"])
@pytest.mark.parametrize("options", [{"cte": "base64"}, {"cte": "quoted-printable", "charset": "iso-8859-15"}, {}])
def test_a_message_is_its_subject_and_text(name, options):
    (document,), skipped = read(name, (bytes(letter(**options)),))
    assert (document.text, document.title, skipped) == (
        "Kündigung der Fähre\nDie Fähre fällt aus.",
        "Kündigung der Fähre",
        [],
    )
    stated = {"date": "2021-03-04", "type": "email", "sender": "Märta Alder <alder@x.test>"}
    assert document.metadata.items() >= stated.items()


def test_only_one_form_of_the_text_is_read_and_attachments_are_documents_of_their_own():
    message = letter("Offer")
    message.add_alternative("<p>The ferry is <b>cancelled</b>.</p>", subtype="html")
    message.add_attachment(b"\x89PNG", "image", "png", filename="logo.png", disposition="inline")
    message.add_attachment(pdf_of([column("The fare is due.")]), "application", "pdf", filename="terms.pdf")
    message.add_attachment(bytes(99), "application", "octet-stream", filename="terms.pdf")
    message.add_attachment(letter("Earlier", "It sails."))
    texts, skipped = texts_of("a.eml", message)
    assert texts == {
        "a.eml": "Offer\nThe ferry is cancelled.",
        "a.eml/terms.pdf": "The fare is due.",
        "a.eml/attachment 3.eml": "Earlier\nIt sails.",
    }
    assert list(skipped) == ["a.eml/2 terms.pdf"]


def test_flowed_and_quoted_lines_become_paragraphs():
    message = letter("Re", "I agree with \nyou.\n\n> The ferry is \n> late.\n", params={"format": "flowed"})
    assert texts_of("a.eml", message)[0] == {"a.eml": "Re\nI agree with you.\nThe ferry is late."}


def test_a_saved_page_is_read_without_its_pictures_and_is_not_dated_by_the_day_of_saving():
    page = letter("Ferry Court", "<html><nav>Menu</nav><p>Die Fähre sank.</p></html>", subtype="html")
    del page["To"]
    page.add_related(b"\x89PNG" * 99, "image", "png")
    page.add_related("p { color: red }", subtype="css")
    (document,), skipped = read("a.mht", (bytes(page),))
    assert (document.text, document.metadata, skipped) == ("Die Fähre sank.", {}, [])


def test_a_memo_is_no_email():
    memo = b"From: Alder\nTo: Birch\nSubject: Ferries\n\nThey are late."
    assert texts_of("a.txt", memo)[0] == {"a.txt": "From: Alder\nTo: Birch\nSubject: Ferries\nThey are late."}


def test_messages_within_messages_have_a_limit():
    message = letter()
    for _ in range(5):
        message, inner = letter(), message
        message.add_attachment(inner)
    texts, skipped = texts_of("a.eml", message)
    assert len(texts) == 4
    assert "inside one another" in "".join(skipped.values())
