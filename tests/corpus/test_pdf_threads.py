import threading
from concurrent.futures import ThreadPoolExecutor

import pypdfium2

from engine.corpus.reading import read


def test_pdfium_is_never_used_by_two_threads_at_once(monkeypatch):
    """Two comparisons with an uploaded PDF are read in the server's own threads."""
    both_inside, met = threading.Barrier(2), []

    def opened(*arguments, **options):
        try:
            both_inside.wait(0.5)
            met.append(True)
        except threading.BrokenBarrierError:
            met.append(False)
        raise pypdfium2.PdfiumError("damaged")

    monkeypatch.setattr(pypdfium2, "PdfDocument", opened)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: read("a.pdf", (b"%PDF-1.4",)), range(2)))
    assert met == [False, False]
