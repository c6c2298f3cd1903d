# What the shop's API does and what must always hold. Which faults to try is left to the run.
base_url: http://localhost:8080
health_path: /health
recovery_timeout: 10s

requests:
  - name: create order
    method: POST
    path: /orders
    json: { ref: "{unique}", cents: 1250 }
    expect_status: 201
    capture: { order: json.id }

  - name: read order
    path: /orders/{order}
    expect_status: 200
    expect_json: { json.status: fulfilled }
    eventually: 5s # The worker fulfils it in the background.

  - name: list orders
    path: /orders
    expect_status: 200

checks:
  - name: nobody pays twice
    service: db
    run: psql -U shop -Atc "SELECT count(*) - count(DISTINCT order_id) FROM charges"
    expect_stdout: "0"
