"""One set of settings for both deployments; the environment chooses between them."""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ

from config.base_settings import *  # noqa: F403
from config.base_settings import BASE_DIR
from config.data_folder import data_folder, secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = data_folder()
SIMULATED = "XUANJI_DEMO_DIR" in env and Path(env.str("XUANJI_DEMO_DIR")).resolve() == DATA_DIR  # see config.demo
if SIMULATED:
    SESSION_COOKIE_NAME = "demo_session"  # cookies ignore ports, and the real site may be on this host
SHIPPED_LOADERS: list[str] = [
    # Functions that bring the database up to date with SHIPPED_DIR, in order.
    "apps.almanac.services.rulesets.load_rulesets",
    "apps.rules.library.shipped.load_library",
    "apps.rules.library.base_rates.count_shipped_natal_rules",
    "apps.practice.zone_corrections.correct_saved_births",
]

DEBUG = False
SECRET_KEY = env.str("XUANJI_SECRET_KEY", "") or secret_key(DATA_DIR)
_HOSTS = [host.strip() for host in env.list("XUANJI_HOSTS", default=[])]
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_HOSTS]
ROOT_URLCONF = "config.urls"

_HTTPS = env.bool("XUANJI_HTTPS", False)  # behind a proxy that ends TLS
if _HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    CSRF_TRUSTED_ORIGINS = [f"https://{'*' if host.startswith('.') else ''}{host}" for host in _HOSTS if host != "*"]

INSTALLED_APPS = [
    "config",
    "apps.common",
    "apps.accounts",
    "apps.almanac",
    "apps.charts",
    "apps.rules",
    "apps.feedback",
    "apps.practice",
    "apps.manual",
    "config.workbench.WorkbenchConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "apps.common.middleware.content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "apps.almanac.here.readers_zone",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "apps.common.middleware.request_limits",
    "django.contrib.messages.middleware.MessageMiddleware",
    "apps.common.drafts.form_outcomes",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "apps.common.templatetags.drafts",
                "apps.common.templatetags.words",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "apps.common.context.site",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True

# Storage

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url_config(url)
    if (url := env.str("DATABASE_URL", ""))
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "xuanji.sqlite3"}
}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A deferred transaction that reads and then writes fails at once when another is writing.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=NORMAL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.str("REDIS_URL", "")
_REDIS_TIMEOUTS = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": _REDIS_TIMEOUTS,
    }
    if REDIS_URL
    else {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 10_000}}
}

# Workers. Pending work lives in the database and a message is only a nudge, so none is ever retried.

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    # With acknowledgements, a worker that loses Redis in the middle of one crashes trying to put the message back.
    _REDIS_TIMEOUTS | {"max_retries": 0, "ack_emulation": False} if REDIS_URL else {"polling_interval": 0.05}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "config.scheduling:SweepScheduler"
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "count the feedback whose nudge was lost": {"task": "feedback.recount", "schedule": 2},
    "count the base rates whose nudge was lost": {"task": "rules.count_base_rates", "schedule": 30},
    "follow the library and the readings": {"task": "feedback.upkeep", "schedule": 3},
    "take up the imports whose nudge was lost": {"task": "practice.sweep_imports", "schedule": 5},
    "finish erasing deleted accounts": {"task": "accounts.erase_closed", "schedule": 60},
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "apps.accounts.backends.RoleBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
CSRF_FAILURE_VIEW = "apps.common.drafts.csrf_failure"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25  # hours
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "registration/locked_out.html"
AXES_CLIENT_IP_CALLABLE = "apps.common.rates.client_address"
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "next"]  # `next` can hold birth data
OPEN_SIGN_UP = env.bool("XUANJI_OPEN_SIGN_UP", False)
ACCOUNT_ATTEMPTS_PER_HOUR = 10  # of each kind: signing up, asking for a reset, confirming with a password
INVITATION_DAYS = 7
PASSWORD_RESET_TIMEOUT = 24 * 3600

SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
vars().update(env.email_url_config(env.str("EMAIL_URL", "") or "dummymail://"))
DEFAULT_FROM_EMAIL = env.str("XUANJI_EMAIL_FROM", "") or f"xuanji@{(_HOSTS or ['localhost'])[0].lstrip('.')}"
EMAIL_TIMEOUT = 10

OPEN_STUDY = env.bool("XUANJI_OPEN_STUDY", SIMULATED)

# The API, and its limits

THROTTLE = env.str("XUANJI_THROTTLE", "on").lower() != "off"
GUEST_REQUESTS_PER_MINUTE = 120
USER_REQUESTS_PER_MINUTE = 600
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
UPLOAD_MAX_SIZE = 16 * 1024 * 1024  # above the forms' own limits, so that a near miss is explained beside its field
JSON_MAX_DEPTH = 40
CLIENT_SILENCE_SECONDS = 30  # in the middle of sending a body, or of reading a reply

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "apps.accounts.authentication.HashedTokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["apps.common.api.json.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["apps.common.api.json.FastJSONRenderer"],
    "DEFAULT_THROTTLE_CLASSES": ["apps.common.api.throttle.RequestThrottle"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "apps.common.api.pagination.Pages",
    "DEFAULT_SCHEMA_CLASS": "apps.common.api.schema.AutoSchema",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "NUM_PROXIES": env.int("XUANJI_PROXIES", 1 if _HTTPS else 0),
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "apps.common.api.errors.ErrorHandler",
    "EXCEPTION_FORMATTER_CLASS": "apps.common.api.errors.ErrorFormatter",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Xuanji API",
    "VERSION": "1",
    "DESCRIPTION": "Ziwei charts and readings, Qimen, Nine Star Ki and the almanac, for 1900 to 2100. "
    "A term may be given by its id in any case, or by its name in either script; the schema lists only the ids.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None, "defaultModelsExpandDepth": -1},
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"routes_only": {"()": "apps.common.logs.RoutesOnly"}},
    "formatters": {
        "plain": {"class": "apps.common.logs.NoValues", "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["routes_only"], "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "axes": {"level": "ERROR"}},
}
