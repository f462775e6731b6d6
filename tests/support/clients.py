"""Django's test client as somebody in particular, and several things done at one moment."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.test import Client


def client_of(user, **options):
    """For None, a stranger's."""
    client = Client(**options)
    if user:
        client.force_login(user)
    return client


def race(*jobs):
    """Run each job on a thread and a connection of its own, from one starting line."""
    line = threading.Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            line.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
