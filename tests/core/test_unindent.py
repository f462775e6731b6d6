"""Templates lose their indentation when they are loaded, and nothing that a reader would see."""

import pytest
from django.template import Context, Engine

from core.unindent import unindent


def test_indentation_goes_and_words_stay_apart():
    source = '<p>\n  <b>a</b>\n\n  <i id="b"\n     {% if n > 1 %}hidden{% endif %}>b  c</i>\n</p>\n'
    expected = '<p>\n<b>a</b>\n<i id="b" {% if n > 1 %}hidden{% endif %}>b  c</i>\n</p>\n'
    assert unindent(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "<pre class=code>a\n\n  b</pre>",
        "<textarea>\n  a</textarea>",
        "{% blocktranslate with a=b %}a\n  b{% endblocktranslate %}",
    ],
)
def test_white_space_that_counts_is_kept(source):
    assert unindent(f"<div>\n  {source}\n  </div>") == f"<div>\n{source}\n</div>"


def test_only_html_is_unindented(tmp_path):
    engine = Engine(dirs=[tmp_path], loaders=["core.unindent.Loader"])
    for name, expected in {"page.html": "a\nb", "mail.txt": "a\n\n  b"}.items():
        (tmp_path / name).write_text("a\n\n  b")
        assert engine.get_template(name).render(Context()) == expected
