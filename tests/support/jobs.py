from core import jobs


def do_jobs():
    """Do now what a worker would. Returns how many steps that took."""
    steps = 0
    while job := jobs.claim(remote=False) or jobs.claim(remote=True):
        steps += sum(1 for _step in jobs.steps_of(job))
    return steps
