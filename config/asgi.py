"""What uvicorn serves: `/mcp`, and Django as WSGI in a thread pool, which is faster than its ASGI mode."""

import asyncio
import gc
import os
from importlib import import_module
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_wsgi: Any = get_wsgi_application()

from config.slow_clients import serve_whole  # noqa: E402 (it needs Django to be set up)

# With no bound on what waits to be sent, a client that reads slowly holds no thread.
_django = WSGIMiddleware(_wsgi, workers=8, send_queue_size=0)
_health = WSGIMiddleware(_wsgi, workers=1)  # it must answer while all the others wait for the database
# One chart's reply makes thousands of short-lived objects, so the default of 700 collects several times a request.
gc.set_threshold(20_000)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] != "http":
        await _django(scope, receive, send)
    elif scope["path"] in ("/mcp", "/mcp/"):
        # The SDK is slow to import, so that waits for its first caller and holds up nobody else.
        mcp = await asyncio.to_thread(import_module, "config.mcp.http")
        await serve_whole(mcp.application, scope, receive, send)
    else:
        await serve_whole(_health if scope["path"] == "/healthz" else _django, scope, receive, send)
