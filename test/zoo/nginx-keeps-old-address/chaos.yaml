base_url: http://localhost:8080
health_path: /health

requests:
  - name: read price
    path: /prices/tea
    expect_status: 200
    expect_json: { json.item: tea, json.cents: 1250 }
