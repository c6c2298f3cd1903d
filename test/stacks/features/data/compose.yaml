services:
  db:
    extends: { file: ../peer.yaml, service: peer }
    container_name: ${COMPOSE_PROJECT_NAME}-database
    hostname: Db-Host
    ports: ["127.0.0.1::8000", "18432:5432"]
    networks:
      front: { aliases: [alias], ipv4_address: 10.231.8.9, ipv6_address: "fd31:8::9" }
    volumes: ["kept:/kept"]
    # Slow: it takes a while, fails the first time, and calls its own service by name.
    healthcheck:
      test: [CMD, bash, -c, "sleep 0.3; test -e /tried && : </dev/tcp/db/5432 || ! touch /tried"]
      interval: 200ms
      retries: 100

networks:
  front:
    enable_ipv6: true
    ipam: { config: [{ subnet: 10.231.8.0/24 }, { subnet: "fd31:8::/64" }] }

volumes:
  kept: { external: true, name: "${COMPOSE_PROJECT_NAME}-kept" }
