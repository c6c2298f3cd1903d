x-app: &app
  image: node:26-slim
  init: true
  volumes: ["./app.mjs:/app.mjs:ro"]

services:
  front:
    <<: *app
    command: node /app.mjs front
    ports: ["18090:8000"]
    depends_on: [store]
  store:
    <<: *app
    command: node /app.mjs store
    ports: ["18091:8000"]
