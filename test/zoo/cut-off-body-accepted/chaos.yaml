base_url: http://localhost:8080
health_path: /health

requests:
  - name: create import
    method: POST
    path: /imports
    json: { ref: "{unique}" }
    expect_status: 201
    capture: { import: json.id, ref: json.ref }

  - name: read import
    path: /imports/{import}
    expect_status: 200
    expect_json: { json.ref: "{ref}", json.lines: 2000 }
