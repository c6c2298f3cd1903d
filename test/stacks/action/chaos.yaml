base_url: http://localhost:8080
explore: [core]
faults: [kill]
recovery_timeout: 3s
replay_attempts: 1

requests:
  - name: home
    path: /
    headers: { x-password: "${APP_PASSWORD}" }
    expect_status: 200
