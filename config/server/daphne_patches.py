"""What daphne has no setting for: limits on a request's size and time, and compressed sockets."""

from typing import Any

from autobahn.websocket.compress import PERMESSAGE_COMPRESSION_EXTENSION
from daphne.http_protocol import WebRequest
from daphne.server import Server
from django.conf import settings

from config.server import compression
from core import large_requests

_LINGER_SECONDS = 5


def patch_daphne(server: Server) -> None:
    """The only place that reaches into daphne. Call it once the server has made its factories."""
    build = server.http_factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        protocol = build(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    server.http_factory.buildProtocol = build_bounded
    server.ws_factory.setProtocolOptions(perMessageCompressionAccept=compression.accept)
    PERMESSAGE_COMPRESSION_EXTENSION["permessage-deflate"]["PMCE"] = compression.LightDeflate


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Refuses a request that is too large or too slow as it arrives. daphne would store it all."""

    _received = 0
    _refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Django parses the form, so Twisted need not parse it too, on the event loop.
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)
        self._most_bytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        self._most_seconds = settings.REQUEST_SECONDS
        # Twisted's own time-out starts again with every line that trickles in.
        self._deadline = self.channel.callLater(self._most_seconds, self._refuse_slow)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        # The request itself is given its address only once its body has arrived.
        if length and self._deadline.active() and large_requests.has_ticket(self.channel._path):
            self._most_bytes = large_requests.MOST_MB * 2**20
            self._most_seconds = large_requests.SECONDS
            self._deadline.reset(self._most_seconds)
        if length and length > self._most_bytes:
            self._refuse_large()

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > self._most_bytes:
            self._refuse_large()
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *line: bytes) -> None:
        self._cancel_deadline()
        if not self._refused:
            super().requestReceived(*line)

    def connectionLost(self, reason: Any) -> None:
        self._cancel_deadline()
        super().connectionLost(reason)

    def _cancel_deadline(self) -> None:
        if self._deadline.active():
            self._deadline.cancel()

    def _refuse_large(self) -> None:
        megabytes = self._most_bytes / 2**20
        reason = f"The request is too large: the limit is {megabytes:g} MB."
        self._refuse("413 Content Too Large", reason)

    def _refuse_slow(self) -> None:
        reason = f"The request did not arrive whole within {self._most_seconds} s."
        self._refuse("408 Request Timeout", reason)

    def _refuse(self, status: str, reason: str) -> None:
        if self._refused:
            return
        self._refused = True
        transport = self.channel.transport
        transport.write(
            f"HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nConnection: close\r\n"
            f"Content-Length: {len(reason) + 1}\r\n\r\n{reason}\n".encode()
        )
        # Closing at once would reset the connection before a browser had read the answer.
        self.requestHeaders.removeHeader(b"expect")
        self.channel.dataReceived = lambda data: None
        self.channel.callLater(_LINGER_SECONDS, transport.loseConnection)
