services:
  api:
    extends: { file: ../services.yaml, service: python-server }
    ports: ["8080:8000"]
    volumes: ["./app.py:/zoo/stack/app.py:ro"]
    depends_on:
      auth: { condition: service_healthy }
      db: { condition: service_healthy }

  auth:
    extends: { file: ../services.yaml, service: python-server }
    command: python app.py auth
    volumes: ["./app.py:/zoo/stack/app.py:ro"]

  db:
    extends: { file: ../services.yaml, service: db }
    volumes: ["./schema.sql:/docker-entrypoint-initdb.d/schema.sql:ro"]
