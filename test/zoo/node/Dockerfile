FROM node:26-slim
# A lookup that gets no answer must neither last long nor hold up the lookups of other names.
ENV RES_OPTIONS="timeout:1 attempts:1" UV_THREADPOOL_SIZE=32
WORKDIR /zoo
COPY package.json package-lock.json ./
RUN npm ci
COPY *.js node/
USER node
# Each stack mounts its app.js here, so that its imports read as they do in the repository.
WORKDIR /zoo/stack
CMD ["node", "app.js"]
