FROM node:26-slim
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci
COPY *.js ./
USER node
CMD ["node", "api.js"]
