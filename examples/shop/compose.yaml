name: shop

x-app: &app
  build: ./app
  environment:
    DATABASE_URL: postgres://shop:local-only@db/shop
    REDIS_URL: redis://redis
    PAYMENTS_URL: http://payments:3000
    SHOP_FIXED: ${SHOP_FIXED:-0}

# Often until the first success, and seldom after it, since each check starts a process.
x-pace: &pace
  start_period: 2m
  start_interval: 200ms
  interval: 30s
  timeout: 2s

x-listening: &listening
  <<: *pace
  test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/3000"]

services:
  web:
    image: nginx:1.30
    ports:
      - 8080:80
    volumes:
      - ./web/shop.conf:/etc/nginx/conf.d/default.conf:ro
      - ./web/timeouts.conf:/etc/nginx/fixed-${SHOP_FIXED:-0}/timeouts.conf:ro
    depends_on:
      api: { condition: service_healthy }

  api:
    <<: *app
    command: node api.js
    healthcheck: *listening
    depends_on:
      db: { condition: service_healthy }
      redis: { condition: service_healthy }
      payments: { condition: service_healthy }

  payments:
    <<: *app
    command: node payments.js
    healthcheck: *listening

  worker:
    <<: *app
    command: node worker.js
    depends_on:
      db: { condition: service_healthy }
      redis: { condition: service_healthy }

  db:
    image: postgres:18
    environment:
      POSTGRES_USER: shop
      POSTGRES_PASSWORD: local-only
    volumes:
      - ./data/postgres:/var/lib/postgresql
      - ./db/schema.sql:/docker-entrypoint-initdb.d/schema.sql:ro
    healthcheck:
      <<: *pace
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shop]

  redis:
    image: redis:8
    healthcheck:
      <<: *pace
      test: [CMD, redis-cli, ping]
