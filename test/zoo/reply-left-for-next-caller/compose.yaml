services:
  api:
    extends: { file: ../services.yaml, service: python-server }
    ports: ["8080:8000"]
    volumes: ["./app.py:/zoo/stack/app.py:ro"]
    depends_on:
      redis: { condition: service_healthy }

  redis:
    extends: { file: ../services.yaml, service: redis }
