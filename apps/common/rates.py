"""How often one caller may ask. With Redis, every process shares the count."""

import time
from collections.abc import Callable
from ipaddress import ip_address
from typing import TypeVar

from django.conf import settings
from django.core.cache import BaseCache, cache
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from redis import RedisError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

_T = TypeVar("_T")
_WHILE_REDIS_IS_DOWN = LocMemCache("rates", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


def seconds_to_wait(caller: str, *, signed_in: bool) -> int:
    """Count one request, and say how long the caller must wait: 0 while within the minute's limit."""
    limit = settings.USER_REQUESTS_PER_MINUTE if signed_in else settings.GUEST_REQUESTS_PER_MINUTE
    return count_attempt(f"{signed_in}:{caller}", limit, seconds=60)


def count_attempt(name: str, limit: int, *, seconds: int) -> int:
    """The same, for any limit and period."""
    if not settings.THROTTLE:
        return 0
    period, elapsed = divmod(int(time.time()), seconds)
    key = f"rate:{name}:{period}"
    return seconds - elapsed if with_cache(lambda store: _count(store, key, seconds)) > limit else 0


def with_cache(work: Callable[[BaseCache], _T]) -> _T:
    """On the shared cache or, until Redis is back, on this process's own."""
    try:
        return work(cache)
    except RedisError:
        return work(_WHILE_REDIS_IS_DOWN)


def _count(store: BaseCache, key: str, seconds: int) -> int:
    return 1 if store.add(key, 1, timeout=2 * seconds) else store.incr(key)


def client_address(request: HttpRequest) -> str | None:
    """As the API sees it: X-Forwarded-For is believed for as many hops as XUANJI_PROXIES says."""
    claimed = BaseThrottle().get_ident(Request(request)) or ""
    try:
        return str(ip_address(claimed.partition("%")[0]))
    except ValueError:
        return request.META.get("REMOTE_ADDR")
