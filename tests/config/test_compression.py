"""What a socket sends must be readable by another implementation of permessage-deflate."""

import random

import pytest
from autobahn.websocket.compress import PerMessageDeflateOffer
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from config.server import compression


def sender(**offered):
    accepted = compression.accept([PerMessageDeflateOffer(**offered)])
    deflate = compression.LightDeflate.create_from_offer_accept(True, accepted)

    def pack(message):
        deflate.start_compress_message()
        return deflate.compress_message_data(message) + deflate.end_compress_message()

    return pack


@pytest.mark.parametrize("forgets", [False, True])
@pytest.mark.parametrize("bits", [9, 12, 15])
def test_every_message_is_read_back_whatever_the_browser_asked_for(forgets, bits):
    rng = random.Random(1)
    pack = sender(request_no_context_takeover=forgets, request_max_window_bits=bits)
    browser, text = PerMessageDeflate(forgets, False, bits, 15), rng.randbytes(50_000)
    for _ in range(200):
        start = rng.randrange(100)
        message = text[start : start + rng.choice([0, 4, 600, 9_000, 40_000])]
        assert browser.decode(Frame(Opcode.BINARY, pack(message), rsv1=True)).data == message


def test_a_frame_like_the_last_costs_little_even_after_a_pong():
    pack, frame = sender(), random.Random(1).randbytes(10_000)
    sizes = [len(pack(message)) for message in (frame, b"pong", frame + b"!")]
    assert (sizes[0] > 10_000, sizes[2] < 200) == (True, True)
