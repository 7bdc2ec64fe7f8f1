"""A client for Cellar, the document store of the EU Publications Office. It limits its rate and retries."""

import io
import re
import time
import zipfile
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx
from lxml import etree, html

from engine.corpus.jurisdictions.eu.celex import LANGUAGES
from engine.errors import LexmapError
from engine.formats.encoding import decode

ENDPOINT = "https://publications.europa.eu"
ATTEMPTS = 5
MAX_WAIT_SECONDS = 120
MAX_REDIRECTS = 5
MAX_BYTES = 200_000_000


class _Format(NamedTuple):
    accept: str
    suffix: str
    signature: re.Pattern[bytes]
    """Found near the start of a real document, as opposed to a descriptor or an image that comes with it."""


_PDF_KINDS = ("", *(f";type={name}" for name in ("pdfa1a", "pdfa2a", "pdfa1b", "pdf1x", "pdfx")))
_FORMATS = (
    _Format("application/xhtml+xml, text/html", ".html", re.compile(rb"(?i)<(?:html|body)\b")),
    _Format("application/zip;mtype=fmx4", ".zip", re.compile(rb"^PK")),
    *(_Format(f"application/pdf{kind}", ".pdf", re.compile(rb"%PDF-")) for kind in _PDF_KINDS),
)
SUFFIXES = (".html", ".zip", ".pdf")
_TRY_AGAIN = (202, 408, 429, 500, 502, 503, 504)
_BOT_CHECK = re.compile(rb"(?i)awswaf|not a robot")


class Unreachable(LexmapError):
    """The service gave no proper answer, however often it was asked."""


class UnknownNumber(LexmapError):
    """Cellar has no document of this number, in any language or format."""


class _Answer(NamedTuple):
    status: int
    url: httpx.URL
    headers: httpx.Headers
    body: bytes


