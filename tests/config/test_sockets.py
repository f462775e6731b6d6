import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from channels.layers import InMemoryChannelLayer

from config.infra.sockets import Socket


@pytest.mark.parametrize("failing", ["a handler", "the channel layer"])
def test_a_socket_that_fails_still_takes_its_leave(failing, monkeypatch):
    left = []

    async def fail(*arguments):
        raise ConnectionError

    class Failing(Socket):
        async def connect(self):
            await self.listen("table")
            if failing == "a handler":
                await fail()

        async def disconnect(self, code):
            left.append(code)

    async def converse():
        messages = asyncio.Queue()
        for kind in ("connect", "disconnect"):
            messages.put_nowait({"type": f"websocket.{kind}", "code": 1000})
        await Failing()({"type": "websocket"}, messages.get, None)

    layer = InMemoryChannelLayer()
    monkeypatch.setattr(layer, "group_discard", fail)
    monkeypatch.setattr("channels.consumer.get_channel_layer", lambda alias: layer)
    # On a thread of its own, since Playwright may have left a loop running on this one.
    with pytest.raises(ConnectionError):
        ThreadPoolExecutor(1).submit(asyncio.run, converse()).result()
    assert len(left) == 1
