"""Work gives way to the lanes ahead of its own, but not for ever, and a full lane says so."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import nullcontext

import pytest
from django.db import connection, transaction
from django.http import HttpResponse

from config.server.handler import Handler
from core import threads
from core.threads import Lane, Overloaded
from tests.support.loops import run

# A lane checks any connection that its threads have from an earlier test.
pytestmark = pytest.mark.django_db


def test_background_work_waits_for_a_request_and_then_goes_one_at_a_time(monkeypatch):
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 60)
    first = Lane("first", threads=1)
    second = Lane("second", threads=1, behind=(first,))
    answered, seen = threading.Event(), []

    def step(name):
        seen.append(name)
        threading.Event().wait(0.01)
        seen.append(name)

    async def scene():
        request = asyncio.create_task(first.run(answered.wait, 60))
        steps = asyncio.gather(*(second.run(step, name) for name in "abc"))
        await asyncio.sleep(0.05)
        seen.append("request")
        answered.set()
        await asyncio.gather(request, steps)

    run(scene())
    assert seen == ["request", *"aabbcc"]


def test_work_that_has_queued_for_long_still_gives_way_to_the_foremost_lane_alone(monkeypatch):
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(threads, "LEAST_PATIENCE_SECONDS", 60)
    first = Lane("first", threads=1)
    second = Lane("second", threads=1, behind=(first,))
    third = Lane("third", threads=1, behind=(first, second))
    moved, freed = threading.Event(), threading.Event()

    async def scene():
        ahead = asyncio.gather(first.run(moved.wait, 20), second.run(freed.wait, 20))
        await asyncio.sleep(0)
        last = third.submit(lambda: (moved.is_set(), second.load))
        await asyncio.sleep(0.05)
        moved.set()
        seen = await asyncio.wrap_future(last)
        freed.set()
        await ahead
        return seen

    assert run(scene()) == (True, 1)


@pytest.mark.parametrize("in_transaction", [False, True])
@pytest.mark.django_db(transaction=True)
def test_a_page_lets_a_move_pass_between_its_queries_unless_it_may_hold_a_lock(
    monkeypatch, in_transaction
):
    monkeypatch.setattr(threads, "QUERY_PATIENCE_SECONDS", 60)
    started, moving, seen = threading.Event(), threading.Event(), []

    def page():
        with transaction.atomic() if in_transaction else nullcontext():
            started.set()
            moving.wait(20)
            connection.cursor().execute("SELECT 1")
            seen.append("page")

    async def scene():
        answer = asyncio.wrap_future(threads.PAGES.submit(page))
        await asyncio.to_thread(started.wait, 20)
        with threads.MOVES.occupied():
            moving.set()
            await asyncio.wait([answer], timeout=20 if in_transaction else 0.1)
            seen.append("move")
        await answer

    run(scene())
    assert seen == (["page", "move"] if in_transaction else ["move", "page"])


def test_long_work_stops_waiting_for_moves_that_never_end(monkeypatch):
    monkeypatch.setattr(threads, "ALL_QUERIES_PATIENCE_SECONDS", threads.QUERY_PATIENCE_SECONDS)
    wait, waits = threads.MOVES._wait_until_idle, []

    def export():
        monkeypatch.setattr(threads.MOVES, "_wait_until_idle", lambda end: waits.append(wait(end)))
        for _ in range(50):
            connection.cursor().execute("SELECT 1")

    async def scene():
        with threads.MOVES.occupied():
            await threads.DOWNLOADS.run(export)

    run(scene())
    assert len(waits) == 1


@pytest.mark.parametrize("stuck", [threads.MOVES, threads.COMPUTERS])
def test_work_that_is_stuck_does_not_stall_the_rest(stuck):
    freed = threading.Event()

    async def scene():
        return await asyncio.gather(stuck.run(freed.wait, 20), threads.COMPUTERS.run(freed.set))

    assert run(scene()) == [True, None]


def test_a_full_lane_refuses_at_once_and_takes_work_again_later():
    lane, freed = Lane("small", threads=1, room=2), threading.Event()

    async def scene():
        taken = [asyncio.wrap_future(lane.submit(freed.wait, 20)) for _ in range(2)]
        with pytest.raises(Overloaded):
            lane.submit(print)
        freed.set()
        await asyncio.gather(*taken)
        return await lane.run(int, "7")

    assert run(scene()) == 7


async def request(path, *, body=b"", hang_up=False, headers=()):
    """What the handler sends."""
    received, sent = asyncio.Queue(), []
    received.put_nowait({"type": "http.request", "body": body})
    if hang_up:
        received.put_nowait({"type": "http.disconnect"})

    async def send(message):
        sent.append(message)

    method = "POST" if body else "GET"
    scope = {"type": "http", "method": method, "path": path, "headers": list(headers)}
    await Handler()(scope, received.get, send)
    return sent


@pytest.fixture
def served(monkeypatch):
    """The lane in which each request was served, with no view run."""
    lanes = []

    def respond(self, scope, body):
        lanes.append(threading.current_thread().name.partition("_")[0])
        return HttpResponse(), b"", None

    monkeypatch.setattr(Handler, "_respond", respond)
    return lanes


def test_a_move_that_waits_for_a_slow_disk_holds_back_no_page(monkeypatch):
    sync, committed = Future(), threading.Event()
    monkeypatch.setattr(
        Handler, "_respond", lambda *_: (HttpResponse(), b"", committed.set() or sync)
    )
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 60)

    async def scene():
        move = asyncio.create_task(request(f"/matches/{'a' * 24}/move/", body=b"move=7D"))
        await asyncio.to_thread(committed.wait, 20)
        try:
            await asyncio.wait_for(threads.PAGES.run(int), 20)
            assert not move.done()
        finally:
            sync.set_result(None)
        return await move

    assert run(scene())[0]["status"] == 200


def test_moves_polls_and_passwords_each_have_their_own_threads(served):
    table = f"/matches/{'a' * 24}/"
    asked = {
        (f"{table}move/", b"move=7D"): "moves",
        (f"{table}next/", b"deal=1"): "moves",
        (f"{table}table/", b""): "polls",
        ("/lobby/live/", b""): "polls",
        ("/accounts/signup/", b"username=zia&password1=x&password2=x"): "passwords",
        ("/admin/login/", b"username=zia&password=x"): "passwords",
        ("/accounts/", b"old_password=&email="): "pages",
        ("/nowhere", b""): "pages",
    }
    for path, body in asked:
        run(request(path, body=body))
    assert served == list(asked.values())


def test_a_queued_request_whose_client_has_gone_is_never_run(served, monkeypatch):
    monkeypatch.setattr(threads, "PAGES", Lane("pages", threads=1))
    freed = threading.Event()

    async def scene():
        threads.PAGES.submit(freed.wait, 20)
        abandoned = await request("/", hang_up=True)
        freed.set()
        return abandoned, len(await request("/"))

    assert (run(scene()), served) == (([], 2), ["pages"])


@pytest.mark.parametrize(
    ("accept", "kind"), [(b"text/html", b"text/html"), (b"*/*", b"text/plain")]
)
def test_overload_is_refused_with_503_and_a_time_to_come_back(monkeypatch, accept, kind):
    monkeypatch.setattr(threads, "PAGES", Lane("pages", threads=1, room=0))
    start, body = run(request("/", headers=[(b"accept", accept)]))
    headers = dict(start["headers"])
    assert (start["status"], 2 <= int(headers[b"Retry-After"]) <= 6) == (503, True)
    assert headers[b"Content-Type"].startswith(kind)
    assert b"very busy" in body["body"]
