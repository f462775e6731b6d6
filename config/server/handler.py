"""Django over ASGI, with one thread hop a request."""

from typing import IO, Any

from django.core.exceptions import BadRequest, RequestAborted, SuspiciousOperation
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponseBadRequest, HttpResponseBase
from django.http.multipartparser import MultiPartParserError

from config.infra.threads import in_thread


class Handler(ASGIHandler):
    """Runs the middleware and the view together on a pooled thread.

    The stock handler starts a thread for each request, and so a database connection, and crosses
    to it twice for each middleware. That costs more than a move does. Every view here is
    synchronous, so one crossing is enough.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            response, content = await in_thread(self._respond, scope, body)
        headers = [(name.encode(), value.encode("latin1")) for name, value in response.items()]
        headers += [(b"Set-Cookie", c.OutputString().encode()) for c in response.cookies.values()]
        await send(
            {"type": "http.response.start", "status": response.status_code, "headers": headers}
        )
        await send({"type": "http.response.body", "body": content})

    def _respond(self, scope: Any, body: IO[bytes]) -> tuple[HttpResponseBase, bytes]:
        if request := _readable(scope, body):
            response = self.get_response(request)
        else:
            reason = "The request's address, Content-Type or form cannot be read."
            response = HttpResponseBadRequest(reason, content_type="text/plain")
        try:
            return response, b"".join(response)
        finally:
            response.close()


def _readable(scope: Any, body: IO[bytes]) -> ASGIRequest | None:
    """Views then never meet what a database cannot hold: NUL in a path, or half a character."""
    try:
        request = ASGIRequest(scope, body)
        # Whichever charset is named. Others can spell a lone surrogate, or are no text.
        request.encoding = "utf-8"
        # Read now, because Django's own error pages read them, and would fail in their turn.
        request.GET, request.POST  # noqa: B018
    except (ValueError, BadRequest, MultiPartParserError, SuspiciousOperation):
        return None
    return None if "\0" in request.path else request
