"""The two steps of OCR, each of which is one task for a worker: telling a scan's language, and reading one page."""

from engine.corpus.readers.pdf.hocr import Recognised
from engine.corpus.readers.pdf.pages import picture_of
from engine.corpus.readers.pdf.tesseract import Tesseract
from engine.corpus.readers.scans import Row, Scan
from engine.errors import LexmapError
from engine.languages.detection import detect_language
from engine.languages.language import languages

_FINE, _COARSE = 300, 200
"""Dots per inch for reading a page, and for only telling its language."""
_GOOD, _LEGIBLE = 75, 55
"""Levels of `Recognised.confidence`."""
_ENOUGH_TEXT = 400
"""Characters from which a language is told."""
_SCRIPTS = {
    "Greek": ["ell"], "Cyrillic": ["rus", "bul", "ukr", "srp"], "Han": ["chi_sim", "chi_tra"], "Devanagari": ["hin"],
    "Japanese": ["jpn"], "Korean": ["kor"], "Hangul": ["kor"], "Arabic": ["ara"], "Hebrew": ["heb"], "Thai": ["tha"],
}  # fmt: skip
"""Tesseract's languages for the scripts that it tells from the Latin one."""


def language_of(scan: Scan, seconds: float) -> str:
    """Tesseract's name for it. A page is read in any language of its script, which is good enough to tell.

    Raises LexmapError if that language is not installed, since another would spell its words wrongly.
    """
    tesseract = Tesseract(seconds)
    installed = tesseract.languages()
    used = "eng" if "eng" in installed else min(installed, default="eng")
    text, count = "", len(scan.pages)
    for page in dict.fromkeys(scan.pages[at] for at in (count // 2, 0, count - 1)):
        reading, turn, script = _upright(tesseract, scan.data, page, used, _COARSE)
        if reading.confidence < _GOOD and script in _SCRIPTS:
            used = "+".join(name for name in _SCRIPTS[script] if name in installed) or _missing(_SCRIPTS[script][0])
            reading = tesseract.read(picture_of(scan.data, page, _COARSE, turn), used)
        text += f" {reading.text}" if reading.confidence > _LEGIBLE else ""
        if len(text) > _ENOUGH_TEXT:
            break
    names = languages()[detect_language(text)].tesseract
    return next((name if name in installed else _missing(name) for name in names), used)


def read_page(data: bytes, page: int, language: str, seconds: float) -> list[Row] | None:
    """None if the page has writing that cannot be made out, such as handwriting."""
    reading, _, _ = _upright(Tesseract(seconds), data, page, language, _FINE)
    if reading.confidence < _LEGIBLE:
        return None if len(reading.text) > 40 else []
    return reading.rows


def _upright(tesseract: Tesseract, data: bytes, page: int, language: str, dots: int) -> tuple[Recognised, int, str]:
    """The better reading of the page as it lies and as it is turned. If the first is poor, also the turn and script."""
    picture = picture_of(data, page, dots)
    reading = tesseract.read(picture, language)
    if reading.confidence >= _GOOD and not reading.is_sideways:
        return reading, 0, ""
    turn, script = tesseract.turn_and_script(picture)
    if turn:
        turned = tesseract.read(picture_of(data, page, dots, turn), language)
        reading = turned if reading.is_sideways or turned.confidence > reading.confidence else reading
    return reading, turn, script


def _missing(name: str) -> str:
    package = f"tesseract-ocr-{name.replace('_', '-')}"
    raise LexmapError(
        f"scanned, and Tesseract lacks its language: install “{name}” (Debian: {package}) and build again"
    )
