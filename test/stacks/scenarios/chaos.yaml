base_url: http://localhost:18090
health_path: /health
explore: []
recovery_timeout: 5s
requests:
  - { name: steady, path: /steady }
  - { name: cache, path: /cache }
  - { name: stream, path: /stream }

x-quick: &quick
  interval: 50ms
  baseline: { warmup: 200ms, duration: 1500ms }
  post: { duration: 1s }

scenarios:
  - <<: *quick
    name: healthy
    estimate: { expected_outcome: unaffected }
    probes: [steady, cache]
    method:
      - { link: front -> store, faults: [{ type: latency, ms: 1 }], duration: 1500ms }

  - <<: *quick
    name: slow to recover
    estimate: { expected_outcome: recovered, expected_recovery_s: 2, expected_degradation: none }
    probes: [cache]
    method:
      - { link: front -> store, faults: [connection-reset], duration: 1s }

  - name: broken by a reset
    probes: []
    method:
      - { link: edge, faults: [{ type: connection-reset, flow: to-client }], duration: 200ms }
    during:
      - { request: stream, fails_within: 2s }
