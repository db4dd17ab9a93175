"""Log filters that keep users' data out: a log says where something failed, but holds no values."""

import logging
from traceback import format_tb
from typing import Any

from django.db import OperationalError
from redis import exceptions as redis_errors

_ABOUT_SERVERS = (OperationalError, ConnectionError, redis_errors.ConnectionError, redis_errors.TimeoutError)


class RoutesOnly(logging.Filter):
    """Paths and queries can hold birth data, so a line about a request names only its route."""

    def filter(self, record: logging.LogRecord) -> bool:
        if request := getattr(record, "request", None):
            match = getattr(request, "resolver_match", None)
            route = match.view_name if match else "(no route)"
            method = getattr(request, "method", "-")  # `runserver` gives its socket as the request
            record.msg, record.args = "%s %s %s", (method, route, getattr(record, "status_code", ""))
        elif record.name == "celery.app.trace" and record.exc_info:
            record.msg, record.args = "Task %s failed", (getattr(record, "data", {}).get("name"),)
        elif record.name == "celery.beat" and record.exc_info:  # every second or so, while the broker is down
            record.msg, record.args, record.exc_info = "%s", (record.exc_info[1],), None
        return True


class NoValues(logging.Formatter):
    """An exception's text often quotes the value that caused it, so a traceback gives only its type."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's rendering of the traceback
        return super().format(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        chain, error = [], ei[1]
        while isinstance(error, BaseException) and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    text = f": {error}" if isinstance(error, _ABOUT_SERVERS) else ""
    frames = "".join(format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}{text}"
