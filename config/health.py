from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import Redis, RedisError

from apps.common.database.failures import is_storage_full
from apps.feedback.statistics.queue import oldest_pending_age

_STALLED_SECONDS = 300


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Only the database can take Xuanji down. Without a broker or a worker, feedback is kept and counted later."""
    broker = "ok" if _broker_answers() else "down"
    try:
        age = oldest_pending_age()
    except DatabaseError:
        report = {"status": "down", "database": "down", "broker": broker, "oldest_pending_seconds": None}
        return JsonResponse(report, status=503)
    waited = None if age is None else round(age.total_seconds(), 1)
    database = "full" if is_storage_full() else "ok"
    status = "ok" if database == broker == "ok" and (waited or 0) < _STALLED_SECONDS else "degraded"
    return JsonResponse({"status": status, "database": database, "broker": broker, "oldest_pending_seconds": waited})


def _broker_answers() -> bool:
    if not settings.REDIS_URL:
        return True  # it is this process's own memory
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=0.5, socket_connect_timeout=0.5) as broker:
            return bool(broker.ping())
    except RedisError:
        return False
