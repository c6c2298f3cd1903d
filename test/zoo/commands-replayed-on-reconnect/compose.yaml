services:
  api:
    extends: { file: ../services.yaml, service: node-server }
    ports: ["8080:8000"]
    volumes: ["./app.js:/zoo/stack/app.js:ro"]
    depends_on:
      redis: { condition: service_healthy }

  redis:
    extends: { file: ../services.yaml, service: redis }
