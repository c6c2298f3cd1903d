base_url: http://localhost:8080
health_path: /health

requests:
  - name: create note
    method: POST
    path: /notes
    json: { ref: "{unique}" }
    expect_status: 201
    capture: { note: json.id, ref: json.ref }

  - name: read note
    path: /notes/{note}
    expect_status: 200
    expect_json: { json.ref: "{ref}" }
