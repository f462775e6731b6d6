"""A fragment is rendered once for each language and set of arguments, and sees nothing else."""

import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.safestring import mark_safe

from core.templatetags.fragments import fragment


class Counter:
    renders = 0

    def __str__(self):
        self.renders += 1
        return str(self.renders)


@pytest.fixture(autouse=True)
def sample(settings, tmp_path):
    source = '{% load i18n %}\n<p>\n  <b>{{ text }}</b> <i>{% translate "Close" %}</i>\n</p>\n'
    (tmp_path / "sample.html").write_text(source)
    settings.TEMPLATES = [{**settings.TEMPLATES[0], "DIRS": [tmp_path]}]


def test_it_is_rendered_once_for_each_language():
    counter = Counter()
    for _ in range(2):
        assert fragment("sample.html", text=counter) == "<p><b>1</b> <i>Close</i></p>"
        with translation.override("it"):
            assert fragment("sample.html", text=counter) == "<p><b>2</b> <i>Chiudi</i></p>"


def test_nothing_is_remembered_while_debugging(settings):
    settings.DEBUG, counter = True, Counter()
    assert fragment("sample.html", text=counter) != fragment("sample.html", text=counter)


def test_it_sees_only_its_arguments():
    page = Template('{% fragment "sample.html" %}{% fragment "sample.html" text=text %}')
    html = page.render(Context({"text": "secret"}))
    assert html == "<p><b></b> <i>Close</i></p><p><b>secret</b> <i>Close</i></p>"


def test_text_stays_text_after_the_same_markup():
    assert "<hr>" in fragment("sample.html", text=mark_safe("<hr>"))
    assert "&lt;hr&gt;" in fragment("sample.html", text="<hr>")
