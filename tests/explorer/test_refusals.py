import flask

from explorer.access import refusal


def test_a_browser_is_refused_with_a_page_that_fits_a_phone_and_a_program_with_text():
    app = flask.Flask(__name__)
    with app.test_request_context(headers={"Accept": "text/html"}):
        page = refusal("Not <here>.", 403)
    with app.test_request_context(headers={"Accept": "*/*"}):
        plain = refusal("Not <here>.", 403)
    assert (page.status_code, page.mimetype, plain.mimetype) == (403, "text/html", "text/plain")
    assert b"width=device-width" in page.data and b"Not &lt;here&gt;." in page.data
