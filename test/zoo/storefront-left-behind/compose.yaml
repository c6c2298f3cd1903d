services:
  api:
    extends: { file: ../services.yaml, service: node-server }
    ports: ["8080:8000"]
    volumes: ["./app.js:/zoo/stack/app.js:ro"]
    depends_on:
      db: { condition: service_healthy }
      redis: { condition: service_healthy }

  db:
    extends: { file: ../services.yaml, service: db }
    volumes: ["./schema.sql:/docker-entrypoint-initdb.d/schema.sql:ro"]

  redis:
    extends: { file: ../services.yaml, service: redis }
