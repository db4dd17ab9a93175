"""Waiting for a slow client is the event loop's job. Django has few threads, and gets only whole requests."""

import asyncio
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import orjson
from django.conf import settings

from apps.common.api.errors import error_json
from apps.common.middleware import POLICY, largest_body

Application = Callable[[Any, Any, Any], Awaitable[None]]

_PIECE = 256 * 1024  # a larger body waits in a temporary file


async def serve_whole(application: Application, scope: Any, receive: Any, send: Any) -> None:
    """Call the application once the body has arrived, with its length stated. Django cannot read one in chunks."""
    headers, send = dict(scope["headers"]), _abandoning(send)
    limit = largest_body(headers.get(b"content-type", b"").partition(b";")[0].strip().lower().decode("latin-1"))
    if b"transfer-encoding" not in headers and not 0 < int(headers.get(b"content-length", 0)) <= limit:
        await application(scope, receive, send)  # there is no body, or it is refused unread
        return
    with SpooledTemporaryFile(_PIECE) as body:
        try:
            await _collect(receive, body, limit)
        except ConnectionAbortedError:
            return
        except TimeoutError:
            await _refuse(scope, send, 408, "timeout", "The body stopped arriving.")
        except OSError:
            await _refuse(scope, send, 503, "storage_full", "The server's disk is full, so it cannot take this upload.")
        else:
            kept = [pair for pair in scope["headers"] if pair[0] not in (b"transfer-encoding", b"content-length")]
            stated = scope | {"headers": [*kept, (b"content-length", b"%d" % body.tell())]}
            await application(stated, _replaying(body, receive), send)


async def _collect(receive: Any, body: IO[bytes], limit: int) -> None:
    """Reading stops just past the limit, and the application refuses that length."""
    has_more = True
    while has_more and body.tell() <= limit:
        async with asyncio.timeout(settings.CLIENT_SILENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body.write(message.get("body", b""))
        has_more = message.get("more_body", False)


def _replaying(body: IO[bytes], receive: Any) -> Any:
    length = body.tell()
    body.seek(0)
    has_more = True

    async def replay() -> Any:
        nonlocal has_more
        if not has_more:
            return await receive()  # all that can follow is a disconnection
        piece = body.read(_PIECE)
        has_more = body.tell() < length
        return {"type": "http.request", "body": piece, "more_body": has_more}

    return replay


def _abandoning(send: Any) -> Any:
    """The rest of a reply that the client has stopped reading is thrown away."""
    is_abandoned = False

    async def send_or_drop(message: Any) -> None:
        nonlocal is_abandoned
        if not is_abandoned:
            try:
                async with asyncio.timeout(settings.CLIENT_SILENCE_SECONDS):
                    await send(message)
            except TimeoutError:
                is_abandoned = True

    return send_or_drop


async def _refuse(scope: Any, send: Any, status: int, code: str, detail: str) -> None:
    is_api = scope["path"].startswith("/api/")
    body = orjson.dumps(error_json(status, code, detail)) if is_api else detail.encode()
    headers = {
        "content-type": "application/json" if is_api else "text/plain",
        "connection": "close",
        "content-security-policy": POLICY,
    }
    headers |= {"retry-after": "60"} if status == 503 else {}
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": pairs})
    await send({"type": "http.response.body", "body": body})
