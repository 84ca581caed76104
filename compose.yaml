# Set POSTGRES_PASSWORD (letters and digits) and SPELLROOM_URL, then: docker compose up
x-spellroom: &spellroom
  build: .
  restart: unless-stopped
  volumes: ["data:/data"]
  environment:
    DATABASE_URL: postgresql://spellroom:${POSTGRES_PASSWORD:?}@postgres/spellroom
    CELERY_BROKER_URL: redis://redis:6379/0
    SPELLROOM_URL: ${SPELLROOM_URL:?}
    SPELLROOM_TRUSTED_PROXIES: ${SPELLROOM_TRUSTED_PROXIES:-}
    SPELLROOM_TIME_ZONE: ${SPELLROOM_TIME_ZONE:-UTC}

services:
  web:
    <<: *spellroom
    command: serve --host 0.0.0.0 --workers 2
    ports: ["${SPELLROOM_PUBLISH:-127.0.0.1:8000}:8000"]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s
  worker:
    <<: *spellroom
    command: worker
    depends_on:
      web: {condition: service_healthy}
      redis: {condition: service_started}
  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: spellroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U spellroom
      interval: 5s
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
