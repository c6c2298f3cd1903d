FROM node:22-slim
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci
COPY *.js ./
USER node
CMD ["node", "api.js"]
