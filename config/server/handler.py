"""Django over ASGI, with one thread hop a request."""

import asyncio
import io
import random
import re
from concurrent.futures import Future
from typing import IO, Any

from django.core.exceptions import BadRequest, RequestAborted, SuspiciousOperation
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.http.multipartparser import MultiPartParserError
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils import translation
from django.utils.translation import gettext as _

from config.server import shares
from core import polling, refusals, threads
from core.sockets import bare_request
from core.sqlite3 import syncing

_RETRY_SECONDS = (2, 6)
_QUICK_SYNC_SECONDS = 0.005
"""Other lanes go on giving way for this long. They need not wait for a slower disk."""
_FILLED_PASSWORD_FIELD = re.compile(rb"password\d?=[^&]")
_STAMP = re.compile(f"(^|&){polling.FIELD}=".encode())
_FORM_START_BYTES = 4096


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
            try:
                answer = await self._answer(scope, body, receive)
            except threads.Overloaded:
                answer = _too_busy(scope)
        if answer is None:
            return
        response, content = answer
        headers = [(name.encode(), value.encode("latin1")) for name, value in response.items()]
        headers += [(b"Set-Cookie", c.OutputString().encode()) for c in response.cookies.values()]
        await send(
            {"type": "http.response.start", "status": response.status_code, "headers": headers}
        )
        await send({"type": "http.response.body", "body": content})

    async def _answer(
        self, scope: Any, body: IO[bytes], receive: Any
    ) -> tuple[HttpResponseBase, bytes] | None:
        """None if the client hung up while its request was still queued."""
        route = _route_of(scope)
        if route and _has_no_news(route, scope):
            return HttpResponse(status=204, headers={"Cache-Control": "no-store"}), b""
        lane = _lane_for(route, scope, body)
        with lane.occupied():
            if not (answer := await self._respond_in(lane, scope, body, receive)):
                return None
            response, content, sync = answer
            if sync is None:
                return response, content
            saved = asyncio.wrap_future(sync)
            await asyncio.wait([saved], timeout=_QUICK_SYNC_SECONDS)
        try:
            # Shielded, because other requests wait for the same sync.
            await asyncio.shield(saved)
        except OSError:
            return _not_saved(scope)
        return response, content

    async def _respond_in(
        self, lane: threads.Lane, scope: Any, body: IO[bytes], receive: Any
    ) -> tuple[HttpResponseBase, bytes, Future[None] | None] | None:
        hang_up = asyncio.create_task(receive())
        try:
            async with shares.place_in(lane, scope):
                if hang_up.done():
                    return None
                work = lane.submit(self._respond, scope, body)
                hang_up.add_done_callback(lambda _task: work.cancel())
                return await asyncio.wrap_future(work)
        except asyncio.CancelledError:
            if not hang_up.done():
                raise
            return None
        finally:
            hang_up.cancel()

    def _respond(
        self, scope: Any, body: IO[bytes]
    ) -> tuple[HttpResponseBase, bytes, Future[None] | None]:
        """The answer, and the sync that must end before it is sent."""
        if request := _readable(scope, body):
            response = self.get_response(request)
        else:
            reason = "The request's address, Content-Type or form cannot be read."
            response = HttpResponseBadRequest(reason, content_type="text/plain")
        try:
            content = b"".join(response)
        finally:
            response.close()
        # A repeated POST must also wait for the sync of the request that did the work.
        is_granted = scope["method"] == "POST" and response.status_code < 400
        return response, content, syncing.saved(everyones=is_granted)


def _route_of(scope: Any) -> ResolverMatch | None:
    try:
        return resolve(scope["path"])
    except Resolver404:
        return None


def _has_no_news(route: ResolverMatch, scope: Any) -> bool:
    check = getattr(route.func, "has_no_news", None)
    request = check and scope["method"] == "GET" and _readable(scope, io.BytesIO())
    return bool(check and request and check(request, **route.kwargs))


def _lane_for(route: ResolverMatch | None, scope: Any, body: IO[bytes]) -> threads.Lane:
    if scope["method"] == "GET" and _STAMP.search(scope.get("query_string", b"")):
        return threads.POLLS
    # By the form and not by the view, so that the admin's forms and any new one are covered.
    form = body.read(_FORM_START_BYTES)
    body.seek(0)
    if _FILLED_PASSWORD_FIELD.search(form):
        return threads.PASSWORDS
    return getattr(route and route.func, "lane", threads.PAGES)


def _too_busy(scope: Any) -> tuple[HttpResponseBase, bytes]:
    """Made on the event loop, with no query. The waits differ, so that retries spread out."""
    request = bare_request(scope)
    with translation.override(translation.get_language_from_request(request)):
        reason = _("The server is very busy. Nothing was changed: try again in a moment.")
        refusal = refusals.Unavailable(reason, retry_after=random.randint(*_RETRY_SECONDS))
        response = refusals.answer(request, refusal)
    return response, response.content


def _not_saved(scope: Any) -> tuple[HttpResponseBase, bytes]:
    request = bare_request(scope)
    with translation.override(translation.get_language_from_request(request)):
        reason = _("The server's disk has failed, so that may not have been saved.")
        response = refusals.answer(request, refusals.Unavailable(reason))
    return response, response.content


def _readable(scope: Any, body: IO[bytes]) -> ASGIRequest | None:
    """Parse the request; None if it has NUL in its path, or text that cannot be decoded."""
    try:
        request = ASGIRequest(scope, body)
        # Ignore the declared charset: some can encode a lone surrogate, or are not text at all.
        request.encoding = "utf-8"
        # Read now, because Django's own error pages read them, and would fail in their turn.
        request.GET, request.POST  # noqa: B018
    except (ValueError, BadRequest, MultiPartParserError, SuspiciousOperation):
        return None
    return None if "\0" in request.path else request
