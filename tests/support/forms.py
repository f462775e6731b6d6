"""The hidden fields that a browser sends with every form."""

import re


def tokens_of(page):
    names = ("csrfmiddlewaretoken", "form_token")
    return {name: re.search(rf'name="{name}" value="(\w+)"', page.text)[1] for name in names}
