services:
  api:
    extends: { file: ../services.yaml, service: python-server }
    ports: ["8080:8000"]
    volumes: ["./app.py:/zoo/stack/app.py:ro"]
    depends_on:
      catalog: { condition: service_healthy }
      db: { condition: service_healthy }

  catalog:
    extends: { file: ../services.yaml, service: python-server }
    command: python app.py catalog
    volumes: ["./app.py:/zoo/stack/app.py:ro"]

  db:
    extends: { file: ../services.yaml, service: db }
