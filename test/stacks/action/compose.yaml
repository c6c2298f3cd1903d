services:
  app:
    image: node:26-slim
    command: [node, /app/server.mjs]
    volumes: [./server.mjs:/app/server.mjs:ro]
    ports: ["8080:8080"]
    environment:
      FIXED: ${APP_FIXED:-}
      RUNNER_TOKEN: ${ACTIONS_RUNTIME_TOKEN:-}
      GH_TOKEN: ${GH_TOKEN:-}
