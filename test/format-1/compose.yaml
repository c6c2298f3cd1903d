services:
  front:
    image: node:26-slim
    command: [node, /app.mjs, front]
    volumes: ["./app.mjs:/app.mjs:ro"]
    ports: ["18080:8000"]
    depends_on: [store]
  store:
    image: node:26-slim
    command: [node, /app.mjs, store]
    volumes: ["./app.mjs:/app.mjs:ro"]
