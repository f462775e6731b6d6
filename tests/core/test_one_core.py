"""A busy server keeps to one core, and what it starts or hashes does not."""

import asyncio
import os
import subprocess
import sys
import threading

import pytest

from core import one_core, threads
from tests.support.loops import run

on_several_cores = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)
PLACEMENT = "import os; print((len(os.sched_getaffinity(0)), os.sched_getscheduler(0)))"


@pytest.mark.parametrize(
    ("core", "own_load", "loads", "outcomes"),
    [
        (None, 0.05, {0: 0.0, 1: 0.0}, {None}),
        (1, 0.05, {0: 0.0, 1: 0.05}, {None}),
        (None, 0.9, {}, {None}),
        (None, 0.9, {0: 0.9, 1: 0.3, 2: 0.5}, {1}),
        (0, 0.9, {0: 1.0, 1: 0.0}, {0}),
        (0, 0.5, {0: 1.0, 1: 0.4}, {0}),
        (0, 0.5, {0: 1.0, 1: 0.1}, {0, 1}),
        (5, 0.5, {0: 0.2, 1: 0.1}, {1}),
    ],
)
def test_it_takes_the_freest_core_and_leaves_only_one_that_others_crowd(
    core, own_load, loads, outcomes
):
    assert {one_core.choose(core, own_load, loads) for _ in range(100)} == outcomes


def test_a_system_that_refuses_is_left_alone(monkeypatch):
    def refuse(_thread):
        raise OSError("Function not implemented")

    monkeypatch.setattr(os, "sched_getscheduler", refuse, raising=False)
    assert run(asyncio.wait_for(one_core.keep(), 20)) is None


def placement():
    return len(os.sched_getaffinity(0)), os.sched_getscheduler(0)


def child_s_placement():
    with one_core.left():
        return subprocess.check_output([sys.executable, "-c", PLACEMENT], text=True).strip()


@on_several_cores
@pytest.mark.django_db
def test_every_thread_is_confined_but_not_a_password_nor_a_child_process(monkeypatch):
    monkeypatch.setattr(one_core, "BUSY", 0)
    monkeypatch.setattr(one_core, "LOOK_SECONDS", 0.01)
    free, confined = placement(), (1, os.SCHED_BATCH)

    def after_several_looks():
        threading.Event().wait(0.1)
        return placement()

    async def scene():
        keeping = asyncio.create_task(one_core.keep())
        try:
            async with asyncio.timeout(20):
                while placement() != confined:
                    await asyncio.sleep(0.01)
            assert await threads.MOVES.run(after_several_looks) == confined
            assert await threads.PASSWORDS.run(after_several_looks) == free
            assert await threads.JOBS.run(child_s_placement) == str(free)
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
        assert (placement(), await threads.MOVES.run(placement)) == (free, free)

    run(scene())
