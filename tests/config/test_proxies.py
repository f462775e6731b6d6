import asyncio
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest

from config.server.proxies import Forwarded


@pytest.mark.parametrize(
    ("trusted", "peer", "expected"),
    [
        ([], "127.0.0.1", ("127.0.0.1", "http")),
        (["127.0.0.1"], "198.51.100.9", ("198.51.100.9", "http")),
        (["127.0.0.1"], "127.0.0.1", ("203.0.113.5", "https")),
    ],
)
def test_forwarded_headers_are_believed_only_from_a_configured_proxy(
    settings, trusted, peer, expected
):
    settings.TRUSTED_PROXIES = [ip_network(each) for each in trusted]
    headers = [(b"x-forwarded-for", b"192.0.2.1, 203.0.113.5"), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    seen = []

    async def application(scope, receive, send):
        seen.append((scope["client"][0], scope["scheme"]))

    with ThreadPoolExecutor() as pool:  # a browser test may have a loop running in this thread
        pool.submit(asyncio.run, Forwarded(application)(scope, None, None)).result()
    assert seen == [expected]
