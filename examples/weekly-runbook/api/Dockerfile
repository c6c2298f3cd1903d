FROM node:26-slim
COPY server.mjs /app/
USER node
CMD ["node", "/app/server.mjs"]
