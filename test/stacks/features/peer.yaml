services:
  peer:
    image: node:26-slim
    entrypoint: [node, /peer.mjs]
    stop_signal: SIGKILL
    volumes: ["../links/peer.mjs:/peer.mjs:ro"]
