services:
  api:
    extends: { file: ../services.yaml, service: python-server }
    ports: ["8080:8000"]
    volumes: ["./app.py:/zoo/stack/app.py:ro"]
    depends_on:
      db: { condition: service_healthy }
      redis: { condition: service_healthy }

  db:
    extends: { file: ../services.yaml, service: db }

  redis:
    extends: { file: ../services.yaml, service: redis }
    command: redis-server --save "" --tcp-keepalive 3
