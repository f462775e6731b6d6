import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client


@pytest.fixture
def client_of():
    def signed_in_as(user):
        client = Client(headers={"Accept": "text/html"})
        client.force_login(user)
        return client

    return signed_in_as


@pytest.fixture
def at_once(transactional_db):
    """Run each job on a thread and a connection of its own, from one starting line."""

    def race(*jobs):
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

    return race
