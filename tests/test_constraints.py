"""constraints.txt pins what pyproject.toml asks for, on every system that we support."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.servers import ROOT

TEXT = (ROOT / "constraints.txt").read_text(encoding="utf-8")
PINS = [Requirement(line) for line in TEXT.splitlines() if not line.startswith("#")]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WANTED = [
    *PYPROJECT["project"]["dependencies"],
    *PYPROJECT["project"]["optional-dependencies"]["test"],
]
SYSTEMS = [("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64"), ("win32", "AMD64")]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
@pytest.mark.parametrize(("system", "machine"), SYSTEMS)
def test_each_dependency_has_one_pin_that_suits_it(python, system, machine):
    environment = {
        "python_version": python,
        "python_full_version": f"{python}.5",
        "sys_platform": system,
        "platform_machine": machine,
    }

    def applies(requirement):
        return not requirement.marker or requirement.marker.evaluate(environment)

    for wanted in filter(applies, map(Requirement, WANTED)):
        pins = [pin for pin in PINS if pin.name == canonicalize_name(wanted.name) and applies(pin)]
        suits = [str(pin.specifier).removeprefix("==") in wanted.specifier for pin in pins]
        assert suits == [True], f"Remake constraints.txt for {wanted}: its first lines say how."


def test_no_registry_is_named():
    assert "://" not in TEXT
