"""The nginx configuration that the project ships, with real nginx and real sockets."""

import os
import shutil
import ssl
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.remote import Remote, finished, play_until
from tests.support.servers import ROOT, Server, free_port, is_listening, wait_for

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="nginx and openssl are not both installed"
)


@contextmanager
def nginx(folder, port, upstream):
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=x -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    site = (
        (ROOT / "deploy/nginx.conf")
        .read_text()
        .replace("127.0.0.1:8000", f"127.0.0.1:{upstream}")
        .replace("listen 80;", f"listen 127.0.0.1:{free_port()};")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/cards.example.org", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (config := folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {scratch}\n{site} }}"
    )
    process = subprocess.Popen([NGINX, "-e", "stderr", "-c", config])
    try:
        wait_for(lambda: is_listening(port), what="nginx")
        yield
    finally:
        process.kill()
        process.wait()


@pytest.mark.slow
def test_a_match_through_nginx_over_https(folder):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    self_signed = ssl.create_default_context()
    self_signed.check_hostname, self_signed.verify_mode = False, ssl.CERT_NONE
    with Server(folder, CIRCOLO_URL=url) as server, nginx(folder, port, server.port):
        me = Remote(url).sign_up("nord")
        assert all(cookie.secure for cookie in me.http.cookies.jar)
        table = me.new_match(target=1)
        assert "max-age" in me.http.get(table).headers["Strict-Transport-Security"]
        with me.socket(table, origin=url, ssl=self_signed, max_queue=None) as frames:
            play_until(table, [me], finished)
            while 'data-status="finished"' not in frames.recv(20):
                pass
