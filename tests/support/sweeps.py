"""Run one case of a sweep by default, and leave the others to CI."""

import pytest


def sampled(names, cases, quick):
    """`parametrize` over `cases`, a dict by id. All but the one called `quick` are slow."""
    assert quick in cases
    return pytest.mark.parametrize(
        names,
        [
            pytest.param(
                *((case,) if isinstance(names, str) else case),
                id=name,
                marks=() if name == quick else pytest.mark.slow,
            )
            for name, case in cases.items()
        ],
    )
