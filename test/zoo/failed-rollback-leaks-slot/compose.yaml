services:
  api:
    extends: { file: ../services.yaml, service: python-server }
    ports: ["8080:8000"]
    volumes: ["./app.py:/zoo/stack/app.py:ro"]
    depends_on:
      db: { condition: service_healthy }

  db:
    extends: { file: ../services.yaml, service: db }
    volumes: ["./schema.sql:/docker-entrypoint-initdb.d/schema.sql:ro"]
