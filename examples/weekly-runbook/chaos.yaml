# What the API promises its clients on a bad network. `edge` is the link from our own client to the stack.
base_url: http://localhost:8080
health_path: /healthz
explore: []

requests:
  - { name: healthz, path: /healthz, expect_json: { status: ok } }

x-weekly: &weekly
  interval: 50ms
  baseline: { warmup: 500ms, duration: 2s }
  post: { duration: 1s }
  requirements:
    - { framework: DORA, id: Art. 25, description: Testing of ICT tools and systems }

scenarios:
  - <<: *weekly
    name: 500 ms latency
    estimate: { expected_outcome: recovered, expected_recovery_s: 0 }
    method:
      - { link: edge, faults: [{ type: latency, ms: 500 }] }
    during:
      - { request: healthz, within: 8s, echo_headers: [x-request-id] }

  - <<: *weekly
    name: 1 s latency
    method:
      - { link: edge, faults: [{ type: latency, ms: 1000 }] }
    during:
      - { request: healthz, within: 12s }

  - <<: *weekly
    name: 3 s latency
    method:
      - { link: edge, faults: [{ type: latency, ms: 3000 }] }
    during:
      - { request: healthz, within: 30s }

  - <<: *weekly
    name: 1 KB/s bandwidth
    method:
      # Without `wait: before` the first KiB is free, and this answer is smaller.
      - { link: edge, faults: [{ type: bandwidth, flow: to-client, bytes_per_second: 1000, wait: before }] }
    during:
      - { request: healthz, whole_body: true }

  - <<: *weekly
    name: reset mid-flight
    estimate: { expected_outcome: recovered, expected_degradation: severe }
    method:
      - { link: edge, faults: [{ type: connection-reset, flow: to-client, delay_ms: 100 }] }
    during:
      - { request: healthz, fails_within: 5s }

  - <<: *weekly
    name: held connection
    method:
      - { link: edge, faults: [{ type: timeout, flow: to-client, ms: 5000 }] }
    during:
      - { request: healthz, timeout: 1s, fails_within: 2s }

  - <<: *weekly
    name: 32-byte cap
    method:
      - { link: edge, faults: [{ type: limit-data, bytes: 32 }] }
    during:
      - { request: healthz, fails_within: 5s }

  - <<: *weekly
    name: faults removed
    method:
      - { name: slow, link: edge, faults: [{ type: latency, ms: 3000 }] }
      - { name: cleared, during: [{ request: healthz, within: 2s }] }
    post: { duration: 1s, recovers_within: 2s }
