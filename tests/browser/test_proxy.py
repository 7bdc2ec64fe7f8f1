"""The manual's nginx set-up, with a real nginx and a self-signed certificate on loopback."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine import limits
from engine.evaluation import invitations, items
from engine.study.design import Design
from explorer.links import private_link
from tests import small
from tests.browser.people import (
    PHONE,
    arrive,
    begin_study,
    expect_notes,
    expect_warning,
    invite,
    open_notes,
    pick_files,
    press,
    rating,
    write_note,
)
from tests.explorer.serving import serving

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
MANUAL = Path(__file__).parents[2] / "docs" / "sharing.md"
DAY = 24 * 3600
pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, upstream):
    """Runs the manual's `server` block with these ports, and with its files in this folder."""
    folder.mkdir()
    certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
    files = ["-out", "maps.example.org.pem", "-keyout", "maps.example.org.key"]
    subprocess.run(["openssl", *certificate.split(), *files], cwd=folder, check=True, capture_output=True)
    block = re.search(r"(?ms)^server \{.*?^\}", MANUAL.read_text("utf-8"))[0]
    places = {"listen 443": f"listen 127.0.0.1:{port}", ":8050": f":{upstream}", "/etc/ssl": folder}
    # The log is turned on, to show that no token would reach it.
    for manual, here in (places | {"access_log off;": ""}).items():
        assert manual in block
        block = block.replace(manual, str(here))
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log access.log; {scratch} {block} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def test_a_team_works_through_nginx_with_secure_cookies_that_expire(new_page, workspace, tmp_path):
    study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=2))
    token = invitations.invite(workspace, "Ana", study.id)
    port, upstream = free_port(), free_port()
    public = f"https://localhost:{port}/"
    owner, reader, phone = (new_page(cut_off=True, ignore_https_errors=True, **size) for size in ({}, {}, PHONE))
    with nginx(tmp_path / "nginx", port, upstream):
        with serving(workspace.path, "--public-url", public, port=upstream) as server:
            assert reader.goto(public).status == 403
            press(arrive(owner, server.link), "Share")
            link = invite(owner, "Rui")
            assert link.startswith(f"{public}join#")
            open_notes(arrive(reader, link))
            rating(begin_study(phone, private_link(public, token)), 0, 2).tap()
            expect(phone.get_by_role("status")).to_have_text("Saved")

            owner.keyboard.press("Escape")
            press(owner, "Documents")
            small.write(tmp_path, {"large.txt": " " * 2 * limits.UPLOAD_PIECE_BYTES + small.SECRET})
            pick_files(owner, "Add files", tmp_path / "large.txt")
            expect(owner.locator("#documents-status")).to_contain_text("Added 1 document", timeout=90_000)

        # nginx now answers 502.
        write_note(reader, "Through the proxy")
        expect_warning(reader, "Not saved yet")
        with serving(workspace.path, "--public-url", public, port=upstream):
            expect_notes(reader, ["Through the proxy"])
            for page in (owner, reader, phone):
                (cookie,) = page.context.cookies()
                assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
                assert cookie["expires"] == pytest.approx(time.time() + 90 * DAY, abs=DAY)
            assert "max-age" in owner.reload().headers["strict-transport-security"]

            reader.context.add_cookies([reader.context.cookies()[0] | {"expires": time.time() - 1}])
            write_note(reader, "After ninety days")
            expect_warning(reader, "needs a private link")
            arrive(reader.context.new_page(), link)
            expect_notes(reader, ["Through the proxy", "After ninety days"])

    log = (tmp_path / "nginx" / "access.log").read_text()
    assert not any(secret in log for secret in (server.token, token, link.partition("#")[2]))
