services:
  peer:
    image: node:22-slim
    entrypoint: [node, /peer.mjs]
    stop_signal: SIGKILL
    volumes: ["../links/peer.mjs:/peer.mjs:ro"]
