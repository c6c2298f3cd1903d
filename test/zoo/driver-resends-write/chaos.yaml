base_url: http://localhost:8080
health_path: /health

requests:
  - name: issue card
    method: POST
    path: /cards
    json: { cents: 2500 }
    expect_status: 201
    capture: { card: json.id }

  - name: read card
    path: /cards/{card}
    expect_status: 200
    expect_json: { json.cents: 2500 }
