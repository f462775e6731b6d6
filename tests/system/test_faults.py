import pytest

from benchmarks.faults import fault_run
from games.engine import Record, replay
from tests.support.remote import Remote, finished, play_until
from tests.support.servers import Process, Server, wait_for


@pytest.mark.slow
def test_a_short_fault_run(folder, either_database):
    events = fault_run(folder, either_database, kills=3, parties=4, seed=2)
    assert min(events[what] for what in ("server kills", "worker kills", "requests repeated")) > 0


def frames_reach(socket, version):
    """Wait for a frame of at least that version."""
    while int(socket.recv(20).partition('data-version="')[2].partition('"')[0]) < version:
        pass


@pytest.mark.slow
def test_two_processes_share_a_match_and_outlive_a_kill_and_a_redis_restart(folder, club):
    environment, redis = club
    one, two = (Server(folder, "--no-worker", **environment).launch() for _ in range(2))
    worker = Process(folder, "worker", **environment).launch()
    try:
        # All three have met an empty database at the same moment.
        north, south = (Remote(s.until_up().url).sign_up(f"at{s.port}") for s in (one, two))
        table = north.new_match(seats=3, bots=1, target=4)
        south.post(f"{table}join/")
        with south.socket(table) as socket:
            play_until(table, [north, south], lambda view: view["version"] >= 6)
            frames_reach(socket, 6)

            one.kill()
            north.http.base_url = two.url
            redis.kill()
            assert north.http.get("/healthz").status_code == 503
            play_until(table, [north, south], lambda view: view["version"] >= 10)

            redis.start()
            wait_for(lambda: north.http.get("/healthz").is_success)
            play_until(table, [north, south], finished)
            frames_reach(socket, south.view(table)["version"])
        assert replay(Record.from_dict(south.get(f"{table}record.json")))["finished"]
        assert north.get("/stats/data.json?game=scopa")["played"] == 1
    finally:
        for process in (one, two, worker):
            process.kill()
