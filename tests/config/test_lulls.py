"""Background work gives way to people's requests, but not for ever."""

import asyncio
import threading

from config.infra import threads
from config.infra.threads import in_lull, in_thread


def test_background_work_waits_for_a_request_and_then_goes_one_at_a_time(monkeypatch):
    monkeypatch.setattr(threads, "LULL_PATIENCE_SECONDS", 60)
    answered, seen = threading.Event(), []

    def step(name):
        seen.append(name)
        threading.Event().wait(0.01)
        seen.append(name)

    async def scene():
        request = asyncio.create_task(in_thread(answered.wait, 60))
        steps = asyncio.gather(*(in_lull(step, name) for name in "abc"))
        await asyncio.sleep(0.05)
        seen.append("request")
        answered.set()
        await asyncio.gather(request, steps)

    asyncio.run(scene())
    assert seen == ["request", *"aabbcc"]


def test_work_that_is_stuck_does_not_stall_the_rest():
    freed = threading.Event()

    async def scene():
        return await asyncio.gather(in_lull(freed.wait, 20), in_lull(freed.set))

    assert asyncio.run(scene()) == [True, None]
