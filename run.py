#!/usr/bin/env python3
"""Run Circolo from a checkout, on a machine that has only Python.

    python3 run.py                  serve the site (also: --host 0.0.0.0, --port 8080)
    python3 run.py test             run the tests (further arguments go to pytest)
    python3 run.py test -m ""       the same, with the slow sweeps
    python3 run.py COMMAND ...      any other `circolo` command

The first run installs what is needed into .venv, beside this file.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
CONSTRAINTS = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNPINNED_FROM = (3, 14)  # the pinned releases may have no wheels for a later Python


def install(extras: str) -> None:
    """Do nothing if this has been done, so that later runs need no internet."""
    sources = [ROOT / "pyproject.toml", CONSTRAINTS, *sorted(ROOT.glob("config/locale/*/*/*.po"))]
    digest = hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in sources))
    stamps = [VENV / f"installed-{digest.hexdigest()[:16]}{kind}" for kind in (extras, "[test]")]
    if PYTHON.exists() and any(stamp.exists() for stamp in stamps):
        return
    print("Installing Circolo's libraries into .venv. This takes a minute, once.", flush=True)
    try:
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", VENV], check=True)
        # Debian's Python has no ensurepip; the machine's own pip can then fill the environment.
        has_pip = not subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True).returncode
        pip = (
            [PYTHON, "-m", "pip"] if has_pip else [sys.executable, "-m", "pip", "--python", PYTHON]
        )
        # An older wheel is better than a newer release that would have to be compiled.
        options = ["--quiet", "--prefer-binary", "--editable", f"{ROOT}{extras}"]
        if sys.version_info < UNPINNED_FROM:
            options += ["--constraint", str(CONSTRAINTS)]
        subprocess.run([*map(str, pip), "install", *options], check=True)
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the lines above say why. It needs the internet once.")
    for stamp in VENV.glob("installed-*"):
        stamp.unlink()
    stamps[0].touch()


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python gets here before pip can object
        sys.exit("Circolo needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        options = ["--numprocesses=auto", "--maxprocesses=4", "-m", "not slow"]
        command = ["-m", "pytest", *options, *arguments[1:]]
    else:
        install("")
        named = arguments and not arguments[0].startswith("-")
        command = [str(ROOT / "manage.py"), *([] if named else ["serve"]), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call([str(PYTHON), *command]))
    os.execv(PYTHON, [str(PYTHON), *command])


if __name__ == "__main__":
    main()
