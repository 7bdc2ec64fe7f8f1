"""A page that was saved from a website gives its document and nothing of the site. All texts are model-written."""

import pytest

from engine.corpus.reading import read

LINES = [
    "Alder v Birch",
    "The carrier cancelled the crossing because of a storm, and the passenger had to spend the night in a hotel.",
    "She claimed the whole of the fare together with those expenses, and the court below gave her both.",
]
DOCUMENT = f"<h1>{LINES[0]}</h1><p>{LINES[1]}</p><p>{LINES[2]}</p>"
LINKS = [f'<a href="/{name}">{name}</a>' for name in ("Home", "About the court", "Contact")]


def lines_of(body, head=""):
    (document,), _ = read("a.html", (f"<html><head>{head}</head><body>{body}</body></html>".encode(),))
    return document.text.split("\n")


@pytest.mark.parametrize(
    "page",
    [
        "<p>Welcome</p><main>{}</main><p>Thank you</p>",
        '<div role="main"><p>Download</p><article>{}</article><p>Stay informed</p></div>',
        '<header><a href="/">Ferry Court</a></header>{}<aside>News</aside><footer>All rights reserved</footer>',
        '<div role="banner">Ferry Court</div>{}<div role="dialog">Log in</div>',
        '<div class="cookie-banner">We use cookies</div>{}<div id="footer">Imprint</div>',
        '<div class="sidebar">{}<span class="sr-only">opens a window</span></div>',
        f"<ul><li>{'</li><li>'.join(LINKS)}</li></ul>{{}}<p>{' | '.join(LINKS)}</p>",
        f"<table><tr><td><div>{'<br>'.join(LINKS * 20)}</div></td><td>{{}}</td></tr></table>",
    ],
)
def test_the_site_stays_out(page):
    assert lines_of(page.format(DOCUMENT)) == LINES


@pytest.mark.parametrize(
    ("page", "kept"),
    [
        ("<header>Supreme Ferry Court</header>{}", "Supreme Ferry Court"),
        ("<article>{}<footer>Signed, Cedar</footer></article>", "Signed, Cedar"),
        ('{}<footer class="footnotes">1 See above.</footer>', "1 See above."),
        ('<nav>Menu</nav>{}<div id="share-capital">Shares are held.</div>', "Shares are held."),
        ("<main><article>{0}</article><article>{0} Second article.</article></main>", "Second article."),
        ('{}<ul><li><a href="a">C-1/19</a><li><a href="b">C-2/19</a><li><a href="c">C-3/19</a></ul>', "C-2/19"),
        ("<h2><button>Reasons</button></h2>{}<button>Print</button>", "Reasons"),
    ],
)
def test_what_only_looks_like_it_stays_in(page, kept):
    assert {kept, *LINES} <= set(lines_of(page.format(DOCUMENT)))


def test_a_list_has_the_numbers_that_a_browser_shows_unless_a_style_sheet_may_change_them():
    stated = '<ol><li value="12">Late.<ol type="a"><li>Storm.<li>Fog.</ol><li><p>Lost.</p><li>14. Sunk.</ol>'
    sheet = '<link rel="stylesheet" href="a.css">'
    assert lines_of(stated, sheet) == ["12. Late.", "a. Storm.", "b. Fog.", "13. Lost.", "14. Sunk."]
    assert lines_of("<ol><li>Late.<li>Lost.</ol>") == ["1. Late.", "2. Lost."]
    assert lines_of("<ol><li>Late.<li>Lost.</ol>", sheet) == ["Late.", "Lost."]


def test_a_linked_footnote_number_joins_no_citation():
    assert lines_of('<p>Regulation No 1/2003<sup><a href="#n">2</a></sup></p>') == ["Regulation No 1/2003 2"]


def test_indented_markup_puts_no_space_within_brackets_or_before_a_stop():
    cited = "<p>See (\n  <a>C-1/99</a>\n  ,\n  <a>para 5</a>\n  ). In <i>Elm</i>\n  ... it <i>fell</i>\n  .</p>"
    assert lines_of(DOCUMENT + cited)[-1] == "See (C-1/99, para 5). In Elm ... it fell."
