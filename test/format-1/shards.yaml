base_url: http://localhost:18080
health_path: /health
request_timeout: 1s
recovery_timeout: 3s
replay_attempts: 1
lanes: 1
requests:
  - name: write
    method: POST
    path: /notes
    json: { words: "{unique}" }
    expect_status: 201
    capture: { id: json.id, words: request.json.words }
  - { name: read, path: "/notes/{id}", expect_json: { words: "{words}" } }
explore: [core]
faults: [kill, pause, blackhole]
