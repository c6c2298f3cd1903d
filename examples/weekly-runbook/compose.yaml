name: weekly-runbook

services:
  api:
    build: ./api
    ports:
      - 8080:8080
