services:
  api:
    extends: { file: ../services.yaml, service: node-server }
    ports: ["8080:8000"]
    volumes: ["./app.js:/zoo/stack/app.js:ro"]
    depends_on:
      catalog: { condition: service_healthy }

  catalog:
    extends: { file: ../services.yaml, service: node-server }
    command: node app.js catalog
    volumes: ["./app.js:/zoo/stack/app.js:ro"]
