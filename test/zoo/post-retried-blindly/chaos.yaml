base_url: http://localhost:8080
health_path: /health

requests:
  - name: create order
    method: POST
    path: /orders
    json: { ref: "{unique}" }
    expect_status: 201
    capture: { order: json.id, ref: json.ref }

  - name: read order
    path: /orders/{order}
    expect_status: 200
    expect_json: { json.ref: "{ref}" }

checks:
  - name: nobody pays twice
    service: db
    run: psql -U zoo -Atc "SELECT count(*) - count(DISTINCT order_id) FROM charges"
    expect_stdout: "0"