class Cellar:
    """Sends at most `rate` requests a second, to the host of `endpoint` only. Close it after use."""

    def __init__(self, endpoint: str = ENDPOINT, rate: float = 1.0) -> None:
        if not re.fullmatch(r"https?://[\w.-]+(:\d{1,5})?(/[\w./-]*)?", endpoint, re.ASCII):
            raise LexmapError(f'"{endpoint}" is not a web address. Write it like {ENDPOINT}.')
        self._endpoint = endpoint.rstrip("/")
        self._interval = 1 / rate
        self._next_request = 0.0
        self._client = httpx.Client(headers={"User-Agent": "lexmap"}, timeout=httpx.Timeout(90, connect=10))

    def close(self) -> None:
        self._client.close()

    def document(self, number: str, language: str) -> tuple[bytes, str]:
        """The content and its file suffix, in the first format that exists of HTML, Formex and PDF.

        `number` is a CELEX number, an ECLI, or an issue of the Official Journal such as "OJ:L_202401689".
        """
        system = number.partition(":")[0].lower() if ":" in number else "celex"
        url = httpx.URL(f"{self._endpoint}/resource/{system}/{quote(number.removeprefix('OJ:'), safe='')}")
        for wanted in _FORMATS:
            headers = {"Accept": wanted.accept, "Accept-Language": LANGUAGES[language]}
            answer = self._request(url, headers)
            if answer.status == 404 and b"Resource [system '" in answer.body:
                raise UnknownNumber("Cellar has no document of this number. Check it on EUR-Lex.")
            if answer.status in (404, 406):
                continue
            streams = (
                [self._request(link, headers) for link in _stream_links(answer)] if answer.status == 300 else [answer]
            )
            if failed := next((stream.status for stream in streams if stream.status != 200), None):
                raise LexmapError(f"Cellar answered with status {failed}. Try again later.")
            if parts := [stream.body for stream in streams if wanted.signature.search(stream.body[:4096])]:
                return _as_one_file(parts, wanted.suffix)
        raise LexmapError(f'Cellar has no text of it in the language "{language}". Try another language.')

    def select(self, query: str, variable: str) -> list[str]:
        """The values of one variable of a SPARQL query."""
        url = httpx.URL(f"{self._endpoint}/webapi/rdf/sparql")
        answer = self._request(url, {"Accept": "application/sparql-results+json"}, {"query": query})
        try:  # An error may come with status 200.
            results = httpx.Response(200, content=answer.body).json()["results"]
            return [str(row[variable]["value"]) for row in results["bindings"]]
        except (ValueError, KeyError, TypeError):
            raise LexmapError("Cellar could not answer the search. Try fewer years, or again later.") from None

    def _request(self, url: httpx.URL, headers: dict[str, str], form: dict[str, str] | None = None) -> _Answer:
        """Sends a request and follows redirects within the same host."""
        home = httpx.URL(self._endpoint)
        for _ in range(MAX_REDIRECTS):
            if url.host != home.host:
                raise LexmapError(f"Cellar pointed to another site, {url.host}. Download it from EUR-Lex by hand.")
            # Cellar's own links are plain HTTP, even in answer to HTTPS.
            answer = self._send_with_retries(url.copy_with(scheme=home.scheme, port=home.port), headers, form)
            if answer.status not in (301, 302, 303, 307, 308) or "location" not in answer.headers:
                return answer
            url = answer.url.join(answer.headers["location"])
        raise LexmapError("Cellar redirects in a circle. Try again later.")

    def _send_with_retries(self, url: httpx.URL, headers: dict[str, str], form: dict[str, str] | None) -> _Answer:
        for attempt in range(1, ATTEMPTS + 1):
            time.sleep(max(0.0, self._next_request - time.monotonic()))
            self._next_request = time.monotonic() + self._interval
            pause = self._interval * 2**attempt
            try:
                answer = self._send(url, headers, form)
            except httpx.RequestError as error:
                cause = str(error) or type(error).__name__
            else:
                checked = "x-amzn-waf-action" in answer.headers or _is_bot_check(answer.body)
                if answer.status not in _TRY_AGAIN and not checked:
                    return answer
                cause = "it asks for a browser" if checked else f"status {answer.status}"
                asked = answer.headers.get("retry-after", "")
                pause = max(pause, int(asked)) if asked.isdecimal() else pause
            self._next_request = time.monotonic() + min(pause, MAX_WAIT_SECONDS)
        raise Unreachable(f"Cellar does not answer ({cause}). Check the connection and run the same command again.")

    def _send(self, url: httpx.URL, headers: dict[str, str], form: dict[str, str] | None) -> _Answer:
        with self._client.stream("POST" if form else "GET", url, headers=headers, data=form) as response:
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_BYTES:
                    raise LexmapError(f"It is larger than {MAX_BYTES // 10**6} MB. Download it from EUR-Lex by hand.")
        return _Answer(response.status_code, url, response.headers, bytes(body))


def _is_bot_check(body: bytes) -> bool:
    return len(body) < 10_000 and bool(_BOT_CHECK.search(body))


def _page(data: bytes) -> Any:
    return etree.HTML(decode(data).encode() + b"<p>", html.HTMLParser(encoding="utf-8"))


def _stream_links(answer: _Answer) -> list[httpx.URL]:
    """The files that a "multiple choices" page lists, in their stated order."""
    links = []
    for item in _page(answer.body).xpath("//li[@title='item'][.//a/@href]"):
        order = item.xpath("normalize-space(.//li[@title='stream_order'])")
        links.append((int(order) if order.isdecimal() else 0, answer.url.join(item.xpath("string(.//a/@href)"))))
    return [url for _, url in sorted(links, key=lambda link: link[0])]


def _as_one_file(parts: list[bytes], suffix: str) -> tuple[bytes, str]:
    if len(parts) == 1:
        return parts[0], suffix
    if suffix == ".html":
        first, *others = map(_page, parts)
        for body in (body for page in others for body in page.iter("body")):
            body.tag = "div"
            first.find("body").append(body)
        return html.tostring(first), suffix
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for number, part in enumerate(parts, 1):
            zipped.writestr(f"{number}{suffix}", part)
    return archive.getvalue(), ".zip"
