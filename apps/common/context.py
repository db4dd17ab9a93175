from django.conf import settings
from django.http import HttpRequest


def site(request: HttpRequest) -> dict[str, bool]:
    return {"simulated": settings.SIMULATED, "is_study_open": settings.OPEN_STUDY}
