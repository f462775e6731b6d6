"""Text that the site translates, though the engine itself knows no language but English."""


def gettext_noop(text: str) -> str:
    """Mark `text` for the translation catalogue, and return it unchanged."""
    return text


def quoted(value: object, limit: int = 40) -> str:
    """Show a stranger's value inside a message: escaped, and cut short."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
