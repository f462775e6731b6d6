import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(scene):
    """`asyncio.run` on a thread of its own, since Playwright may have a loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, scene).result()
