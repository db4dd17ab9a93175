# Xuanji behind a proxy that ends TLS. Put the variables in deploy/.env; docs/operator.md describes them.
name: xuanji

x-xuanji: &xuanji
  build: {context: .., dockerfile: deploy/Dockerfile}
  init: true
  restart: unless-stopped
  volumes: ["data:/data"]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}
  environment:
    DATABASE_URL: postgres://xuanji:${POSTGRES_PASSWORD:?}@postgres/xuanji
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    XUANJI_EMAIL_FROM: ${XUANJI_EMAIL_FROM:-}
    XUANJI_HOSTS: ${XUANJI_HOSTS:?}
    XUANJI_HTTPS: ${XUANJI_HTTPS:-on}
    XUANJI_OPEN_SIGN_UP: ${XUANJI_OPEN_SIGN_UP:-off}
    XUANJI_OPEN_STUDY: ${XUANJI_OPEN_STUDY:-off}
    XUANJI_PROXIES: ${XUANJI_PROXIES:-1}
    XUANJI_SECRET_KEY: ${XUANJI_SECRET_KEY:?}

services:
  web:
    <<: *xuanji
    command: xuanji serve --web-only --host ${WEB_ADDRESS:-0.0.0.0} --port ${WEB_PORT:-8000} --processes ${WEB_PROCESSES:-2}
    ports: ["127.0.0.1:${WEB_PORT:-8000}:${WEB_PORT:-8000}"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:${WEB_PORT:-8000}/healthz')"]
      start_period: 2m

  worker:
    <<: *xuanji
    command: xuanji worker --concurrency ${WORKER_PROCESSES:-2}

  scheduler:
    <<: *xuanji
    command: xuanji scheduler

  postgres:
    image: postgres:15
    # A refused statement would otherwise be logged with its values.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    restart: unless-stopped
    environment:
      POSTGRES_USER: xuanji
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, xuanji]
      interval: 5s

  redis:
    image: redis:7
    command: redis-server --save ""  # it holds nothing that must last
    restart: unless-stopped

volumes:
  data:
  postgres:
