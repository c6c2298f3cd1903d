base_url: http://localhost:8080
explore: [core]
faults: [kill, pause] # their trials fall to different shards of two
recovery_timeout: 3s
replay_attempts: 1

setup:
  - { name: a host command has no token, run: "! env | grep -e workflow-token -e ^ACTIONS_" }
  - { name: a container has no token, service: app, run: "! env | grep workflow-token" }

requests:
  - name: home
    path: /
    headers: { x-password: "${APP_PASSWORD}" }
    expect_status: 200
