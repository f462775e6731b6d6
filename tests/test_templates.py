"""A tag whose library is not loaded fails only when its template is first used."""

from pathlib import Path

from django.template.loader import get_template

TEMPLATES = Path(__file__).parent.parent / "templates"


def test_every_template_compiles():
    files = [*TEMPLATES.rglob("*.html"), *TEMPLATES.rglob("*.txt")]
    assert files
    for file in files:
        get_template(file.relative_to(TEMPLATES).as_posix())
