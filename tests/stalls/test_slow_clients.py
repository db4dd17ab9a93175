"""Clients that stop sending or reading, and a queue that nobody empties."""

import asyncio
import socket
from contextlib import ExitStack
from threading import Event
from urllib.parse import urlsplit

import pytest
from celery import Celery
from redis import Redis as RedisClient

from config import asgi
from config.scheduling import MOST_WAITING, SweepScheduler
from config.slow_clients import serve_whole
from tests.support.examples import BIRTH_INFO
from tests.support.services import Redis


def _scope(path, *headers):
    return {"type": "http", "method": "POST", "path": path, "query_string": b"", "http_version": "1.1"} | {
        "headers": list(headers)
    }


def test_stalled_uploads_hold_up_nobody_and_can_still_finish(server):
    address = urlsplit(server.url)
    head = b"POST /api/v1/ziwei/cast/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(socket.create_connection((address.hostname, address.port), 60)) for _ in range(20)
        ]
        for each in stalled:
            each.sendall(head + b"Content-Length: 2\r\n\r\n{")
        assert server.api("/healthz")[0] == 200
        assert server.api("ziwei/cast/", {"birth_info": BIRTH_INFO})[0] == 200
        for each in stalled:
            each.sendall(b"}")
            assert each.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize("framing", [(b"content-length", b"9"), (b"transfer-encoding", b"chunked")])
def test_a_body_that_stops_arriving_is_a_408(settings, framing):
    settings.CLIENT_SILENCE_SECONDS = 0.01

    async def run():
        arriving, sent = asyncio.Queue(), asyncio.Queue()
        arriving.put_nowait({"type": "http.request", "body": b"{", "more_body": True})
        await serve_whole(None, _scope("/", framing), arriving.get, sent.put)
        return sent.get_nowait()["status"]

    assert asyncio.run(run()) == 408


def test_stalled_downloads_hold_no_thread_and_are_given_up(settings, monkeypatch):
    made = []

    def long_reply(environ, start_response):
        start_response("200 OK", [])
        yield from [b"piece"] * 30
        made.append(environ)

    async def run(seconds):
        settings.CLIENT_SILENCE_SECONDS = seconds
        never = asyncio.Event()
        await asgi.application(_scope("/"), None, lambda message: never.wait())

    async def stall_twelve():
        async with asyncio.timeout(30):
            downloads = [asyncio.create_task(run(60)) for _ in range(12)]
            while len(made) < len(downloads):
                await asyncio.sleep(0.01)
            assert not any(each.done() for each in downloads)
            await run(0.01)

    monkeypatch.setattr(asgi._django, "app", long_reply)
    asyncio.run(stall_twelve())
    assert len(made) == 13


def test_the_health_check_answers_while_every_other_thread_waits(monkeypatch):
    def healthy(environ, start_response):
        start_response("200 OK", [])
        return [b"ok"]

    async def run():
        sent = asyncio.Queue()
        await asyncio.wait_for(asgi.application(_scope("/healthz"), None, sent.put), 30)
        return sent.get_nowait()["status"]

    monkeypatch.setattr(asgi._health, "app", healthy)
    freed = Event()
    for _ in range(20):
        asgi._django.executor.submit(freed.wait, 60)
    try:
        assert asyncio.run(run()) == 200
    finally:
        freed.set()


def test_with_no_worker_the_scheduler_stops_adding_to_the_queue_and_later_resumes(settings):
    assert f"{SweepScheduler.__module__}:{SweepScheduler.__name__}" == settings.CELERY_BEAT_SCHEDULER
    with Redis() as redis, RedisClient.from_url(redis.url) as queue, Celery(set_as_current=False) as app:
        app.conf.update(broker_url=redis.url, beat_schedule={"sweep": {"task": "sweep", "schedule": 2}})
        scheduler = SweepScheduler(app)
        for _ in range(MOST_WAITING + 20):
            scheduler.apply_async(scheduler.schedule["sweep"])
        assert queue.llen("celery") == MOST_WAITING
        queue.delete("celery")
        scheduler.apply_async(scheduler.schedule["sweep"])
        assert queue.llen("celery") == 1
