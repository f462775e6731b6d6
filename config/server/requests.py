"""Refuse an oversized request as it arrives. daphne would first store all of it."""

from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings

_LINGER_SECONDS = 5


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _received = 0
    _refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Django reads the form. Twisted would read it too, on the event loop, for nobody.
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if length and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *line: bytes) -> None:
        if not self._refused:
            super().requestReceived(*line)

    def _refuse(self) -> None:
        if self._refused:
            return
        self._refused = True
        megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20
        body = f"The request is too large: the limit is {megabytes:g} MB.\n".encode()
        transport = self.channel.transport
        transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain\r\nConnection: close\r\n"
            b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        # Closing at once would reset the connection before a browser had read the answer.
        self.requestHeaders.removeHeader(b"expect")
        self.channel.dataReceived = lambda data: None
        self.channel.callLater(_LINGER_SECONDS, transport.loseConnection)


def bound_requests(factory: Any) -> None:
    """daphne has no setting for its request class."""
    build = factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        protocol = build(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    factory.buildProtocol = build_bounded
