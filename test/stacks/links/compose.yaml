# No link is declared: nothing exposes a port or depends on another service. Only the agents are published.
x-peer: &peer
  image: node:26-slim
  command: [node, /peer.mjs]
  volumes: ["./peer.mjs:/peer.mjs:ro"]

services:
  api: { <<: *peer, networks: [front, back], ports: ["127.0.0.1:18401:8000"] }
  worker: { <<: *peer, networks: [back], ports: ["127.0.0.1:18402:8000"] }
  db: { <<: *peer, networks: { back: { aliases: [postgres] } }, ports: ["127.0.0.1:18403:8000"] }
  cache: { <<: *peer, networks: [front] }

networks:
  front:
  back:
