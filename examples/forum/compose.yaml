name: forum

x-app: &app
  build: ./app
  environment:
    DATABASE_URL: postgres://forum:local-only@db/forum
    SECRET_KEY: ${FORUM_SECRET_KEY:-local-only}

# Often until the first success, and seldom after it, since each check starts a process.
x-pace: &pace
  start_period: 2m
  start_interval: 200ms
  interval: 30s
  timeout: 2s

services:
  web:
    <<: *app
    restart: unless-stopped
    ports:
      - 8000:8000
    healthcheck:
      <<: *pace
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
    depends_on:
      migrate: { condition: service_completed_successfully }

  worker:
    <<: *app
    command: python worker.py
    restart: unless-stopped
    depends_on:
      migrate: { condition: service_completed_successfully }

  migrate:
    <<: *app
    command: python migrate.py
    depends_on:
      db: { condition: service_healthy }

  db:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: forum
      POSTGRES_PASSWORD: local-only
    volumes:
      - db:/var/lib/postgresql
    healthcheck:
      <<: *pace
      test: [CMD, pg_isready, --host=127.0.0.1, --username=forum]

volumes:
  db:
