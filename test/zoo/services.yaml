# What the stacks extend. Nothing here has a bug.
# Often until the first success, and seldom after it, since each check starts a process.
x-pace: &pace
  start_period: 2m
  start_interval: 200ms
  interval: 30s
  timeout: 2s

x-app: &app
  # Without it, a SIGTERM that comes before the app has its handler would be ignored.
  init: true
  environment:
    FIXED: ${FIXED:-0}

x-listening: &listening
  <<: *pace
  test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/8000"]

services:
  node-server:
    <<: *app
    build: ./node
    healthcheck: *listening

  node-worker:
    <<: *app
    build: ./node
    command: node app.js worker

  python-server:
    <<: *app
    build: ./python
    healthcheck: *listening

  python-worker:
    <<: *app
    build: ./python
    command: python app.py worker

  db:
    image: postgres:18
    # Faults end processes and never the machine, so fsync would only slow the start.
    # The other settings free what a client that has vanished still holds.
    command: >-
      postgres -c fsync=off -c idle_in_transaction_session_timeout=3s -c authentication_timeout=3s
      -c tcp_keepalives_idle=2 -c tcp_keepalives_interval=1 -c tcp_keepalives_count=3
    environment:
      POSTGRES_USER: zoo
      POSTGRES_PASSWORD: local-only
      POSTGRES_INITDB_ARGS: --no-sync
    volumes:
      - ./schema.sql:/docker-entrypoint-initdb.d/schema.sql:ro
    healthcheck:
      <<: *pace
      test: [CMD, pg_isready, --host=127.0.0.1, --username=zoo]

  redis:
    image: redis:8
    command: redis-server --appendonly yes --appendfsync always --tcp-keepalive 3
    healthcheck:
      <<: *pace
      test: [CMD, redis-cli, ping]
