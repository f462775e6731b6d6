"""The background loops that do the jobs. Any number of processes may run them."""

import asyncio

from core import broadcasts, jobs
from core.loops import Alarm, log_errors
from core.threads import JOBS, Lane

POLL_SECONDS = 5
_LOCAL_AT_ONCE = 2
_REMOTE_AT_ONCE = 2
_REMOTE = Lane("remote-jobs", threads=_REMOTE_AT_ONCE)


async def run() -> None:
    """Until cancelled."""
    local = [_work(JOBS, remote=False) for _loop in range(_LOCAL_AT_ONCE)]
    remote = [_work(_REMOTE, remote=True) for _loop in range(_REMOTE_AT_ONCE)]
    await asyncio.gather(*local, *remote)


async def step_through(steps: jobs.Steps, lane: Lane = JOBS) -> None:
    """Each step queues in the lane anew, so other work goes between them."""
    while await lane.run(_take_step, steps):
        pass


def _take_step(steps: jobs.Steps) -> bool:
    return any(True for _step in steps)


async def _work(lane: Lane, *, remote: bool) -> None:
    alarm = Alarm()
    broadcasts.listen(jobs.WORKERS, alarm.ring)
    try:
        while True:
            with log_errors("Doing jobs"):
                while job := await lane.run(jobs.claim, remote=remote):
                    await step_through(jobs.steps_of(job), lane)
            await alarm.sleep(POLL_SECONDS)
    finally:
        broadcasts.stop_listening(jobs.WORKERS, alarm.ring)
