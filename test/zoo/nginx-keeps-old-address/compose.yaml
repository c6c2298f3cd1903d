services:
  web:
    image: nginx:1.30
    ports: ["8080:8000"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./fixed-${FIXED:-0}.conf:/etc/nginx/resolver.conf:ro
    depends_on:
      api: { condition: service_healthy }

  api:
    extends: { file: ../services.yaml, service: node-server }
    volumes: ["./app.js:/zoo/stack/app.js:ro"]
