base_url: http://localhost:8080
health_path: /health

requests:
  - name: receive part
    method: POST
    path: /parts
    json: { sku: "{unique}", quantity: 100000 }
    expect_status: 201
    capture: { part: json.id, sku: json.sku }

  - name: hold stock
    method: POST
    path: /parts/{part}/holds
    json: { quantity: 3 }
    expect_status: 201
    capture: { hold: json.id }

  - name: read hold
    path: /holds/{hold}
    expect_status: 200
    expect_json: { json.quantity: 3 }

  - name: release hold
    method: DELETE
    path: /holds/{hold}
    expect_status: 200
    consumes: hold
    capture: { released: json.id }

  - name: read released hold
    path: /holds/{released}
    expect_status: 200
    expect_json: { json.status: released }

  - name: read part
    path: /parts/{part}
    expect_status: 200
    expect_json: { json.sku: "{sku}" }

checks:
  - name: all stock is available or held
    service: db
    run: psql -U zoo -Atc "SELECT (SELECT coalesce(sum(received - available), 0) FROM parts) - coalesce(sum(quantity), 0) FROM holds WHERE status = 'held'"
    expect_stdout: "0"
