import logging


def without_traceback(record: logging.LogRecord) -> bool:
    """A filter for requests that Django refused: the fault is the sender's, and a line says it."""
    record.exc_info = None
    return True
