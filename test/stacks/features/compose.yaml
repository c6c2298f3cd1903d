# As many Compose features as fit in one stack. Every service is an agent: see ../links/peer.mjs.
include: [data/compose.yaml]

services:
  # Only built on.
  base:
    image: ${COMPOSE_PROJECT_NAME}-base
    build: { context: base, args: { EDITION: "${EDITION}" } }
    deploy: { replicas: 0 }

  api:
    extends: { file: peer.yaml, service: peer }
    image: ${COMPOSE_PROJECT_NAME}-api
    build: { context: api, args: { PROJECT: "${COMPOSE_PROJECT_NAME}" } }
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    user: "1234"
    ports: ["127.0.0.1::8000"]
    networks: [front, back]
    links: ["db:linked"]
    extra_hosts: ["static.test:10.231.8.9", "outside.test:192.0.2.7", "host.docker.internal:host-gateway"]
    env_file: api.env
    environment: { DB_ADDRESS: 10.231.8.9 }
    secrets: [from-file]
    configs: [{ source: from-file, target: /config }]
    depends_on: { db: { condition: service_healthy } }

  app:
    extends: { file: peer.yaml, service: peer }
    restart: always
    ports: ["127.0.0.1::8000", "127.0.0.1::8001"]
    networks: [front]
    dns: [10.231.8.53]
    secrets: [from-variable]
    configs: [{ source: inline, target: /config }]

  sidecar:
    extends: { file: peer.yaml, service: peer }
    network_mode: service:app
    environment: { AGENT_PORT: 8001, PORTS: "3500" }

  worker:
    extends: { file: peer.yaml, service: peer }
    networks: [back]
    deploy: { replicas: 2 }

  names:
    extends: { file: peer.yaml, service: peer }
    profiles: [dns]
    ports: ["127.0.0.1::8000"]
    networks: { front: { ipv4_address: 10.231.8.53 } }

  debug:
    image: no-such-image
    profiles: [debug]

networks:
  back: { internal: true, ipam: { config: [{ subnet: 10.231.9.0/29 }] } }

secrets:
  from-file: { file: ./api.env }
  from-variable: { environment: TOKEN }

configs:
  from-file: { file: ./api.env }
  inline: { content: "costs $$5" }
